package editor

import (
	"breakout/internal/physics"
	"breakout/internal/render"
)

// fieldBox is where the level is on the screen.
var fieldBox = physics.Box{Min: physics.V(0, 72), Max: physics.V(966, 548)}

// The ground is never higher on the screen than highestGround. The zoom is in pixels a metre.
const highestGround, leastZoom, mostZoom = 524, 4, 160

// camera says where the level's origin is on the screen, and how large a metre is.
type camera struct {
	origin physics.Vec
	zoom   float64
}

func (c camera) toScreen(point physics.Vec) physics.Vec {
	return c.origin.Add(physics.V(point.X, -point.Y).Scale(c.zoom))
}

func (c camera) toLevel(place physics.Vec) physics.Vec {
	offset := place.Sub(c.origin).Scale(1 / c.zoom)
	return physics.V(offset.X, -offset.Y)
}

// pan moves the picture by some pixels.
func (c *camera) pan(pixels physics.Vec) {
	c.origin = c.origin.Add(pixels)
	c.origin.Y = max(c.origin.Y, highestGround)
}

// zoomAbout zooms by a factor, and keeps a point of the level where it is on the screen.
func (c *camera) zoomAbout(point physics.Vec, factor float64) {
	before := c.toScreen(point)
	c.zoom = physics.Clamp(c.zoom*factor, leastZoom, mostZoom)
	c.pan(before.Sub(c.toScreen(point)))
}

// lens maps the field of the stage that is shown to the screen.
func (e *Editor) lens() render.Lens {
	return render.Lens{Zoom: e.camera.zoom, Shift: e.camera.toScreen(e.stage.ToLevel(physics.Vec{}))}
}

// fitCamera shows the whole level, and at least as far as is easy to hit.
func (e *Editor) fitCamera() {
	all := physics.Box{Min: physics.V(-4.5, 0), Max: physics.V(18, 8)}
	all = all.With(e.stage.ToLevel(e.stage.Built.Min)).With(e.stage.ToLevel(e.stage.Built.Max))
	all = all.Grow(physics.V(0.5, 0.5))
	zoom := min(fieldBox.Size().X/all.Size().X, (highestGround-fieldBox.Min.Y)/all.Max.Y)
	e.camera.zoom = max(zoom, leastZoom)
	e.camera.origin = physics.V(fieldBox.Min.X-all.Min.X*e.camera.zoom, highestGround)
}

// keepInView pans so that a point of the level shows.
func (e *Editor) keepInView(point physics.Vec) {
	place := e.camera.toScreen(point)
	e.camera.pan(fieldBox.Grow(physics.V(-20, -20)).Nearest(place).Sub(place))
}
