package rigid

import "breakout/internal/physics"

// Touches reports whether a circle overlaps a body, and gives the normal from the body to the circle.
func (w *World) Touches(id Body, center Vec, radius float64) (normal Vec, touches bool) {
	b := &w.bodies[id]
	if b.removed {
		return Vec{}, false
	}
	for i := b.firstPart; i < b.endPart; i++ {
		p := &w.parts[i]
		if !p.near.Grow(physics.V(radius, radius)).Contains(center) {
			continue
		}
		t := meetCircle(&p.world, center, radius)
		if t.gaps[0] <= 0 {
			return t.normal, true
		}
	}
	return Vec{}, false
}

// Squeeze returns the force with which a body is pressed from opposite sides, in newtons. A body that
// lies on the ground has none, and one that lies under another has that one's weight.
func (w *World) Squeeze(id Body) float64 {
	var sum Vec
	var total float64
	for i := range w.contacts {
		c := &w.contacts[i]
		if c.count == 0 || c.a != id && c.b != id {
			continue
		}
		impulse := c.points[0].impulse + c.points[1].impulse
		total += impulse
		if c.a == id {
			impulse = -impulse
		}
		sum = sum.Add(c.normal.Scale(impulse))
	}
	if total == 0 {
		return 0
	}
	// What does not cancel out moves the body, or bears its own weight.
	return (total - sum.Len()) / float64(2*w.subStep)
}

// DistanceTo returns how far a point is outside a shape, which is below 0 for one inside it.
func (s Shape) DistanceTo(point Vec) float64 { return meetCircle(&s, point, 0).gaps[0] }
