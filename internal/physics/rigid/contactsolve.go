package rigid

// contactSolver works out the impulses of the active contacts, for one slice of time. plainSolver is the one to
// read. A processor may have a quicker one, which must give the very same bits.
type contactSolver interface {
	// makeRoom prepares for so many bodies and contacts, so that begin need not allocate.
	makeRoom(bodies, contacts int)
	begin(contacts []*contact, movers []mover)
	// warmStart applies the impulses of the last sub-step, as a first guess.
	warmStart()
	// solve corrects each contact's impulses once.
	solve(spring softness)
	// end leaves the impulses in the contacts.
	end()
}

// plainSolver takes one contact at a time.
type plainSolver struct {
	contacts []*contact
	movers   []mover
}

func (s *plainSolver) makeRoom(int, int) {}

func (s *plainSolver) begin(contacts []*contact, movers []mover) {
	s.contacts = contacts
	s.movers = movers
}

func (s *plainSolver) warmStart() {
	for _, c := range s.contacts {
		c.warmStart(&s.movers[c.a], &s.movers[c.b])
	}
}

func (s *plainSolver) solve(spring softness) {
	for _, c := range s.contacts {
		c.solve(&s.movers[c.a], &s.movers[c.b], &spring)
	}
}

func (s *plainSolver) end() {}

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
