package lang

import (
	"errors"
	"unicode"
	"unicode/utf8"
)

// Phrase is a message with its values, which is put into words later: in the player's language for the
// screen, and in English for the terminal.
type Phrase struct {
	message Message
	values  []any
}

// List is a value that is written as its phrases, with commas between them.
type List []Phrase

// Say makes a phrase.
func Say(message Message, values ...any) Phrase { return Phrase{message, values} }

// Text returns the phrase in the player's language.
func (p Phrase) Text() string { return Text(p.message, p.values...) }

// terminalEnglish leaves thousands ungrouped, as programs read what the terminal shows.
var terminalEnglish = &Language{Texts: map[string][]string{string(thousandsMark): {""}}}

// String returns the phrase in English.
func (p Phrase) String() string {
	return string(terminalEnglish.fill(nil, terminalEnglish.pattern(p.message), p.values))
}

// translatable is an error that can be shown in the player's language.
type translatable interface {
	error
	Phrase() Phrase
}

type phraseError struct{ phrase Phrase }

func (e *phraseError) Error() string  { return e.phrase.String() }
func (e *phraseError) Phrase() Phrase { return e.phrase }

// Error makes an error that can be shown in the player's language.
func Error(message Message, values ...any) error { return &phraseError{Say(message, values...)} }

// PhraseOf returns what a player is shown of an error. That is the first translatable error that it wraps: any
// detail round that is only for the terminal. An error that wraps none is quoted as it is.
func PhraseOf(err error) Phrase {
	found, ok := errors.AsType[translatable](err)
	if ok {
		return found.Phrase()
	}
	return Say("%s", err.Error())
}

// Explain words an error for the screen, with a capital letter.
func Explain(err error) string {
	text := PhraseOf(err).Text()
	first, length := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[length:]
}
