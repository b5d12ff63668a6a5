package render

import "breakout/internal/physics"

// Inset runs draw with the whole logical screen shrunk into a box, which must have its shape.
func (c *Canvas) Inset(box physics.Box, draw func()) {
	outer, camera, place := c.viewport, c.Camera, c.pixelRect(box)
	c.Camera, c.viewport = Camera{}, viewport{outer.pixels, float64(place.Dx()) / Width, vec(place.Min), place.Intersect(outer.clip)}
	draw()
	c.Camera, c.viewport = camera, outer
}
