package lang

import (
	"errors"
	"unicode"
	"unicode/utf8"
)

// Phrase is a message with its values, which is put into words later: in the player's language for the
// screen, and in English for the terminal. It is also an error that a player can be shown.
type Phrase struct {
	message Message
	values  []any
}

// Say makes a phrase.
func Say(message Message, values ...any) Phrase { return Phrase{message, values} }

// Error makes an error that can be shown in the player's language.
func Error(message Message, values ...any) error { return &Phrase{message, values} }

// Text returns the phrase in the player's language.
func (p Phrase) Text() string { return Text(p.message, p.values...) }

// English returns the phrase in English.
func (p Phrase) English() string {
	return string(English.fill(nil, English.pattern(p.message), p.values))
}

// Error returns the phrase in English.
func (p *Phrase) Error() string { return p.English() }

// Explain words an error for the screen, with a capital letter. One that Error has not made stays in English.
func Explain(err error) string {
	text := err.Error()
	phrase, isPhrase := errors.AsType[*Phrase](err)
	if isPhrase {
		text = phrase.Text()
	}
	first, length := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[length:]
}
