package level

import (
	"fmt"
	"strings"
	"testing"

	"breakout/internal/game"
)

// Each case is a small file of our own with a habit that real files have.
func TestQuirksOfOutsideFormats(t *testing.T) {
	set := func(firstRow string) string {
		empty := strings.Repeat("..............\n", UsualRows-1)
		return "Level:\nAnn\nOne\nBricks:\n" + firstRow + "\n" + empty + "Bonus:\n..............\n" + empty
	}
	whole := set("d.............")
	for quirk, c := range map[string]struct {
		file           game.File
		levels, bricks int
		columns        int
		warning        string
	}{
		"grown bricks":     {game.File{Data: []byte(set("FGHIJK........"))}, 1, 6, 14, ""},
		"a short row":      {game.File{Data: []byte(set("dd"))}, 1, 2, 14, ":5: the row has only 2"},
		"a long row":       {game.File{Data: []byte(set("ddddddddddddddddd"))}, 1, 14, 14, ""},
		"an unknown brick": {game.File{Data: []byte(set("dQ............"))}, 1, 1, 14, ""},
		"too few rows": {
			game.File{Data: []byte("Level:\nAnn\nNone\nBricks:\ndd............\nBonus:\n" + whole)},
			1, 1, 14, `:6: "Bonus:" is out of place`,
		},
		"a lone tab":         {game.File{Data: []byte("2 2\n\t\n2 2 2")}, 1, 5, 3, ""},
		"two tabs":           {game.File{Data: []byte("2\t\t2")}, 1, 2, 3, ""},
		"two tabs in a save": {game.File{Data: []byte("2\t\t2"), FirstReading: true}, 1, 2, 2, ""},
	} {
		got, err := Read(c.file)
		if err != nil {
			t.Errorf("%s: %v", quirk, err)
			continue
		}
		first := got.Levels[0]
		warnings := strings.Trim(fmt.Sprint(got.Warnings), "[]")
		if len(got.Levels) != c.levels || Count(first.Bricks).Bricks != c.bricks || first.Columns != c.columns ||
			!strings.Contains(warnings, c.warning) || (warnings == "") != (c.warning == "") {
			t.Errorf("%s: %d levels, %+v, warned %q", quirk, len(got.Levels), Count(first.Bricks), warnings)
		}
	}
}
