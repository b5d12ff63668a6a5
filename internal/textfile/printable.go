package textfile

import (
	"fmt"
	"strings"
	"unicode"

	"breakout/internal/lang"
)

// IsControl reports whether a character can steer a terminal, turn the direction of text or break a line.
func IsControl(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
}

// Printable replaces control characters, so that text from a file cannot steer a terminal or
// break one line into two.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Quote puts a word from a file in quotes for an error message, cut to a readable length.
func Quote(word string) string {
	const most = 24
	letters := []rune(word)
	if len(letters) > most {
		word = string(letters[:most]) + "…"
	}
	return fmt.Sprintf("%q", word)
}

// Alternatives words the things that may be written in some place, as in: "a" or "b".
func Alternatives(words []string) lang.Phrase {
	phrase := lang.Say("%s", Quote(words[0]))
	for _, word := range words[1:] {
		phrase = lang.Say("%s or %s", phrase, Quote(word))
	}
	return phrase
}
