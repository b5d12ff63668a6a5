package level

import (
	"image"

	"breakout/internal/physics"
)

// MotionKind is a way for a group of bricks to move.
type MotionKind int

// The kinds of motion.
const (
	// Raft drifts smoothly to a place and back.
	Raft MotionKind = iota
	// Piston rests, shoots out to a place, rests again and draws back.
	Piston
	// Swing hangs from a vine, as a pendulum does.
	Swing
	// Wander goes round a figure of eight. Its bricks look like the world's creatures.
	Wander
	// Conveyor carries the bricks on the edge of its cells round that edge.
	Conveyor
	// Orbit turns its bricks round the middle of its cells.
	Orbit
)

// MotionNames has each kind's word in a level file.
var MotionNames = []string{"raft", "piston", "swing", "wander", "conveyor", "orbit"}

func (k MotionKind) String() string { return MotionNames[k] }

// HasReach reports whether a motion of the kind needs to be told how far it goes.
func (k MotionKind) HasReach() bool { return k < Conveyor }

// The limits of a level's moving things.
const (
	MostMotions = 32
	MostPortals = 8
	MostWells   = 8
	// MostMovingCells is how many cells all the motions together may cover.
	MostMovingCells = 400
	// LeastPeriod and MostPeriod are in seconds.
	LeastPeriod = 2
	MostPeriod  = 120
	// LowestMoving is how far down anything moves, in field units. That leaves room above the paddle.
	LowestMoving = 470
)

// Motion moves the bricks in a rectangle of cells, over and over.
type Motion struct {
	Kind  MotionKind
	Cells image.Rectangle
	// Reach is in cells, to the right and down. A raft or a piston goes that far, and a wanderer that far
	// to either side. A swing goes X to either side, on a vine that is Y long.
	Reach physics.Vec
	// Period is the seconds for one round. Below 0, the motion runs backwards.
	Period float64
	// Start is the share of a round, from 0 to 1, that is already done when the level begins.
	Start float64
}

// Portal is two mouths. A ball that flies into one comes out of the other.
type Portal [2]image.Point

// Well is a gravity well, which bends the path of a ball that is near.
type Well struct {
	Cell image.Point
	// Strength is from 1 to MostStrength.
	Strength int
}

// The sizes of portals and wells, in field units, and the strongest well.
const (
	PortalRadius = 22
	WellRadius   = 170
	MostStrength = 9
)

// Moves reports whether the level has any moving things, portals or wells.
func (l *Level) Moves() bool { return len(l.Motions)+len(l.Portals)+len(l.Wells) > 0 }

// MovingCells returns how many cells all the motions cover.
func (l *Level) MovingCells() (count int) {
	for _, m := range l.Motions {
		count += m.Cells.Dx() * m.Cells.Dy()
	}
	return count
}

// PointOf returns a cell's column and row, from 0.
func (l *Level) PointOf(cell int) image.Point { return image.Pt(cell%l.Columns, cell/l.Columns) }

// Center returns the middle of a cell, in field units.
func (l *Level) Center(cell image.Point) physics.Vec {
	return l.inUnits(physics.V(float64(cell.X)+0.5, float64(cell.Y)+0.5))
}

func (l *Level) inUnits(cells physics.Vec) physics.Vec {
	return physics.V(float64(cells.X*l.CellSize.X), float64(cells.Y*l.CellSize.Y))
}

// Area returns the box that a motion's cells have at rest.
func (l *Level) Area(m *Motion) physics.Box {
	half := l.CellSize.Scale(0.5)
	return physics.Box{Min: l.Center(m.Cells.Min).Sub(half), Max: l.Center(m.Cells.Max).Sub(half)}
}

// MotionOf returns the first motion that carries a cell, or nil.
func (l *Level) MotionOf(cell int) *Motion {
	at := l.MotionIndex(cell)
	if at < 0 {
		return nil
	}
	return &l.Motions[at]
}

// MotionIndex returns the index in Motions of the first motion that carries a cell, or -1.
func (l *Level) MotionIndex(cell int) int {
	point := l.PointOf(cell)
	for i := range l.Motions {
		m := &l.Motions[i]
		if point.In(m.Cells) && (m.Kind != Conveyor || !point.In(m.Cells.Inset(1))) {
			return i
		}
	}
	return -1
}
