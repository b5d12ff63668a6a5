package render

import (
	"sort"
	"strings"
	"unicode"
)

// Wrap breaks text into lines no wider than a width: between words where it can, and inside a word
// that is wider by itself, as a sentence of Chinese is.
func (c *Canvas) Wrap(text string, font Font, width float64) []string {
	font.MaxWidth = 0
	fits := func(line string) bool { return c.TextWidth(line, font) <= width }
	var lines []string
	for word := range strings.FieldsFuncSeq(text, breaksALine) {
		last := len(lines) - 1
		if last >= 0 && fits(lines[last]+" "+word) {
			lines[last] += " " + word
			continue
		}
		for rest := []rune(word); len(rest) > 0; {
			length := sort.Search(len(rest), func(i int) bool { return !fits(string(rest[:i+1])) })
			length = max(length, 1)
			lines = append(lines, string(rest[:length]))
			rest = rest[length:]
		}
	}
	return lines
}

// WrapInto is Wrap for a place that has room for only some lines. It returns them with the font in which they
// fit, which may be smaller. What still does not fit is left in the last line, to be cut short.
func (c *Canvas) WrapInto(text string, font Font, width float64, mostLines int) ([]string, Font) {
	font.MaxWidth = width
	firstSize := font.Size
	for {
		lines := c.Wrap(text, font, width)
		smaller, allowed := font.Smaller(firstSize)
		switch {
		case len(lines) <= mostLines:
			return lines, font
		case !allowed:
			return append(lines[:mostLines-1], strings.Join(lines[mostLines-1:], " ")), font
		}
		font = smaller
	}
}

// breaksALine reports whether a letter is a space, other than a no-break space.
func breaksALine(letter rune) bool { return unicode.IsSpace(letter) && letter != '\u00a0' }
