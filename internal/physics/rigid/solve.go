package rigid

import "math"

const (
	subSteps = 4
	// A contact is a stiff, heavily damped spring. A rigid one would pump energy into a tall stack:
	// at 60 Hz, a pyramid of 63 rows shakes itself apart.
	springHertz, springDamping = 40, 5
	// fastestPushOut is how fast an overlap is undone, and slowestBounce the least speed that
	// bounces or counts as an impact, in metres a second.
	fastestPushOut, slowestBounce = 3, 1
)

// softness is a spring in the form that the solver needs.
type softness struct{ rate, massShare, leak, perSubStep float64 }

func newSoftness(subStep float64) softness {
	const omega = 2 * math.Pi * springHertz
	damped := 2*springDamping + float64(subStep*omega)
	stiff := float64(subStep * omega * damped)
	return softness{omega / damped, stiff / (1 + stiff), 1 / (1 + stiff), 1 / subStep}
}

// solve moves the bodies that are awake through a slice of time. Several small steps with two passes
// each hold a stack better than one step with many.
func (w *World) solve(slice float64) {
	subStep := float64(slice / subSteps)
	w.gatherJoints(subStep)
	w.gather(subStep)
	spring := newSoftness(subStep)
	relax := softness{massShare: 1, perSubStep: 1 / subStep}
	contacts := w.contactSolver()
	contacts.begin(w.active, w.movers)
	for range subSteps {
		w.accelerate(subStep)
		w.startJoints(subStep)
		contacts.warmStart()
		w.solveJoints(1)
		contacts.solve(spring)
		for i := range w.movers {
			m := &w.movers[i]
			m.Pos = m.Pos.Add(m.Vel.Scale(subStep))
			m.Angle += float64(m.Spin * subStep)
		}
		// A pass with no spring takes back the speed that pushing overlaps apart has added.
		w.solveJoints(0)
		contacts.solve(relax)
		w.breakOverloaded(subStep)
	}
	contacts.end()
	w.bounce()
}

func (w *World) contactSolver() contactSolver {
	if w.solver == nil {
		w.solver = newContactSolver()
	}
	return w.solver
}

// accelerate lets gravity and the air act for a sub-step.
func (w *World) accelerate(subStep float64) {
	fall := w.Gravity.Scale(subStep)
	for i := range w.movers {
		m := &w.movers[i]
		b := &w.bodies[i]
		if b.asleep {
			continue
		}
		m.Vel = m.Vel.Add(fall.Scale(1 - b.Buoyancy))
		if b.Drag > 0 {
			kept := 1 / (1 + float64(b.Drag*subStep))
			m.Vel = m.Vel.Scale(kept)
			m.Spin = float64(m.Spin * kept)
		}
	}
}

// gather lists the contacts to solve.
func (w *World) gather(subStep float64) {
	w.active = w.active[:0]
	for i := range w.contacts {
		c := &w.contacts[i]
		if subStep != w.subStep && w.subStep > 0 {
			for _, impulse := range c.impulses() {
				*impulse = float64(*impulse * (subStep / w.subStep))
			}
		}
		if c.count == 0 || w.bodies[c.a].asleep && w.bodies[c.b].asleep {
			continue
		}
		a := &w.movers[c.a]
		b := &w.movers[c.b]
		c.approach = -c.points[0].parting(a, b, c.normal)
		c.struck = false
		if c.count == 2 {
			c.approach = max(c.approach, -c.points[1].parting(a, b, c.normal))
		}
		w.active = append(w.active, c)
	}
	w.subStep = subStep
}

// bounce reports the impacts, and sends the bodies in them apart again.
func (w *World) bounce() {
	for _, c := range w.active {
		if !c.struck || c.approach < slowestBounce {
			continue
		}
		w.Impacts = append(w.Impacts, Impact{c.a, c.b, c.middle, c.approach})
		a := &w.movers[c.a]
		b := &w.movers[c.b]
		// The bounce acts at the point between the two that has borne the load.
		r := row{}
		weights := c.points[0].impulse + c.points[1].impulse
		for _, p := range c.points[:c.count] {
			share := 1 / float64(c.count)
			if weights > 0 {
				share = p.impulse / weights
			}
			r.armA += float64(share * p.armA)
			r.armB += float64(share * p.armB)
		}
		mass := 1 / (a.invMass + b.invMass + float64(a.invInertia*r.armA*r.armA) + float64(b.invInertia*r.armB*r.armB))
		impulse := float64(mass * (float64(c.restitution*c.approach) - r.parting(a, b, c.normal)))
		if c.restitution > 0 && impulse > 0 {
			push(a, b, c.normal.Scale(impulse), float64(impulse*r.armA), float64(impulse*r.armB))
		}
	}
}
