package entry

import (
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"breakout/internal/input"
)

func TestEditsGoByWholeLetters(t *testing.T) {
	left, right := input.Edit{Kind: input.CaretLeft}, input.Edit{Kind: input.CaretRight}
	backspace, del := input.Edit{Kind: input.EraseBefore}, input.Edit{Kind: input.EraseAfter}
	home, end := input.Edit{Kind: input.CaretToStart}, input.Edit{Kind: input.CaretToEnd}
	insert := func(text string) input.Edit { return input.Edit{Kind: input.Insert, Text: text} }
	for _, c := range []struct {
		start string
		edits []input.Edit
		want  string
	}{
		{"Zoë", []input.Edit{left, insert("l")}, "Zol|ë"},
		{"Zoe\u0308", []input.Edit{backspace}, "Zo|"},
		{"e\u0301a", []input.Edit{home, del}, "|a"},
		{"a🇳🇴b", []input.Edit{left, left}, "a|🇳🇴b"},
		{"👩‍🚀名", []input.Edit{home, right, del}, "👩‍🚀|"},
		{"ab", []input.Edit{home, backspace, left, end, del, right}, "ab|"},
		{"ad", []input.Edit{left, insert("\nb\x1bc\r\nmore")}, "abc|d"},
		{"1234567", []input.Edit{insert("🇳🇴")}, "1234567|"},
		{"", []input.Edit{insert(strings.Repeat("é", 1<<20))}, "éééééééé|"},
	} {
		l := line{before: []rune(c.start), limit: 8}
		for _, edit := range c.edits {
			l.apply(edit)
		}
		if got := string(l.before) + "|" + string(l.after); got != c.want {
			t.Errorf("%q became %q, want %q", c.start, got, c.want)
		}
	}
}

func TestLineStaysWithinItsLimitAndTheCaretChangesNoText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		l := line{limit: 12}
		for range 30 {
			kind := input.EditKind(rapid.IntRange(0, int(input.CaretToEnd)).Draw(t, "kind"))
			before := l.String()
			l.apply(input.Edit{Kind: kind, Text: rapid.String().Draw(t, "text")})
			if utf8.RuneCountInString(l.String()) > l.limit || kind >= input.CaretLeft && l.String() != before {
				t.Fatalf("%q became %q", before, l.String())
			}
		}
	})
}
