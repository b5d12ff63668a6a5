package render

import "breakout/internal/physics"

// Inset runs draw with the whole logical screen shrunk into a box, which must have its shape.
func (c *Canvas) Inset(box physics.Box, draw func()) {
	outer := c.viewport
	camera := c.Camera
	place := c.pixelRect(box)
	c.Camera = Camera{}
	c.viewport = viewport{outer.pixels, float64(place.Dx()) / Width, vec(place.Min), place.Intersect(outer.clip)}
	draw()
	c.Camera = camera
	c.viewport = outer
}
