package entry

import (
	"slices"
	"strings"

	"github.com/go-text/typesetting/segmenter"

	"breakout/internal/input"
	"breakout/internal/textfile"
)

// line is a line of text with a caret in it.
type line struct {
	// before and after are the text on either side of the caret.
	before, after []rune
	// limit is the most code points in all.
	limit int
	// overflowed is set if the last edit brought more than there was room for.
	overflowed bool
}

// letters splits text into what a reader takes for single letters. One may be several code points,
// such as an e and its accent, or a flag.
func letters(text []rune) [][]rune {
	var splitter segmenter.Segmenter
	splitter.Init(text)
	var all [][]rune
	for graphemes := splitter.GraphemeIterator(); graphemes.Next(); {
		all = append(all, graphemes.Grapheme().Text)
	}
	return all
}

func (l *line) String() string { return string(l.before) + string(l.after) }

// apply makes one edit.
func (l *line) apply(edit input.Edit) {
	l.overflowed = false
	switch edit.Kind {
	case input.Insert:
		l.insert(edit.Text)
	case input.EraseBefore:
		l.takeBefore()
	case input.EraseAfter:
		l.takeAfter()
	case input.CaretLeft:
		letter := l.takeBefore()
		l.after = slices.Concat(letter, l.after)
	case input.CaretRight:
		letter := l.takeAfter()
		l.before = slices.Concat(l.before, letter)
	case input.CaretToStart:
		l.after = slices.Concat(l.before, l.after)
		l.before = nil
	case input.CaretToEnd:
		l.before = slices.Concat(l.before, l.after)
		l.after = nil
	}
}

// insert adds as many whole letters of the first line of a text as there is room for.
func (l *line) insert(text string) {
	firstLine, _, _ := strings.Cut(strings.Trim(text, "\r\n"), "\n")
	// A clipboard may hold a whole book.
	firstLine = firstLine[:min(len(firstLine), 8*l.limit)]
	printable := slices.DeleteFunc([]rune(strings.ToValidUTF8(firstLine, "")), textfile.IsControl)
	for _, letter := range letters(printable) {
		if len(l.before)+len(letter)+len(l.after) > l.limit {
			l.overflowed = true
			return
		}
		l.before = slices.Concat(l.before, letter)
	}
}

// takeBefore removes the letter before the caret, and returns it.
func (l *line) takeBefore() []rune {
	all := letters(l.before)
	if len(all) == 0 {
		return nil
	}
	last := all[len(all)-1]
	l.before = l.before[:len(l.before)-len(last)]
	return last
}

// takeAfter removes the letter after the caret, and returns it.
func (l *line) takeAfter() []rune {
	all := letters(l.after)
	if len(all) == 0 {
		return nil
	}
	l.after = l.after[len(all[0]):]
	return all[0]
}
