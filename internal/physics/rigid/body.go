package rigid

import (
	"math"

	"breakout/internal/physics"
)

// Body names a body in its world.
type Body int32

// Motion is where a body is and how it moves.
type Motion struct {
	// Pos is its centre of mass.
	Pos, Vel Vec
	// Angle is in radians from the x axis towards the y axis, and Spin in radians a second.
	Angle, Spin float64
}

// mover is all that the solver needs of a body. It fills one line of the processor's cache.
type mover struct {
	Motion
	// These are 0 for a body that never moves.
	invMass, invInertia float64
}

// body is the rest.
type body struct {
	Material
	firstPart, endPart int
	// thickness is measured at the body's thinnest part, and reach is the distance to its furthest corner.
	thickness, reach float64
	// center is its centre of mass, about the origin that its shapes were given with.
	center Vec
	// placed is the motion at which its parts were last worked out, and travel the most that any
	// point of it could move in that slice. stale is set in a slice in which that was done again.
	placed Motion
	travel float64
	stale  bool
	// idle is for how many seconds it has hardly moved.
	idle            float64
	asleep, removed bool
}

// part is one shape of a body.
type part struct {
	body Body
	// local is about the body's centre of mass, and world where that is now.
	local, world Shape
	// near holds all that the part may touch, and roomy has more room round that. Only when near
	// leaves roomy are pairs looked for again.
	near, roomy physics.Box
}

// Add adds a body of one or more shapes, which are given about an origin and then turned by an angle.
func (w *World) Add(origin Vec, angle float64, material Material, shapes ...Shape) Body {
	var area, second float64
	var first Vec
	for i := range shapes {
		a, f, s := shapes[i].moments()
		area += a
		first = first.Add(f)
		second += s
	}
	id := Body(len(w.bodies))
	center := first.Scale(1 / area)
	m := mover{Motion: Motion{Pos: origin.Add(Turn(center, Direction(angle))), Angle: angle}}
	if material.Density > 0 {
		m.invMass = 1 / (material.Density * area)
		m.invInertia = 1 / (material.Density * (second - dot(center, first)))
	}
	b := body{
		Material:  material,
		center:    center,
		firstPart: len(w.parts),
		endPart:   len(w.parts) + len(shapes),
		thickness: math.Inf(1),
		asleep:    m.invMass == 0,
	}
	for _, shape := range shapes {
		for i := range shape.count {
			shape.points[i] = shape.points[i].Sub(center)
			b.reach = max(b.reach, shape.points[i].Len()+shape.radius)
		}
		b.thickness = min(b.thickness, shape.thickness())
		w.order = append(w.order, sweptPart{part: len(w.parts)})
		w.parts = append(w.parts, part{body: id, local: shape})
	}
	w.movers = append(w.movers, m)
	w.bodies = append(w.bodies, b)
	w.islands = append(w.islands, island{})
	w.place(id)
	w.pairsStale = true
	return id
}

// Remove takes a body out of the world, breaks its joints, and wakes the bodies that it touched.
func (w *World) Remove(id Body) {
	w.breakJointsOf(id)
	for i := range w.contacts {
		if c := &w.contacts[i]; c.count > 0 && (c.a == id || c.b == id) {
			w.bodies[c.a].idle = 0
			w.bodies[c.b].idle = 0
			c.count = 0
		}
	}
	w.movers[id].Vel = Vec{}
	w.movers[id].Spin = 0
	w.bodies[id].removed = true
	w.bodies[id].asleep = true
	w.pairsStale = true
}

// Return puts a body back that was removed. A game that adds all its bodies at the start, and
// removes those that it needs later, never allocates in play.
func (w *World) Return(id Body, motion Motion) {
	b := &w.bodies[id]
	w.movers[id].Motion = motion
	b.removed = false
	b.asleep = b.Density == 0
	b.idle = 0
	b.travel = 0
	w.pairsStale = true
	w.place(id)
}

// Removed reports whether a body is out of the world.
func (w *World) Removed(id Body) bool { return w.bodies[id].removed }

// Origin returns where the point is now that a body's shapes were given about.
func (w *World) Origin(id Body) Vec {
	m := &w.movers[id]
	return m.Pos.Sub(Turn(w.bodies[id].center, Direction(m.Angle)))
}

// InverseMass returns one over a body's mass in kilograms, which is 0 for one that never moves.
func (w *World) InverseMass(id Body) float64 { return w.movers[id].invMass }

// moves reports whether a body is in the world and can be pushed.
func (w *World) moves(id Body) bool { return w.movers[id].invMass > 0 && !w.bodies[id].removed }

// Motion returns where a body is and how it moves.
func (w *World) Motion(id Body) Motion { return w.movers[id].Motion }

// Asleep reports whether a body is at rest, and so costs next to nothing.
func (w *World) Asleep(id Body) bool { return w.bodies[id].asleep }

// Throw gives a body a velocity and a spin, unless it is one that never moves.
func (w *World) Throw(id Body, velocity Vec, spin float64) {
	if m := &w.movers[id]; w.moves(id) {
		m.Vel = velocity
		m.Spin = spin
		w.bodies[id].idle = 0
		w.bodies[id].asleep = false
	}
}

// place works out where a body's parts are.
func (w *World) place(id Body) {
	const room = 0.1
	b := &w.bodies[id]
	m := &w.movers[id]
	b.placed = m.Motion
	b.stale = true
	facing := Direction(m.Angle)
	margin := b.travel + nearGap
	for i := b.firstPart; i < b.endPart; i++ {
		p := &w.parts[i]
		p.near = p.world.placeAt(&p.local, m.Pos, facing).Grow(physics.V(margin, margin))
		if !p.roomy.Contains(p.near.Min) || !p.roomy.Contains(p.near.Max) {
			p.roomy = p.near.Grow(physics.V(room, room))
			w.pairsStale = true
		}
	}
}
