package render

import (
	"image"
	"math"

	"breakout/internal/physics"
)

// Triangle covers a triangle with an opaque colour. Its edges are ragged, so lay a sprite along those
// that show.
func (c *Canvas) Triangle(corners [3]physics.Vec, color Color) {
	m := drawCommand{paint: c.paint(Style{Tint: color}), isTriangle: true}
	for i := range m.corners {
		m.corners[i] = c.toPixels(corners[min(i, 2)])
	}
	bounds := physics.Box{Min: m.corners[0], Max: m.corners[0]}.With(m.corners[1]).With(m.corners[2])
	m.bounds = image.Rectangle{Min: round(bounds.Min), Max: round(bounds.Max)}
	if !c.software {
		// As a white sprite, it shares a draw call with the others.
		var err error
		m.from, err = c.cache.whitePatch()
		c.note(err)
		m.origin = vec(m.from.rect.Min.Add(m.from.rect.Max)).Scale(0.5)
	}
	c.add(m)
}

// triangleRow returns the pixels that a triangle covers in a row of a rectangle, and the x at which they begin.
func (p *painter) triangleRow(m *drawCommand, part image.Rectangle, y int) (x int, colors []uint32) {
	left, right := m.corners.spanAt(float64(y) + 0.5)
	first := int(physics.Clamp(math.Round(left), float64(part.Min.X), float64(part.Max.X)))
	end := int(physics.Clamp(math.Round(right), float64(first), float64(part.Max.X)))
	return first, p.white[:end-first]
}

// spanAt returns where a level line enters and leaves the quad. If it misses, left is past right.
func (q quad) spanAt(y float64) (left, right float64) {
	left = math.Inf(1)
	right = math.Inf(-1)
	for i, from := range q {
		to := q[(i+1)%len(q)]
		// Two triangles that share a side must get the same numbers from it.
		if from.Y > to.Y {
			from, to = to, from
		}
		if from.Y <= y && y < to.Y {
			x := from.Lerp(to, (y-from.Y)/(to.Y-from.Y)).X
			left = min(left, x)
			right = max(right, x)
		}
	}
	return left, right
}
