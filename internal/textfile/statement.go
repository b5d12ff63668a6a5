package textfile

import (
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"breakout/internal/lang"
)

// Statement is one line of a format made of words. Its methods take the words from left to right.
// They return no errors: it keeps the first one, and End returns it.
type Statement struct {
	File string
	// Line counts from 1.
	Line int
	rest string
	err  error
}

// NewStatement starts to read a line.
func NewStatement(file string, line int, text string) *Statement {
	return &Statement{File: file, Line: line, rest: strings.TrimSpace(text)}
}

// Statements returns the lines of a file that are neither blank nor a comment, which starts with #.
func Statements(file string, data []byte) iter.Seq[*Statement] {
	return func(yield func(*Statement) bool) {
		for i, line := range Lines(data) {
			s := NewStatement(file, i+1, line)
			if s.More() && !yield(s) {
				return
			}
		}
	}
}

// More reports whether any word is left.
func (s *Statement) More() bool { return s.rest != "" && s.rest[0] != '#' }

// Begins reports whether what is left begins with some letters.
func (s *Statement) Begins(letters string) bool { return strings.HasPrefix(s.rest, letters) }

// Word takes the next word, in lower case. It is "" at the end.
func (s *Statement) Word() string {
	if !s.More() {
		return ""
	}
	end := strings.IndexFunc(s.rest, unicode.IsSpace)
	if end < 0 {
		end = len(s.rest)
	}
	word := s.rest[:end]
	s.rest = strings.TrimSpace(s.rest[end:])
	return strings.ToLower(word)
}

// Take takes the next word only if it is the one given.
func (s *Statement) Take(word string) bool {
	before := s.rest
	if s.Word() != word {
		s.rest = before
		return false
	}
	return true
}

// Text takes all the rest as it was typed, even a #.
func (s *Statement) Text() string {
	text := s.rest
	s.rest = ""
	return text
}

// Name takes a word of letters, digits and hyphens, which can never be a path.
func (s *Statement) Name(what lang.Message) string {
	word := s.Word()
	if word == "" || strings.Trim(word, "abcdefghijklmnopqrstuvwxyz0123456789-") != "" {
		s.Fail("%s must be a word of letters, digits and hyphens, not %s", what, quoteOrNothing(word))
	}
	return word
}

// Choice takes one of some words, and returns which.
func (s *Statement) Choice(what lang.Message, choices ...string) int {
	word := s.Word()
	at := slices.Index(choices, word)
	if at < 0 {
		s.Fail("%s must be one of %s, not %s", what, strings.Join(choices, ", "), quoteOrNothing(word))
	}
	return max(at, 0)
}

// Number takes a number from least to most.
func (s *Statement) Number(what lang.Message, least, most float64) float64 {
	word := s.Word()
	number, err := strconv.ParseFloat(word, 64)
	inRange := number >= least && number <= most
	if err != nil || !inRange {
		s.Fail("%s must be a number from %s to %s, not %s", what, decimal(least), decimal(most), quoteOrNothing(word))
		return least
	}
	return number
}

// Header takes a format's first line, such as "story 1".
func (s *Statement) Header(format string, newest int) {
	if !s.Take(format) {
		var headers []string
		for version := range newest {
			headers = append(headers, fmt.Sprintf("%s %d", format, version+1))
		}
		s.Fail("the first line must be %s", Alternatives(headers))
		return
	}
	version := s.Number("the version", 1, 1e6)
	if version > float64(newest) {
		s.Fail("made by a newer breakout (version %s, and this one reads up to %d)", decimal(version), newest)
	}
}

// Fail notes an error, unless there is one already.
func (s *Statement) Fail(cause lang.Message, values ...any) { s.FailWith(lang.Error(cause, values...)) }

// FailWith is Fail for a cause that is an error already.
func (s *Statement) FailWith(cause error) {
	if s.err == nil {
		s.err = Fault{File: s.File, Line: s.Line, Cause: cause}
	}
}

// End returns the first error. A word that is left over is one.
func (s *Statement) End() error {
	if s.More() {
		s.Fail("%s is one word too many", Quote(s.Word()))
	}
	return s.err
}

// FirstWord returns the first word of a file that is not in a comment, in lower case.
func FirstWord(data []byte) string {
	const enough = 64 << 10
	for s := range Statements("", data[:min(len(data), enough)]) {
		return s.Word()
	}
	return ""
}

func quoteOrNothing(word string) lang.Phrase {
	if word == "" {
		return lang.Say("nothing")
	}
	return lang.Say("%s", Quote(word))
}

func decimal(number float64) string { return strconv.FormatFloat(number, 'g', 10, 64) }
