package render

import (
	"sort"
	"strings"
)

// Wrap breaks text into lines no wider than a width: between words where it can, and inside a word
// that is wider by itself, as a sentence of Chinese is.
func (c *Canvas) Wrap(text string, font Font, width float64) []string {
	font.MaxWidth = 0
	fits := func(line string) bool { return c.TextWidth(line, font) <= width }
	var lines []string
	for word := range strings.FieldsSeq(text) {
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
