package input

import "breakout/internal/physics"

// mostDrift is how far the cursor may get from the pointer before it is brought back, in logical
// pixels. It is less than the margin beside any field, so the window's edge never stops the cursor.
const mostDrift = 120

// pivotMargin keeps the cursor off the edge of its box, where X11 would let it out. It is in logical
// pixels, and less than half of any paddle.
const pivotMargin = 12

// gearing turns the place of the desktop's hidden cursor into that of the game's pointer. The
// cursor has the desktop's own speed and acceleration, so every sensitivity is a share of the same thing.
type gearing struct {
	// field is where the pointer is kept. With the zero box, the pointer is simply the cursor.
	field       physics.Box
	sensitivity float64
	// pivot is the one place at which the cursor and the pointer are together.
	pivot physics.Vec
	// drift is how far apart they were at the last motion.
	drift float64
}

func (g *gearing) pointerAt(cursor physics.Vec) physics.Vec {
	if g.field == (physics.Box{}) {
		return cursor
	}
	pointer := g.field.Nearest(g.pivot.Add(cursor.Sub(g.pivot).Scale(g.sensitivity)))
	g.drift = pointer.Sub(cursor).Len()
	return pointer
}

func (g *gearing) cursorAt(pointer physics.Vec) physics.Vec {
	return g.pivot.Add(pointer.Sub(g.pivot).Scale(1 / g.sensitivity))
}

// Confine keeps the pointer in a field, where it moves by so many times the cursor's motion. The zero
// box sets it free. The window must keep the cursor in reach, and move it to each new pivot.
func (c *Controls) Confine(field physics.Box, sensitivity float64) (reach physics.Box, pivot physics.Vec) {
	g := &c.gearing
	if field == (physics.Box{}) {
		*g = gearing{}
		return physics.Box{}, physics.Vec{}
	}
	if field != g.field || sensitivity != g.sensitivity || g.drift > mostDrift {
		inside := field.Grow(physics.V(-pivotMargin, -pivotMargin))
		*g = gearing{field: field, sensitivity: sensitivity, pivot: inside.Nearest(c.Pointer)}
	}
	return physics.Box{Min: g.cursorAt(field.Min), Max: g.cursorAt(field.Max)}, g.pivot
}

// PlacePointer puts the pointer somewhere, where it steers nothing until it is moved.
func (c *Controls) PlacePointer(place physics.Vec) {
	c.Pointer = place
	c.steeringOf(sourceOfPointer(Mouse)).pointing = false
	c.gearing = gearing{}
}
