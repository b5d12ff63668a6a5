package physics

// Box is an upright rectangle: an axis-aligned bounding box, or AABB.
type Box struct{ Min, Max Vec }

// BoxRound returns the smallest box that holds some points, of which there must be one.
func BoxRound(points []Vec) Box {
	box := Box{Min: points[0], Max: points[0]}
	for _, point := range points {
		box = box.With(point)
	}
	return box
}

// BoxAt returns the box with the given centre and size.
func BoxAt(center, size Vec) Box {
	return Box{center, center}.Grow(size.Scale(0.5))
}

// Center returns the middle of the box.
func (b Box) Center() Vec { return b.Min.Add(b.Max).Scale(0.5) }

// Size returns the width and height.
func (b Box) Size() Vec { return b.Max.Sub(b.Min) }

// Grow returns the box with each side moved outwards by margin.
func (b Box) Grow(margin Vec) Box { return Box{b.Min.Sub(margin), b.Max.Add(margin)} }

// Move returns the box shifted by offset.
func (b Box) Move(offset Vec) Box { return Box{b.Min.Add(offset), b.Max.Add(offset)} }

// With returns the smallest box that holds this one and a point.
func (b Box) With(p Vec) Box {
	return Box{Vec{min(b.Min.X, p.X), min(b.Min.Y, p.Y)}, Vec{max(b.Max.X, p.X), max(b.Max.Y, p.Y)}}
}

// Contains reports whether a point lies in the box or on its edge.
func (b Box) Contains(p Vec) bool {
	return p.X >= b.Min.X && p.X <= b.Max.X && p.Y >= b.Min.Y && p.Y <= b.Max.Y
}

// Overlaps reports whether two boxes share more than an edge.
func (b Box) Overlaps(c Box) bool {
	return b.Min.X+skin < c.Max.X && c.Min.X+skin < b.Max.X && b.Min.Y+skin < c.Max.Y && c.Min.Y+skin < b.Max.Y
}

// Nearest returns the point in the box that is closest to p.
func (b Box) Nearest(p Vec) Vec {
	return Vec{Clamp(p.X, b.Min.X, b.Max.X), Clamp(p.Y, b.Min.Y, b.Max.Y)}
}
