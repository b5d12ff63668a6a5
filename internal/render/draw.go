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
	var from patch
	if !c.software {
		// As a white sprite, it shares a draw call with the others.
		var err error
		from, err = c.cache.whitePatch()
		c.note(err)
	}
	c.put(from, c.pixelRect(box), c.paint(style))
}

func (c *Canvas) nineSlice(sprite *Sprite, box physics.Box, style Style, hollow bool) {
	const middle = 4
	paint := c.paint(style)
	from, ok := c.patchOf(spriteKey{sprite: sprite, size: c.pixelSize(sprite.Size()), look: paint.look})
	if !ok {
		return
	}
	border := c.pixelSize(vec(sprite.border()))
	for i, piece := range atlas.NineSlice(from.rect, border, c.pixelRect(box), border) {
		if !piece.From.Empty() && !piece.To.Empty() && (i != middle || !hollow) {
			from.rect = piece.From
			c.put(from, piece.To, paint)
		}
	}
}

// place draws a sprite of the given size about a centre, both in real pixels.
func (c *Canvas) place(sprite *Sprite, center physics.Vec, size image.Point, style Style) {
	scale := style.scale()
	if style.Angle != 0 || math.Abs(scale.X) != 1 || math.Abs(scale.Y) != 1 {
		c.turn(sprite, center, size, style)
		return
	}
	paint := c.paint(style)
	half := physics.V(float64(size.X)*scale.X, float64(size.Y)*scale.Y).Scale(0.5)
	from, ok := c.patchOf(spriteKey{sprite: sprite, size: size, look: paint.look})
	if ok {
		// On whole pixels an upright sprite stays sharp.
		corner := round(center.Sub(half))
		c.put(from, image.Rectangle{Min: corner, Max: corner.Add(round(half.Scale(2)))}, paint)
	}
}
