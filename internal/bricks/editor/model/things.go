package model

import (
	"errors"
	"image"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/lang"
	"breakout/internal/physics"
)

// This file places and changes the moving things: motions, portals and wells. Each acts on the selection.

var errNoSelection = lang.Error("select some cells first")

// usualReach is how far each kind of motion goes when it is new, in cells.
var usualReach = map[level.MotionKind]physics.Vec{
	level.Raft: {X: 2}, level.Piston: {Y: 2}, level.Swing: {X: 1.5, Y: 6}, level.Wander: {X: 1.5, Y: 1},
}

// AddMotion makes the selected cells move, in place of any motion that they had.
func (d *Desk) AddMotion(kind level.MotionKind) error {
	const usualPeriod = 8
	m := level.Motion{Kind: kind, Cells: d.Selection(), Reach: usualReach[kind], Period: usualPeriod}
	if m.Cells.Empty() {
		return errNoSelection
	}
	for d.Level().TooFast(&m) && m.Period < level.MostPeriod {
		m.Period++
	}
	return d.editWithinLimits(func(l *level.Level) {
		l.Motions = slices.DeleteFunc(l.Motions, func(old level.Motion) bool { return old.Cells.Overlaps(m.Cells) })
		l.Motions = append(l.Motions, m)
	})
}

// AddPortal puts a portal's mouths in the two corners between which the selection was dragged.
func (d *Desk) AddPortal() error {
	cells := d.Selection()
	if cells.Dx()*cells.Dy() < 2 {
		return lang.Error("drag a selection from one mouth of the portal to the other first")
	}
	last := cells.Max.Sub(image.Pt(1, 1))
	portal := level.Portal{cells.Min, last}
	if d.selectedFrom == image.Pt(last.X, cells.Min.Y) || d.selectedFrom == image.Pt(cells.Min.X, last.Y) {
		portal = level.Portal{image.Pt(last.X, cells.Min.Y), image.Pt(cells.Min.X, last.Y)}
	}
	return d.editWithinLimits(func(l *level.Level) { l.Portals = append(l.Portals, portal) })
}

// AddWell puts a gravity well in the middle of the selection.
func (d *Desk) AddWell() error {
	cells := d.Selection()
	if cells.Empty() {
		return errNoSelection
	}
	well := level.Well{Cell: cells.Min.Add(cells.Max.Sub(image.Pt(1, 1))).Div(2), Strength: 5}
	return d.editWithinLimits(func(l *level.Level) {
		l.Wells = slices.DeleteFunc(l.Wells, func(old level.Well) bool { return old.Cell == well.Cell })
		l.Wells = append(l.Wells, well)
	})
}

// SelectedMotion returns the first motion of a level that the selection touches, or nil.
func (d *Desk) SelectedMotion(l *level.Level) *level.Motion {
	for i := range l.Motions {
		if l.Motions[i].Cells.Overlaps(d.Selection()) {
			return &l.Motions[i]
		}
	}
	return nil
}

// SelectedWell returns the first well of a level that is in the selection, or nil.
func (d *Desk) SelectedWell(l *level.Level) *level.Well {
	for i := range l.Wells {
		if l.Wells[i].Cell.In(d.Selection()) {
			return &l.Wells[i]
		}
	}
	return nil
}

// ChangeMotion changes the selected motion.
func (d *Desk) ChangeMotion(change func(*level.Motion)) error {
	if d.SelectedMotion(d.Level()) == nil {
		return lang.Error("select a cell of a motion first")
	}
	return d.editWithinLimits(func(l *level.Level) {
		m := d.SelectedMotion(l)
		change(m)
		if !m.Kind.HasReach() {
			m.Reach = physics.Vec{}
		}
	})
}

// ChangeWell makes the selected well stronger or weaker by a step.
func (d *Desk) ChangeWell(step int) error {
	if d.SelectedWell(d.Level()) == nil {
		return lang.Error("select a well first")
	}
	return d.editWithinLimits(func(l *level.Level) { d.SelectedWell(l).Strength += step })
}

// RemoveThings removes every motion, portal and well that the selection touches. The bricks stay.
func (d *Desk) RemoveThings() error {
	cells := d.Selection()
	if cells.Empty() {
		return errNoSelection
	}
	return d.editWithinLimits(func(l *level.Level) {
		l.Motions = without(l.Motions, func(m level.Motion) bool { return m.Cells.Overlaps(cells) })
		l.Portals = without(l.Portals, func(p level.Portal) bool { return p[0].In(cells) || p[1].In(cells) })
		l.Wells = without(l.Wells, func(w level.Well) bool { return w.Cell.In(cells) })
	})
}

// without returns nil for an empty list, which is what reading a file gives.
func without[T any](things []T, goes func(T) bool) []T {
	return append([]T(nil), slices.DeleteFunc(things, goes)...)
}

// editWithinLimits makes a change only if the level's file could then still be read.
func (d *Desk) editWithinLimits(change func(*level.Level)) error {
	trial := clone(d.Level())
	change(&trial)
	mirrorChanges(d.Level(), &trial)
	_, err := level.Parse("", level.Set{Levels: []level.Level{trial}}.EncodeNative())
	if err != nil {
		// The file's name and line mean nothing here.
		return errors.Unwrap(err)
	}
	d.Edit(func(l *level.Level) { *l = trial })
	return nil
}

// LooseBonuses counts the bonuses of the level that have no brick to hold them.
func (d *Document) LooseBonuses() (count int) {
	for _, brick := range d.Level().Bricks {
		if brick.Kind == level.Empty && brick.Bonus != powerup.None {
			count++
		}
	}
	return count
}
