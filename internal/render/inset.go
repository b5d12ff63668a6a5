package render

import "breakout/internal/physics"

// Inset runs draw with the whole logical screen shrunk into a box, which must have its shape.
func (c *Canvas) Inset(box physics.Box, draw func()) {
	outer := c.viewport
	camera := c.Camera
	place := c.pixelRect(box)
	c.Camera = Camera{}
	c.viewport = viewport{outer.pixels, float64(place.Dx()) / Width, vec(place.Min), place.Intersect(outer.clip)}
	panes := len(c.panes)
	proofreader := c.Proofreader
	c.Proofreader = nil
	c.Pane(Screen)
	draw()
	c.panes = c.panes[:panes]
	c.Proofreader = proofreader
	c.Camera = camera
	c.viewport = outer
}
