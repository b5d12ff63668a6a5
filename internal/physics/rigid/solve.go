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
	for range subSteps {
		w.accelerate(subStep)
		w.startJoints(subStep)
		for _, c := range w.active {
			c.warmStart(&w.movers[c.a], &w.movers[c.b])
		}
		w.solveJoints(1)
		for _, c := range w.active {
			c.solve(&w.movers[c.a], &w.movers[c.b], &spring)
		}
		for i := range w.movers {
			m := &w.movers[i]
			m.Pos = m.Pos.Add(m.Vel.Scale(subStep))
			m.Angle += float64(m.Spin * subStep)
		}
		// A pass with no spring takes back the speed that pushing overlaps apart has added.
		w.solveJoints(0)
		for _, c := range w.active {
			c.solve(&w.movers[c.a], &w.movers[c.b], &relax)
		}
		w.breakOverloaded(subStep)
	}
	w.bounce()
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

func (c *contact) warmStart(a, b *mover) {
	p := &c.points[0]
	q := &c.points[1]
	g := &c.grip
	push(a, b, c.normal.Scale(p.impulse+q.impulse).Add(c.tangent().Scale(g.impulse)),
		float64(p.impulse*p.armA)+float64(q.impulse*q.armA)+float64(g.impulse*g.armA)+c.rollingImpulse,
		float64(p.impulse*p.armB)+float64(q.impulse*q.armB)+float64(g.impulse*g.armB)+c.rollingImpulse)
}

// solve corrects the contact's impulses once. It works on the bodies' relative speed, along the
// normal and the tangent, and hands them the sum of the changes at the end.
func (c *contact) solve(a, b *mover, spring *softness) {
	relative := b.Vel.Sub(a.Vel)
	apart := dot(b.Pos.Sub(a.Pos), c.normal)
	parting := dot(relative, c.normal)
	invMass := a.invMass + b.invMass
	spinA := a.Spin
	spinB := b.Spin
	var pushed, load float64
	for i := range c.count {
		r := &c.points[i&1]
		speed := parting + float64(spinB*r.armB) - float64(spinA*r.armA)
		gap := r.offset + apart + float64(b.Angle*r.armB) - float64(a.Angle*r.armA)
		var change float64
		if gap > 0 {
			// They may close the gap in this sub-step, and no more.
			change = -float64(r.mass * (speed + float64(gap*spring.perSubStep)))
		} else {
			bias := atLeast(float64(gap*spring.rate), -fastestPushOut)
			change = -float64(r.mass*spring.massShare*(speed+bias)) - float64(spring.leak*r.impulse)
		}
		// A contact can push, and never pull.
		change = atLeast(change, -r.impulse)
		r.impulse += change
		pushed += change
		load += r.impulse
		parting += float64(change * invMass)
		spinA -= float64(change * (r.armA * a.invInertia))
		spinB += float64(change * (r.armB * b.invInertia))
	}
	c.struck = c.struck || load > 0

	g := &c.grip
	sliding := dot(relative, c.tangent()) + float64(spinB*g.armB) - float64(spinA*g.armA)
	gripped := within(g.impulse-float64(g.mass*sliding), float64(c.friction*load)) - g.impulse
	g.impulse += gripped
	spinA -= float64(gripped * (g.armA * a.invInertia))
	spinB += float64(gripped * (g.armB * b.invInertia))
	if c.rolling > 0 {
		braked := within(c.rollingImpulse-(spinB-spinA)/(a.invInertia+b.invInertia),
			float64(c.rolling*load)) - c.rollingImpulse
		c.rollingImpulse += braked
		spinA -= float64(braked * a.invInertia)
		spinB += float64(braked * b.invInertia)
	}
	impulse := c.normal.Scale(pushed).Add(c.tangent().Scale(gripped))
	a.Vel = a.Vel.Sub(impulse.Scale(a.invMass))
	b.Vel = b.Vel.Add(impulse.Scale(b.invMass))
	a.Spin = spinA
	b.Spin = spinB
}

// atLeast is max without its care for NaN, which is slow here.
func atLeast(x, least float64) float64 {
	if x < least {
		return least
	}
	return x
}

func within(x, limit float64) float64 { return -atLeast(-atLeast(x, -limit), -limit) }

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
