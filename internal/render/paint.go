package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// painter is scratch space for painting draw commands.
type painter struct {
	polygon, spare [12]physics.Vec
	picture        picture
	// row is for a sprite's colours, and white is a row that a tint turns into a fill.
	row, white []uint32
	// kept is set while the picture that lasts from frame to frame is up to date.
	kept bool
}

// paintFrame draws what has changed since the last frame. The software renderer keeps its picture
// by itself. A GPU does not, so there the picture is kept in a texture and copied to the window.
func (c *Canvas) paintFrame() {
	// Past this share of the picture, drawing it all is cheaper than the copy.
	const mostKept = 0.7
	c.damage.compare(c.commands)
	c.painter.usePicture(c.findPicture())
	whole := [...]image.Rectangle{{Max: c.viewport.pixels}}
	var keep patch
	if !c.software && c.damage.share <= mostKept {
		keep = c.cache.keptPicture(c.viewport.pixels)
	}
	parts := c.damage.changed
	wasKept := c.painter.kept
	c.painter.kept = c.software || keep.texture != nil
	if !wasKept || !c.painter.kept || c.damage.share > mostKept {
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
	c.paintCommand(&drawCommand{
		from:  keep,
		paint: paint{color: opaqueWhite, blend: replace},
		perX:  physics.V(1, 0),
		perY:  physics.V(0, 1),
	}, whole[0])
	c.note(c.batch.flush())
}

var opaqueWhite = sdl.Color{R: 255, G: 255, B: 255, A: 255}

// paintParts draws what lies in some rectangles, which come in the order of their tops.
func (c *Canvas) paintParts(parts []image.Rectangle) {
	for i := range c.commands {
		m := &c.commands[i]
		for _, part := range parts {
			isAbove := part.Max.Y <= m.bounds.Min.Y
			isBelow := part.Min.Y >= m.bounds.Max.Y
			if isBelow {
				// So are all the parts that follow.
				break
			}
			if !isAbove && m.bounds.Overlaps(part) {
				c.paintCommand(m, m.bounds.Intersect(part))
			}
		}
	}
	c.note(c.batch.flush())
}

// paintCommand draws the part of a draw command that lies in a rectangle.
func (c *Canvas) paintCommand(m *drawCommand, part image.Rectangle) {
	p := &c.painter
	box := upright(part)
	switch {
	case c.direct():
		p.blendCommand(m, part)
	case m.corners == quad{}:
		c.note(c.batch.add(m, append(p.polygon[:0], box[:]...)))
	default:
		c.note(c.batch.add(m, cut(append(p.polygon[:0], m.corners[:]...), p.spare[:0], part)))
	}
}
