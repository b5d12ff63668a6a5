package render

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// SDL's software renderer turns and stretches raggedly, and tints slowly. So those draw commands are
// blended straight into its picture, between the ones that it draws.

// picture is the memory that the software renderer draws into, with a pixel in each number as 0xAARRGGBB.
type picture struct {
	pixels []uint32
	stride int
	bounds image.Rectangle
}

// findPicture returns it as it is now, since a resize moves it. A GPU has none, and nor has a
// display whose pixels are of another kind.
func (c *Canvas) findPicture() picture {
	if !c.software {
		return picture{}
	}
	surface, err := c.surface()
	if err != nil || surface.Data() == nil ||
		surface.Format.Format != sdl.PIXELFORMAT_RGB888 && surface.Format.Format != sdl.PIXELFORMAT_ARGB8888 {
		return picture{}
	}
	stride := int(surface.Pitch) / 4
	return picture{
		unsafe.Slice((*uint32)(surface.Data()), stride*int(surface.H)),
		stride,
		image.Rect(0, 0, int(surface.W), int(surface.H)),
	}
}

// direct reports whether draw commands can be blended straight into the picture.
func (c *Canvas) direct() bool { return c.software && c.hasPicture }

// blendCommand draws the part of a draw command that lies in a rectangle.
func (c *Canvas) blendCommand(m *drawCommand, part image.Rectangle) {
	p := &c.painter
	color := m.paint.color
	part = part.Intersect(p.picture.bounds)
	if len(p.row) < part.Dx() {
		p.row = make([]uint32, p.picture.bounds.Dx())
	}
	c.finishQueued()
	tint := uint32(color.A)<<24 | uint32(color.R)<<16 | uint32(color.G)<<8 | uint32(color.B)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		// The middle of a pixel is matched to the middles of the texels.
		start := m.texel(physics.V(float64(part.Min.X)+0.5, float64(y)+0.5)).Sub(physics.V(0.5, 0.5))
		skipped, colors := m.from.texels.SampleRow(p.row[:part.Dx()], start, m.perX)
		under := p.picture.pixels[y*p.picture.stride+part.Min.X+skipped:]
		atlas.TintRow(colors, tint)
		switch m.paint.blend {
		case Add:
			atlas.AddRow(under, colors)
		case Multiply:
			atlas.MultiplyRow(under, colors)
		default:
			atlas.CoverRow(under, colors)
		}
	}
}

// finishQueued has SDL draw what is still waiting, which may lie under what is drawn directly.
func (c *Canvas) finishQueued() {
	c.note(c.batch.flush())
	if c.painter.callsDrawn != c.batch.calls {
		c.note(c.renderer.Flush())
		c.painter.callsDrawn = c.batch.calls
	}
}
