package render

import (
	"image"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// SDL's software renderer turns and stretches raggedly, and blends slowly. So we blend all draw commands
// straight into its picture, and it only shows that.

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

// blendCommand draws the part of a draw command that lies in a rectangle, a row at a time.
func (p *painter) blendCommand(m *drawCommand, part image.Rectangle) {
	part = part.Intersect(p.picture.bounds)
	blend := m.paint.rowBlend()
	tint := m.paint.tint()
	shift, isAligned := m.alignment()
	for y := part.Min.Y; y < part.Max.Y; y++ {
		x := part.Min.X
		var colors []uint32
		switch {
		case m.isTriangle:
			x, colors = p.triangleRow(m, part, y)
		case m.from.texels == nil:
			colors = p.white[:part.Dx()]
		case isAligned:
			colors = m.from.texels.Row(image.Pt(x, y).Add(shift), part.Dx())
		default:
			x, colors = p.sampledRow(m, part, y)
		}
		blend(p.picture.pixels[y*p.picture.stride+x:], colors, tint)
	}
}

// sampledRow returns the colours of a turned or stretched draw command in a row, and the x at which they begin.
func (p *painter) sampledRow(m *drawCommand, part image.Rectangle, y int) (x int, colors []uint32) {
	// The middle of a pixel is matched to the middles of the texels.
	start := m.texel(physics.V(float64(part.Min.X)+0.5, float64(y)+0.5)).Sub(physics.V(0.5, 0.5))
	skipped, colors := m.from.texels.SampleRow(p.row[:part.Dx()], start, m.perX)
	return part.Min.X + skipped, colors
}

// usePicture makes the painter ready to blend into a picture.
func (p *painter) usePicture(picture picture) {
	p.picture = picture
	width := picture.bounds.Dx()
	if len(p.row) < width {
		p.row = make([]uint32, width)
		p.white = slices.Repeat([]uint32{atlas.NoTint}, width)
	}
}

// alignment reports whether a draw command lies on the screen texel for pixel. Adding shift to a pixel then gives
// its texel.
func (m *drawCommand) alignment() (shift image.Point, isAligned bool) {
	shift = round(m.origin)
	return shift, m.corners == quad{} && m.perX == physics.V(1, 0) && m.perY == physics.V(0, 1) &&
		m.origin == vec(shift)
}

func (p paint) tint() uint32 {
	return uint32(p.color.A)<<24 | uint32(p.color.R)<<16 | uint32(p.color.G)<<8 | uint32(p.color.B)
}

func (p paint) rowBlend() atlas.RowBlend {
	switch {
	case p.blend == Add:
		return atlas.AddRow
	case p.blend == Multiply:
		return atlas.MultiplyRow
	case p.blend == replace && p.color == opaqueWhite:
		return copyRow
	}
	return atlas.CoverRow
}

func copyRow(under, row []uint32, _ uint32) { copy(under, row) }
