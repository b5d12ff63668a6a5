package render

import (
	"image"
	"math"

	"breakout/internal/physics"
	"breakout/internal/render/atlas"
)

// Draw draws a sprite at its own size, centred on a point.
func (c *Canvas) Draw(sprite *Sprite, center physics.Vec, style Style) {
	c.place(sprite, c.toPixels(center), c.pixelSize(sprite.Size()), style)
}

// Fit draws a sprite so that it fills a box, with its borders kept as a nine-slice's are. It is
// sharp and costs one quad, but every new size is prepared and kept: use it for sizes that last.
func (c *Canvas) Fit(sprite *Sprite, box physics.Box, style Style) {
	if sprite.atlas.opaque && style.Fade == 0 {
		style.Blend = replace
	}
	to := c.pixelRect(box)
	c.place(sprite, vec(to.Min.Add(to.Max)).Scale(0.5), to.Size(), style)
}

// NineSlice stretches a sprite over a box while its borders keep their size. Use it for panels,
// and for sizes that keep changing. It takes no notice of the style's angle and scale.
func (c *Canvas) NineSlice(sprite *Sprite, box physics.Box, style Style) {
	c.nineSlice(sprite, box, style, false)
}

// Frame is NineSlice without the middle, for a sprite that is hollow.
func (c *Canvas) Frame(sprite *Sprite, box physics.Box, style Style) {
	c.nineSlice(sprite, box, style, true)
}

// Fill covers a box with the style's tint.
func (c *Canvas) Fill(box physics.Box, style Style) {
	c.note(c.batch.add(patch{}, upright(c.pixelRect(box)), c.paint(style)))
}

func (c *Canvas) nineSlice(sprite *Sprite, box physics.Box, style Style, hollow bool) {
	const middle = 4
	paint := c.paint(style)
	from, ok := c.patchOf(sprite, c.pixelSize(sprite.Size()), paint.look)
	if !ok {
		return
	}
	border := c.pixelSize(vec(sprite.border()))
	for i, piece := range atlas.NineSlice(from.rect, border, c.pixelRect(box), border) {
		if !piece.From.Empty() && !piece.To.Empty() && (i != middle || !hollow) {
			from.rect = piece.From
			c.note(c.batch.add(from, upright(piece.To), paint))
		}
	}
}

// place draws a sprite of the given size about a centre, both in real pixels.
func (c *Canvas) place(sprite *Sprite, center physics.Vec, size image.Point, style Style) {
	paint := c.paint(style)
	from, ok := c.patchOf(sprite, size, paint.look)
	if !ok {
		return
	}
	half := vec(size).Scale(0.5)
	if style.Scale != (physics.Vec{}) {
		half = physics.V(half.X*style.Scale.X, half.Y*style.Scale.Y)
	}
	var to quad
	if style.Angle == 0 {
		// On whole pixels an upright sprite stays sharp.
		corner := round(center.Sub(half))
		to = upright(image.Rectangle{Min: corner, Max: corner.Add(round(half.Scale(2)))})
	} else {
		sin, cos := math.Sincos(style.Angle)
		across, down := physics.V(cos, sin).Scale(half.X), physics.V(-sin, cos).Scale(half.Y)
		top, bottom := center.Sub(down), center.Add(down)
		to = quad{top.Sub(across), top.Add(across), bottom.Add(across), bottom.Sub(across)}
	}
	c.note(c.batch.add(from, to, paint))
}
