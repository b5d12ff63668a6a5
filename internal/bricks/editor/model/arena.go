package model

import (
	"image"
	"slices"

	"breakout/internal/bricks/level"
)

// mirrorChanges keeps an arena fair: whatever has changed at one end is changed at the other too.
// A level that has just become an arena gets its top half at both ends.
func mirrorChanges(before, after *level.Level) {
	if !after.Arena || len(before.Bricks) != len(after.Bricks) {
		return
	}
	// Versus has no fights.
	after.Boss = ""
	after.BossHits = 0
	if !before.Arena {
		keepTopHalf(after)
		before = &level.Level{Bricks: make([]level.Brick, len(after.Bricks))}
	}
	mirrorBricks(before.Bricks, after)

	oppositePortal := func(p level.Portal) level.Portal {
		return level.Portal{after.Opposite(p[0]), after.Opposite(p[1])}
	}
	oppositeWell := func(w level.Well) level.Well {
		return level.Well{Cell: after.Opposite(w.Cell), Strength: w.Strength}
	}
	after.Motions = mirrorThings(before.Motions, after.Motions, after.OppositeMotion, motionsClash)
	after.Portals = mirrorThings(before.Portals, after.Portals, oppositePortal, portalsClash)
	after.Wells = mirrorThings(before.Wells, after.Wells, oppositeWell, wellsClash)
}

func keepTopHalf(l *level.Level) {
	bottom := image.Rect(0, (l.Rows+1)/2, l.Columns, l.Rows)
	erase(l, bottom)
	l.Motions = without(l.Motions, func(m level.Motion) bool { return m.Cells.In(bottom) })
	l.Portals = without(l.Portals, func(p level.Portal) bool { return p[0].In(bottom) && p[1].In(bottom) })
	l.Wells = without(l.Wells, func(w level.Well) bool { return w.Cell.In(bottom) })
}

// mirrorBricks copies each changed cell to its opposite. Where both have changed, a brick wins over a gap.
func mirrorBricks(before []level.Brick, l *level.Level) {
	hasChanged := func(cell image.Point) bool { return *brickAt(l, cell) != before[cell.Y*l.Columns+cell.X] }
	for _, top := range cellsOf(image.Rect(0, 0, l.Columns, l.Rows/2)) {
		bottom := l.Opposite(top)
		switch {
		case hasChanged(bottom) && (!hasChanged(top) || brickAt(l, top).Kind == level.Empty):
			*brickAt(l, top) = *brickAt(l, bottom)
		case hasChanged(top):
			*brickAt(l, bottom) = *brickAt(l, top)
		}
	}
}

func motionsClash(a, b level.Motion) bool { return a.Cells.Overlaps(b.Cells) }

func portalsClash(a, b level.Portal) bool {
	return slices.Contains(a[:], b[0]) || slices.Contains(a[:], b[1])
}

func wellsClash(a, b level.Well) bool { return a.Cell == b.Cell }

// mirrorThings removes the opposite of each thing that has gone, and adds the opposite of each new one.
// A thing that would clash with its own opposite lies across the middle, and stays single.
func mirrorThings[T comparable](before, after []T, opposite func(T) T, clash func(a, b T) bool) []T {
	things := slices.Clone(after)
	for _, old := range before {
		if !slices.Contains(after, old) {
			things = without(things, func(t T) bool { return slices.Contains(before, t) && clash(t, opposite(old)) })
		}
	}
	for _, thing := range after {
		twin := opposite(thing)
		isNew := !slices.Contains(before, thing) && slices.Contains(things, thing)
		if isNew && !clash(thing, twin) && !slices.Contains(things, twin) {
			things = without(things, func(t T) bool { return clash(t, twin) })
			things = append(things, twin)
		}
	}
	return things
}
