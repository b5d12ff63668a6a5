// Package lang gives all that a player reads in the player's language.
//
// The English text of a message is also its id. `make languages` finds every constant of the types Message
// and Counted in the program, and writes the template for translators. docs/languages.md has the rest.
package lang

import (
	"strings"
	"sync/atomic"
)

// Message is a whole phrase or sentence in English. It may have the placeholders %s and %d. What follows a ## is
// not shown: it tells two meanings apart, as in "Play##a replay".
type Message string

// Counted is a message whose words depend on its first number. If English has two forms, a bar stands
// between them, as in "%d life|%d lives".
type Counted string

// NoteMark begins the note of a message, and FormMark the English plural.
const (
	NoteMark = "##"
	FormMark = "|"
)

// Language is one translation of all messages. The zero value is English.
type Language struct {
	// Code is as in "de" or "pt-BR".
	Code string
	// Texts has the forms of each message that is translated. Only a Counted has more than one.
	Texts map[string][]string
	// Forms says which form goes with each number. Larger numbers take that of 100 plus their last two digits.
	Forms [200]uint8
}

// English is the language that the messages are written in.
var English = &Language{Code: "en"}

var current atomic.Pointer[Language]

func init() { Use(English) }

// Use makes a language the player's.
func Use(language *Language) { current.Store(language) }

// Current returns the player's language.
func Current() *Language { return current.Load() }

// Name returns what the language calls itself.
func (l *Language) Name() string {
	if l != English && l.Texts[string(ownName)] == nil {
		return l.Code
	}
	return l.pattern(ownName)
}

const ownName Message = "English##the name of your own language, in that language"

// pattern returns a message's translation, with its placeholders still in it.
func (l *Language) pattern(message Message) string {
	forms := l.Texts[string(message)]
	if forms != nil {
		return forms[0]
	}
	english, _, _ := strings.Cut(string(message), NoteMark)
	return english
}

// countedPattern is pattern for a message that depends on a number.
func (l *Language) countedPattern(message Counted, count int) string {
	one, other, hasTwoForms := strings.Cut(string(message), FormMark)
	count = max(count, -count)
	if count >= len(l.Forms) {
		count = 100 + count%100
	}
	forms := l.Texts[one]
	switch {
	case int(l.Forms[count]) < len(forms):
		return forms[l.Forms[count]]
	case hasTwoForms && count != 1:
		return other
	}
	return one
}

// Text returns a message in the player's language, with values in its placeholders. A value is a string, an int,
// a Message, a Phrase or a List. With no values, it allocates nothing.
func Text(message Message, values ...any) string {
	if len(values) == 0 {
		return Current().pattern(message)
	}
	return string(Append(nil, message, values...))
}

// Append is Text for a frame, which may not allocate: it adds to a buffer.
func Append(buffer []byte, message Message, values ...any) []byte {
	language := Current()
	return language.fill(buffer, language.pattern(message), values)
}

// Count is Text for a message that depends on a number. That number is its first value.
func Count(message Counted, count int, more ...any) string {
	language := Current()
	return string(language.fill(nil, language.countedPattern(message, count), append([]any{count}, more...)))
}

// Content translates text from one of our own levels or scenes, such as a name or a hint. Any other text
// comes back as it is.
func Content(text string) string {
	forms := Current().Texts[text]
	if forms == nil {
		return text
	}
	return forms[0]
}
