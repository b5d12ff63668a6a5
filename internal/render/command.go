package render

import (
	"image"
	"math"

	"breakout/internal/physics"
)

// drawCommand is one thing that a frame draws: a patch of a texture, or a plain fill. All is in real pixels.
type drawCommand struct {
	from  patch
	paint paint
	// bounds holds all that it covers, as far as that is in view.
	bounds image.Rectangle
	// origin is the place in the patch's texture that lies under the screen's top left corner, and perX
	// and perY are how that moves for a pixel to the right and one down.
	origin, perX, perY physics.Vec
	// corners are set for a command that is not an upright rectangle of whole pixels.
	corners quad
	// isTriangle is set for a plain fill whose last two corners are the same.
	isTriangle bool
}

// quad is four corners in pixels, clockwise from the one that shows the patch's top left.
type quad [4]physics.Vec

func upright(r image.Rectangle) quad {
	return quad{vec(r.Min), vec(image.Pt(r.Max.X, r.Min.Y)), vec(r.Max), vec(image.Pt(r.Min.X, r.Max.Y))}
}

// texel returns the place in the texture that lies under a point of the screen.
func (m *drawCommand) texel(point physics.Vec) physics.Vec {
	return m.origin.Add(m.perX.Scale(point.X)).Add(m.perY.Scale(point.Y))
}

// put adds a patch to the frame, stretched over a rectangle. One whose corners are swapped mirrors it.
func (c *Canvas) put(from patch, to image.Rectangle, p paint) {
	if to.Dx() == 0 || to.Dy() == 0 {
		return
	}
	x, perX := stretch(from.rect.Min.X, from.rect.Dx(), to.Min.X, to.Dx())
	y, perY := stretch(from.rect.Min.Y, from.rect.Dy(), to.Min.Y, to.Dy())
	c.add(drawCommand{
		from:   from,
		paint:  p,
		bounds: to.Canon(),
		origin: physics.V(x, y),
		perX:   physics.V(perX, 0),
		perY:   physics.V(0, perY),
	})
}

// stretch lays some texels over some pixels on one axis, and returns the texel under pixel 0 and
// the step for each. Stretched, it keeps half a texel from either end, so that no neighbour mixes in.
func stretch(texel, texels, pixel, pixels int) (origin, step float64) {
	first := float64(texel)
	span := float64(texels)
	if texels != max(pixels, -pixels) {
		first += 0.5
		span--
	}
	step = span / float64(pixels)
	return first - step*float64(pixel), step
}

func (c *Canvas) add(m drawCommand) {
	m.bounds = m.bounds.Intersect(c.viewport.clip)
	if m.paint.color.A > 0 && !m.bounds.Empty() {
		c.commands = append(c.commands, m)
	}
}

// fingerprint is the same for two draw commands only if they look the same.
func (m *drawCommand) fingerprint() uint64 {
	color := m.paint.color
	hash := mix(uint64(m.from.id),
		uint64(color.R)<<32|uint64(color.G)<<24|uint64(color.B)<<16|uint64(color.A)<<8|uint64(m.paint.blend))
	for _, n := range [...]int{m.bounds.Min.X, m.bounds.Min.Y, m.bounds.Max.X, m.bounds.Max.Y} {
		hash = mix(hash, uint64(n))
	}
	for _, v := range [...]physics.Vec{m.origin, m.perX, m.perY} {
		hash = mix(mix(hash, math.Float64bits(v.X)), math.Float64bits(v.Y))
	}
	for i := 0; m.isTriangle && i < len(m.corners); i++ {
		hash = mix(mix(hash, math.Float64bits(m.corners[i].X)), math.Float64bits(m.corners[i].Y))
	}
	return hash
}

func mix(hash, n uint64) uint64 {
	hash = (hash ^ n) * 0x9e3779b97f4a7c15
	return hash ^ hash>>29
}

// cut returns the part of a convex polygon that lies in a rectangle. It takes off what is beyond
// each side in turn (the Sutherland–Hodgman method), working in the two slices that it is given.
func cut(polygon, spare []physics.Vec, r image.Rectangle) []physics.Vec {
	// Each is a direction that points inwards, and how far along that the side is.
	for _, side := range [...][3]int{{1, 0, r.Min.X}, {-1, 0, -r.Max.X}, {0, 1, r.Min.Y}, {0, -1, -r.Max.Y}} {
		depth := func(p physics.Vec) float64 { return p.X*float64(side[0]) + p.Y*float64(side[1]) - float64(side[2]) }
		spare = spare[:0]
		for i, from := range polygon {
			to := polygon[(i+1)%len(polygon)]
			if depth(from) >= 0 {
				spare = append(spare, from)
			}
			if depth(from)*depth(to) < 0 {
				spare = append(spare, from.Lerp(to, depth(from)/(depth(from)-depth(to))))
			}
		}
		polygon, spare = spare, polygon
	}
	return polygon
}
