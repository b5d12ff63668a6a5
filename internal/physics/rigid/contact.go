package rigid

// contact is two parts that are near each other.
type contact struct {
	a, b Body
	// count is the number of points, which is 0 while they are apart.
	count  int
	normal Vec
	points [2]row
	// One row of friction does for both points, since it acts along the line through them.
	grip                              row
	friction, rolling, rollingImpulse float64
	restitution                       float64
	pair                              pair
	middle                            Vec
	fresh                             bool
	// approach is how fast they were coming together before this slice, and struck whether they
	// pushed each other in it.
	approach float64
	struck   bool
}

// row is one direction in which two bodies push each other at a point.
type row struct {
	// armA and armB are the levers by which the push turns each body.
	armA, armB float64
	// mass is what the push feels it is moving.
	mass float64
	// offset plus the bodies' places and angles, seen through the normal and the arms, is the gap.
	offset float64
	// impulse is the push in one sub-step. It is kept as the first guess for the next: a warm start.
	impulse float64
}

// collide works out anew the contacts of the bodies that have moved.
func (w *World) collide() {
	for i := range w.contacts {
		if c := &w.contacts[i]; c.fresh || w.bodies[c.a].stale || w.bodies[c.b].stale {
			w.rebuild(c)
		}
	}
	for i := range w.bodies {
		w.bodies[i].stale = false
	}
}

// rebuild works a contact out from where its bodies were placed, and from nothing else. That is
// what lets a snapshot do without it.
func (w *World) rebuild(c *contact) {
	var t touch
	i, j := c.pair.parts()
	if w.parts[i].near.Overlaps(w.parts[j].near) {
		t = meet(&w.parts[i].world, &w.parts[j].world, nearGap+w.bodies[c.a].travel+w.bodies[c.b].travel)
	}
	if t.count != c.count || dot(t.normal, c.normal) < 0.9 {
		c.points[0].impulse = 0
		c.points[1].impulse = 0
		c.grip.impulse = 0
		c.rollingImpulse = 0
	}
	c.count = t.count
	c.normal = t.normal
	c.fresh = false
	if t.count == 0 {
		return
	}
	// The touch was found where the bodies were last placed, so it is measured from there.
	a := &w.bodies[c.a].placed
	b := &w.bodies[c.b].placed
	ma := &w.movers[c.a]
	mb := &w.movers[c.b]
	aim := func(r *row, point, direction Vec) {
		r.armA = cross(point.Sub(a.Pos), direction)
		r.armB = cross(point.Sub(b.Pos), direction)
		r.mass = 1 / (ma.invMass + mb.invMass + float64(ma.invInertia*r.armA*r.armA) +
			float64(mb.invInertia*r.armB*r.armB))
	}
	for i := range t.count {
		r := &c.points[i]
		aim(r, t.points[i], t.normal)
		r.offset = t.gaps[i] - dot(t.normal, b.Pos.Sub(a.Pos)) - float64(b.Angle*r.armB) + float64(a.Angle*r.armA)
	}
	c.middle = t.points[0].Lerp(t.points[t.count-1], 0.5)
	aim(&c.grip, c.middle, c.tangent())
}

func (c *contact) tangent() Vec { return Vec{X: -c.normal.Y, Y: c.normal.X} }

// parting returns how fast two bodies move apart along a row's direction.
func (r *row) parting(a, b *mover, direction Vec) float64 {
	return dot(b.Vel.Sub(a.Vel), direction) + float64(b.Spin*r.armB) - float64(a.Spin*r.armA)
}

// push gives two bodies an impulse along a direction, with the turn that it has on each.
func push(a, b *mover, impulse Vec, turnA, turnB float64) {
	a.Vel = a.Vel.Sub(impulse.Scale(a.invMass))
	b.Vel = b.Vel.Add(impulse.Scale(b.invMass))
	a.Spin -= float64(turnA * a.invInertia)
	b.Spin += float64(turnB * b.invInertia)
}
