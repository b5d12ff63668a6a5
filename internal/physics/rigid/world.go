// Package rigid moves bodies that turn, collide and stack: circles, convex polygons and compounds
// of them. Lengths are in metres. Like its parent, it gives the same bits on every processor.
//
// A step finds the pairs that are near (pairs.go), works out where they touch (collide.go), lets
// islands sleep (islands.go) and solves the contacts in sub-steps (solve.go and contactsolve.go), together with
// the joints (jointsolve.go and pins.go).
package rigid

import "math"

const (
	// nearGap is the distance within which two shapes have a contact, even before they touch.
	nearGap = 0.02
	// staleDistance is how far a body may move before its contacts are worked out again. Until then
	// the old ones serve, which in a standing tower is for ever.
	staleDistance = 0.002
	// mostSlices bounds how finely a step is cut for a fast body, and so bounds its speed.
	mostSlices = 64
)

// World is some bodies under gravity.
type World struct {
	Gravity Vec
	// Sleepless keeps bodies at rest from falling asleep.
	Sleepless bool
	// Impacts are the collisions of the last step. The next one reuses the slice.
	Impacts []Impact
	// Snapped are the joints that broke under their load in the last step. That slice is reused too.
	Snapped []Joint

	movers []mover
	bodies []body
	parts  []part
	// order has the parts from left to right, and contacts are sorted by their parts.
	order           []sweptPart
	contacts, spare []contact
	pairs           []pair
	pairsStale      bool
	// active are the contacts to solve, and islands is scratch space with an entry for each body.
	active  []*contact
	islands []island
	solver  contactSolver
	// activeJoints are the joints to solve, and fixed is the mover of the body Fixed.
	joints       []joint
	activeJoints []Joint
	fixed        mover
	pins         pinSystem
	// subStep is the length of the last one, which the remembered impulses go with.
	subStep float64
}

// Impact is two bodies meeting.
type Impact struct {
	A, B  Body
	Point Vec
	// Speed is how fast they came together.
	Speed float64
}

// Step moves the world on. It is cut into slices in which no body moves by more than half its own
// thickness, so that nothing passes through even the thinnest wall.
func (w *World) Step(seconds float64) {
	w.Impacts = w.Impacts[:0]
	w.Snapped = w.Snapped[:0]
	for left := seconds; left > 0; {
		slices := math.Ceil(w.haste(seconds) * left)
		slice := left / max(slices, 1)
		w.prepareBodies(slice)
		if w.pairsStale {
			w.findPairs()
		}
		w.collide()
		w.wakeAndSleep()
		w.solve(slice)
		w.noteIdleness(slice)
		left -= slice
	}
}

// speed returns the speed of the fastest point of a body. A lone circle's spin moves no part of its outline.
func (w *World) speed(id int) float64 {
	m := &w.movers[id]
	b := &w.bodies[id]
	if b.reach == b.thickness {
		return m.Vel.Len()
	}
	return m.Vel.Len() + float64(math.Abs(m.Spin)*b.reach)
}

// haste returns how many slices a second the fastest body needs. One that would need too many in a
// step is slowed down.
func (w *World) haste(seconds float64) (most float64) {
	for i := range w.bodies {
		if w.bodies[i].asleep {
			continue
		}
		need := 2 * w.speed(i) / w.bodies[i].thickness
		if limit := mostSlices / seconds; need > limit {
			m := &w.movers[i]
			m.Vel = m.Vel.Scale(limit / need)
			m.Spin = float64(m.Spin * (limit / need))
			need = limit
		}
		most = max(most, need)
	}
	return most
}

func (w *World) prepareBodies(slice float64) {
	for i := range w.bodies {
		b := &w.bodies[i]
		m := &w.movers[i]
		if b.asleep {
			continue
		}
		travel := float64(w.speed(i) * slice)
		moved := math.Abs(m.Pos.X-b.placed.Pos.X) + math.Abs(m.Pos.Y-b.placed.Pos.Y) +
			float64(math.Abs(m.Angle-b.placed.Angle)*b.reach)
		if moved+travel > staleDistance {
			b.travel = travel
			w.place(Body(i))
		}
	}
}
