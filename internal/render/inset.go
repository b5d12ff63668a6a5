package render

import "breakout/internal/physics"

// Inset runs draw with the whole logical screen shrunk into a box, which must have its shape.
func (c *Canvas) Inset(box physics.Box, draw func()) {
	outer, camera, place := c.viewport, c.Camera, c.pixelRect(box)
	c.Camera, c.viewport = Camera{}, viewport{outer.pixels, float64(place.Dx()) / Width, vec(place.Min), place.Intersect(outer.clip)}
	draw()
	c.Camera, c.viewport = camera, outer
}

// ExpectManySprites gives a GPU larger pages from the next frame on, so that the sprites still share one.
func (c *Canvas) ExpectManySprites() { c.cache.wantsRoom = !c.software && c.cache.doubled == 0 }

// Warm prepares a sprite at its own size, so that its first frame need not.
func (c *Canvas) Warm(sprite *Sprite) {
	c.patchOf(spriteKey{sprite: sprite, size: c.pixelSize(sprite.Size())})
}
