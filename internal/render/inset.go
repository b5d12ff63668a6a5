package render

import "breakout/internal/physics"

// Inset runs draw with the whole logical screen shrunk into a box, which must have its shape.
func (c *Canvas) Inset(box physics.Box, draw func()) {
	outer, camera, place := c.viewport, c.Camera, c.pixelRect(box)
	c.Camera = Camera{}
	c.look(viewport{outer.pixels, float64(place.Dx()) / Width, *sdlRect(place)})
	draw()
	c.Camera = camera
	c.look(outer)
}

func (c *Canvas) look(through viewport) {
	c.note(c.batch.flush())
	c.viewport = through
	c.note(c.renderer.SetClipRect(&c.viewport.clip))
}

// Warm prepares a sprite at its own size, so that its first frame need not.
func (c *Canvas) Warm(sprite *Sprite) {
	c.patchOf(spriteKey{sprite: sprite, size: c.pixelSize(sprite.Size())})
}
