package level

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"breakout/internal/bricks/powerup"
)

// CleanName returns text as a name that takes exactly one line of a file.
func CleanName(text string) string {
	breaks := strings.NewReplacer("\r", " ", "\n", " ", "\x00", "", "\ufeff", "")
	return strings.TrimSpace(breaks.Replace(strings.ToValidUTF8(text, "")))
}

// EncodeNative returns the set in our own format.
func (s Set) EncodeNative() []byte {
	text := fmt.Appendf(nil, "bricks %d\n", s.leastVersion())
	fact := func(word, value string) {
		value = CleanName(value)
		if value != "" {
			text = fmt.Appendf(text, "%s %s\n", word, value)
		}
	}
	fact("revision", s.Revision)
	for _, l := range s.Levels {
		text = fmt.Appendf(text, "\n%s\n", strings.TrimSpace("level "+CleanName(l.Name)))
		for line := range strings.Lines(l.Comments) {
			comment := strings.TrimSuffix(line, "\n")
			fact("#", comment)
		}
		fact("author", l.Author)
		fact("hint", l.Hint)
		fact("world", l.World)
		if l.Boss != "" {
			fact("boss", fmt.Sprint(l.Boss, " ", l.BossHits))
		}
		if l.Arena {
			text = append(text, "arena\n"...)
		}
		if l.Par > 0 {
			fact("par", fmt.Sprint(l.Par))
		}
		if l.Speed != 0 {
			fact("speed", fmt.Sprint(l.Speed))
		}
		if !l.HasUsualGrid() {
			fact("grid", fmt.Sprintf("%d %d %g", l.Columns, l.Rows, math.Round(l.CellSize.Y*float64(l.Rows)*1e6)/1e6))
		}
		text = l.appendRows(text)
		text = l.appendBonuses(text)
		text = l.appendMovingThings(text)
		text = append(text, "end\n"...)
	}
	return text
}

// leastVersion returns the oldest version of our format that can hold the set, so that older programs
// can open all that they are able to.
func (s Set) leastVersion() int {
	switch {
	case slices.ContainsFunc(s.Levels, func(l Level) bool { return l.Arena }):
		return 3
	case slices.ContainsFunc(s.Levels, func(l Level) bool { return l.Moves() || l.Speed != 0 }):
		return 2
	}
	return 1
}

// appendRows leaves out the empty rows at the bottom.
func (l *Level) appendRows(text []byte) []byte {
	for row := range l.Rows {
		if !slices.ContainsFunc(l.Bricks[row*l.Columns:], func(b Brick) bool { return b.Kind != Empty }) {
			break
		}
		text = append(text, '|')
		for _, brick := range l.Bricks[row*l.Columns:][:l.Columns] {
			text = append(text, byte(sortOf(brick).Letter))
		}
		text = append(text, "|\n"...)
	}
	return text
}

func (l *Level) appendBonuses(text []byte) []byte {
	places := make([][]string, powerup.Count)
	for cell, brick := range l.Bricks {
		if brick.Bonus != 0 {
			places[brick.Bonus] = append(places[brick.Bonus], fmt.Sprintf("%d,%d", cell%l.Columns+1, cell/l.Columns+1))
		}
	}
	for bonus, all := range places {
		for some := range slices.Chunk(all, UsualColumns) {
			text = fmt.Appendf(text, "bonus %s %s\n", powerup.Kind(bonus), strings.Join(some, " "))
		}
	}
	return text
}
