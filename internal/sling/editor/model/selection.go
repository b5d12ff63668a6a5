package model

import (
	"slices"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// NoJoint is the Joint of a selection that has none.
const NoJoint = -1

// Selection is some pieces or one joint, by their places in the level's lists.
type Selection struct {
	Pieces []int
	Joint  int
}

// NoSelection is the selection of nothing.
var NoSelection = Selection{Joint: NoJoint}

// Has reports whether a piece is selected.
func (s Selection) Has(piece int) bool { return slices.Contains(s.Pieces, piece) }

// Empty reports whether nothing is selected.
func (s Selection) Empty() bool { return len(s.Pieces) == 0 && s.Joint == NoJoint }

var errNoSelection = lang.Error("select something first")

// At returns what is at a point: a pin, else the last piece there, else a rope.
func (f *File) At(point physics.Vec) Selection {
	const reach = 0.12
	l := f.Level()
	joint := slices.IndexFunc(l.Joints, func(j level.Joint) bool {
		return rigid.DistanceToSegment(point, j.From, j.To) < reach
	})
	if joint != NoJoint && l.Joints[joint].Kind.IsPin() {
		return Selection{Joint: joint}
	}
	// A loose piece is found before the ground that it lies in.
	for _, loose := range []bool{true, false} {
		for i, piece := range slices.Backward(l.Pieces) {
			if piece.Loose() == loose && piece.DistanceTo(point) < reach/2 {
				return Selection{Pieces: []int{i}, Joint: NoJoint}
			}
		}
		if joint != NoJoint {
			break
		}
	}
	return Selection{Joint: joint}
}

// SelectIn selects the pieces whose middles are in a box.
func (f *File) SelectIn(box physics.Box) {
	f.Selection = NoSelection
	for i, piece := range f.Level().Pieces {
		if box.Contains(piece.Pos) {
			f.Selection.Pieces = append(f.Selection.Pieces, i)
		}
	}
}

// boundsOf returns the box round some pieces, of which there must be one.
func boundsOf(l *level.Level, pieces []int) physics.Box {
	bounds := l.Pieces[pieces[0]].Bounds()
	for _, i := range pieces {
		bounds = bounds.With(l.Pieces[i].Bounds().Min).With(l.Pieces[i].Bounds().Max)
	}
	return bounds
}

// goingAlong tells which ends of a joint go where the selection goes. A fixed end goes with the other.
func (f *File) goingAlong(joint int) (from, to bool) {
	l := f.Level()
	a, b := l.Holds(l.Joints[joint])
	from = f.Selection.Has(a) || joint == f.Selection.Joint
	to = f.Selection.Has(b) || joint == f.Selection.Joint
	if a == level.NoPiece || b == level.NoPiece {
		return from || to, from || to
	}
	if l.Joints[joint].Kind.IsPin() {
		return from && to, from && to
	}
	return from, to
}

// transform moves the selected pieces of a copy of the level, with the joints that hold them.
func (f *File) transform(l *level.Level, degrees float64, move func(physics.Vec) physics.Vec) {
	for i := range l.Joints {
		from, to := f.goingAlong(i)
		if from {
			l.Joints[i].From = move(l.Joints[i].From)
		}
		if to {
			l.Joints[i].To = move(l.Joints[i].To)
		}
	}
	for _, i := range f.Selection.Pieces {
		l.Pieces[i].Pos = move(l.Pieces[i].Pos)
		l.Pieces[i].Degrees += degrees
	}
}

// Moving returns the change that moves the selection by an offset. With Snap, it goes by whole steps of
// the grid, and lands on what is just under it.
func (f *File) Moving(offset physics.Vec) func(*level.Level) {
	offset = f.Snapped(offset)
	return func(l *level.Level) {
		f.shift(l, offset)
		if f.Snap {
			f.shift(l, physics.V(0, -dropOf(l, f.Selection.Pieces, magnetMetres)))
		}
	}
}

func (f *File) shift(l *level.Level, offset physics.Vec) {
	f.transform(l, 0, func(point physics.Vec) physics.Vec { return point.Add(offset) })
}

func (f *File) editSelection(change func(*level.Level)) error {
	if f.Selection.Empty() {
		return errNoSelection
	}
	return f.Edit(change)
}

// Nudge moves the selection by exactly an offset.
func (f *File) Nudge(offset physics.Vec) error {
	return f.editSelection(func(l *level.Level) { f.shift(l, offset) })
}

// Drop lets the selection down onto what is under it, however far that is.
func (f *File) Drop() error {
	return f.Nudge(physics.V(0, -dropOf(f.Level(), f.Selection.Pieces, level.Furthest)))
}

// Turn turns the selected pieces about their middle, anticlockwise. With Snap, they stay on their floor.
func (f *File) Turn(degrees float64) error {
	pieces := f.Selection.Pieces
	if len(pieces) == 0 {
		return errNoSelection
	}
	before := boundsOf(f.Level(), pieces)
	by := rigid.Direction(rigid.Radians(degrees))
	return f.Edit(func(l *level.Level) {
		f.transform(l, degrees, func(point physics.Vec) physics.Vec {
			return before.Center().Add(rigid.Turn(point.Sub(before.Center()), by))
		})
		if f.Snap {
			f.shift(l, physics.V(0, before.Min.Y-boundsOf(l, pieces).Min.Y))
		}
	})
}

// Delete removes the selection, with the joints that hold any of it.
func (f *File) Delete() error {
	err := f.editSelection(func(l *level.Level) {
		l.Joints = nil
		for i, joint := range f.Level().Joints {
			a, b := f.Level().Holds(joint)
			if i != f.Selection.Joint && !f.Selection.Has(a) && !f.Selection.Has(b) {
				l.Joints = append(l.Joints, joint)
			}
		}
		l.Pieces = nil
		for i, piece := range f.Level().Pieces {
			if !f.Selection.Has(i) {
				l.Pieces = append(l.Pieces, piece)
			}
		}
	})
	f.Selection = NoSelection
	return err
}
