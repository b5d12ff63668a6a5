package rigid

import "math"

// touch says where two shapes meet, or are about to.
type touch struct {
	// normal points from the first shape to the second.
	normal Vec
	count  int
	points [2]Vec
	// gaps are below 0 where the shapes overlap.
	gaps [2]float64
}

// meet finds where two shapes are within a margin of each other.
func meet(a, b *Shape, margin float64) (t touch) {
	switch {
	case b.count == 1:
		t = meetCircle(a, b.points[0], b.radius)
	case a.count == 1:
		t = meetCircle(b, a.points[0], a.radius)
		t.normal = t.normal.Scale(-1)
	default:
		return meetPolygons(a, b, margin)
	}
	if t.gaps[0] > margin {
		t.count = 0
	}
	return t
}

func meetCircle(s *Shape, center Vec, radius float64) touch {
	normal := Vec{Y: 1}
	gap := 0.0
	nearest := s.points[0]
	if s.count > 1 {
		var side int
		side, gap = s.clearestSide([]Vec{center})
		from := s.points[side]
		edge := s.points[s.next(side)].Sub(s.points[side])
		normal = s.normals[side]
		nearest = from.Add(edge.Scale(min(max(dot(center.Sub(from), edge)/dot(edge, edge), 0), 1)))
	}
	// Outside a polygon, the nearest point may be a corner.
	away := center.Sub(nearest)
	if (s.count == 1 || gap > 0) && away.Len() > 1e-9 {
		normal = away.WithLen(1)
		gap = away.Len()
	}
	gap -= s.radius + radius
	return touch{normal, 1, [2]Vec{center.Sub(normal.Scale(radius))}, [2]float64{gap}}
}

// clearestSide returns the side of a polygon that some points lie furthest outside of, and how far.
func (s *Shape) clearestSide(points []Vec) (side int, gap float64) {
	gap = math.Inf(-1)
	for i := range s.count {
		normal := s.normals[i]
		least := dot(normal, points[0])
		for _, p := range points[1:] {
			least = min(least, dot(normal, p))
		}
		least -= dot(normal, s.points[i])
		if least > gap {
			side = i
			gap = least
		}
	}
	return side, gap
}

// meetPolygons takes the side that separates them best, and cuts the other's facing side to its length.
func meetPolygons(a, b *Shape, margin float64) touch {
	// The first one's side wins a near tie, or the choice would flicker from step to step.
	const favour = 0.0005
	side, gap := a.clearestSide(b.points[:b.count])
	otherSide, otherGap := b.clearestSide(a.points[:a.count])
	if max(gap, otherGap) > margin {
		return touch{}
	}
	sign := 1.0
	if otherGap > gap+favour {
		a, b = b, a
		side = otherSide
		sign = -1
	}
	normal := a.normals[side]
	facing := 0
	for i := range b.count {
		if dot(b.normals[i], normal) < dot(b.normals[facing], normal) {
			facing = i
		}
	}
	along := Vec{X: -normal.Y, Y: normal.X}
	from := b.points[b.next(facing)]
	to := b.points[facing]
	start := dot(from, along)
	end := dot(to, along)
	low := max(start, dot(a.points[side], along))
	high := min(end, dot(a.points[a.next(side)], along))
	if low > high || end <= start {
		return touch{}
	}
	t := touch{normal: normal.Scale(sign), count: 2}
	for i, place := range [2]float64{low, high} {
		t.points[i] = from.Lerp(to, (place-start)/(end-start))
		t.gaps[i] = dot(normal, t.points[i].Sub(a.points[side]))
	}
	if sign < 0 {
		// The two points keep their order along the contact, so each keeps its impulse.
		t.points[0], t.points[1] = t.points[1], t.points[0]
		t.gaps[0], t.gaps[1] = t.gaps[1], t.gaps[0]
	}
	return t
}
