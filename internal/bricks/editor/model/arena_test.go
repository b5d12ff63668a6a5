package model

import (
	"image"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/level"
)

func TestAnArenaStaysMirroredUnderAnyEdits(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		f := open(t, "bricks 1\nlevel A\n|r3\n|.g\nend")
		f.Edit(func(l *level.Level) { l.Arena = true })
		for range rapid.IntRange(0, 30).Draw(r, "edits") {
			editAtRandom(r, &f.Desk)
		}
		l := f.Level()
		for _, cell := range cellsOf(image.Rect(0, 0, l.Columns, l.Rows)) {
			if l.Arena && *brickAt(l, cell) != *brickAt(l, l.Opposite(cell)) {
				r.Fatalf("%v differs from its opposite in %s", cell, f.picture())
			}
		}
	})
}
