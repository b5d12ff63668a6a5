package render

import (
	"image"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// tileSide is the size of the pieces in which a sprite is turned for the software renderer. One
// stays in the processor's cache from being made to being drawn.
const tileSide = 256

// painter is scratch space for sending marks to SDL.
type painter struct {
	tile           []uint32
	tileRect       sdl.Rect
	polygon, spare [12]physics.Vec
	// kept is set while the picture that lasts from frame to frame is up to date.
	kept bool
}

// paintFrame draws what has changed since the last frame. The software renderer keeps its picture
// by itself. A GPU does not, so there the picture is kept in a texture and copied to the window.
func (c *Canvas) paintFrame() {
	// Past this share of the picture, drawing it all is cheaper than the copy.
	const mostKept = 0.7
	c.damage.compare(c.marks)
	whole := [...]image.Rectangle{{Max: c.viewport.pixels}}
	var keep patch
	if !c.software && c.damage.share <= mostKept {
		keep = c.cache.keptPicture(c.viewport.pixels)
	}
	parts, wasKept := c.damage.changed, c.painter.kept
	if c.painter.kept = c.software || keep.texture != nil; !wasKept || !c.painter.kept || c.damage.share > mostKept {
		parts = whole[:]
	}
	if keep.texture == nil {
		c.paintParts(parts)
		return
	}
	if len(parts) > 0 {
		c.note(c.renderer.SetRenderTarget(keep.texture))
		c.paintParts(parts)
		c.note(c.renderer.SetRenderTarget(nil))
	}
	c.paintMark(&mark{from: keep, paint: paint{color: opaqueWhite, blend: replace}, perX: physics.V(1, 0), perY: physics.V(0, 1)}, whole[0])
	c.note(c.batch.flush())
}

var opaqueWhite = sdl.Color{R: 255, G: 255, B: 255, A: 255}

func (c *Canvas) paintParts(parts []image.Rectangle) {
	for i := range c.marks {
		for _, part := range parts {
			if m := &c.marks[i]; m.bounds.Overlaps(part) {
				c.paintMark(m, m.bounds.Intersect(part))
			}
		}
	}
	c.note(c.batch.flush())
}

// paintMark draws the part of a mark that lies in a rectangle.
func (c *Canvas) paintMark(m *mark, part image.Rectangle) {
	p := &c.painter
	switch box := upright(part); {
	case m.from.texels != nil:
		c.warp(m, part)
	case m.corners == quad{}:
		c.note(c.batch.add(m, append(p.polygon[:0], box[:]...)))
	default:
		c.note(c.batch.add(m, cut(append(p.polygon[:0], m.corners[:]...), p.spare[:0], part)))
	}
}

// warp turns and stretches for the software renderer, which would do that raggedly and slowly.
func (c *Canvas) warp(m *mark, to image.Rectangle) {
	p := &c.painter
	texture, err := c.cache.tileTexture()
	if c.note(err); p.tile == nil {
		p.tile = make([]uint32, tileSide*tileSide)
	}
	for y := to.Min.Y; y < to.Max.Y && err == nil; y += tileSide {
		for x := to.Min.X; x < to.Max.X; x += tileSide {
			place := image.Rect(x, y, x+tileSide, y+tileSide).Intersect(to)
			size := place.Size()
			for row := range size.Y {
				// The middle of a pixel is matched to the middles of the texels.
				start := m.texel(physics.V(float64(x)+0.5, float64(y+row)+0.5)).Sub(physics.V(0.5, 0.5))
				m.from.texels.SampleRow(p.tile[row*size.X:][:size.X], start, m.perX)
			}
			// What still waits to be drawn from the texture must go out before that changes.
			c.note(c.batch.flush())
			p.tileRect = sdl.Rect{W: int32(size.X), H: int32(size.Y)}
			c.note(texture.Update(&p.tileRect, unsafe.Pointer(&p.tile[0]), 4*size.X))
			piece, box := mark{paint: m.paint, origin: vec(place.Min).Scale(-1), perX: physics.V(1, 0), perY: physics.V(0, 1)}, upright(place)
			piece.from = patch{texture: texture, textureSize: image.Pt(tileSide, tileSide)}
			c.note(c.batch.add(&piece, append(p.polygon[:0], box[:]...)))
		}
	}
}
