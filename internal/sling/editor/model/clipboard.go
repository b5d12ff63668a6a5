package model

import (
	"slices"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/level"
)

// Copy keeps the selected pieces for pasting, with the joints among them.
func (f *File) Copy() error {
	if len(f.Selection.Pieces) == 0 {
		return errNoSelection
	}
	f.clipboard = level.Level{}
	for _, i := range f.Selection.Pieces {
		piece := f.Level().Pieces[i]
		piece.Notes = nil
		f.clipboard.Pieces = append(f.clipboard.Pieces, piece)
	}
	for i, joint := range f.Level().Joints {
		from, to := f.goingAlong(i)
		if from && to {
			f.clipboard.Joints = append(f.clipboard.Joints, joint)
		}
	}
	return nil
}

// Paste lays what was copied down with its middle at a point, and selects it. Where it would lie in other
// loose pieces, it goes to the right of them.
func (f *File) Paste(at physics.Vec) error {
	if len(f.clipboard.Pieces) == 0 {
		return lang.Error("copy something first")
	}
	first := len(f.Level().Pieces)
	err := f.Edit(func(l *level.Level) {
		l.Pieces = append(l.Pieces, f.clipboard.Pieces...)
		var pasted []int
		for i := first; i < len(l.Pieces); i++ {
			pasted = append(pasted, i)
		}
		middle := boundsOf(l, pasted).Center()
		f.layDown(l, pasted, f.Snapped(at.Sub(middle)))
		for liesInOthers(l, first) {
			f.layDown(l, pasted, physics.V(boundsOf(l, pasted).Size().X+2*GridMetres, 0))
		}
		offset := boundsOf(l, pasted).Center().Sub(middle)
		for _, joint := range f.clipboard.Joints {
			joint.From = joint.From.Add(offset)
			joint.To = joint.To.Add(offset)
			l.Joints = append(l.Joints, joint)
		}
	})
	f.selectFrom(first)
	return err
}

// layDown moves some pieces by an offset and, with Snap, onto what is just under them.
func (f *File) layDown(l *level.Level, pieces []int, offset physics.Vec) {
	movePieces(l, pieces, offset)
	if f.Snap {
		movePieces(l, pieces, physics.V(0, -dropOf(l, pieces, magnetMetres)))
	}
}

func movePieces(l *level.Level, pieces []int, offset physics.Vec) {
	for _, i := range pieces {
		l.Pieces[i].Pos = l.Pieces[i].Pos.Add(offset)
	}
}

// selectFrom selects the pieces from one to the last.
func (f *File) selectFrom(first int) {
	f.Selection = NoSelection
	for i := first; i < len(f.Level().Pieces); i++ {
		f.Selection.Pieces = append(f.Selection.Pieces, i)
	}
}

// liesInOthers reports whether a loose piece from the first new one on lies well inside an older one.
func liesInOthers(l *level.Level, firstNew int) bool {
	const graze = 0.1
	for _, piece := range l.Pieces[firstNew:] {
		core := piece.Bounds().Grow(physics.V(-graze, -graze))
		overlaps := func(old level.Piece) bool { return old.Loose() && old.Bounds().Overlaps(core) }
		if piece.Loose() && slices.ContainsFunc(l.Pieces[:firstNew], overlaps) {
			return true
		}
	}
	return false
}
