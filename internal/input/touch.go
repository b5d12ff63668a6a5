package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// dragDistance is how far a finger must move before it drags and no longer taps, in logical pixels.
const dragDistance = 14

// finger is the first finger on the screen.
type finger struct {
	id             sdl.FingerID
	down, dragging bool
	start, place   physics.Vec
}

// handleTouch moves the paddle with a drag and fires with a tap. A tap leaves the paddle where it is.
func (c *Controls) handleTouch(e *sdl.TouchFingerEvent) {
	size := c.window.Points()
	f := &c.finger
	point := physics.V(float64(e.X)*size.X, float64(e.Y)*size.Y)
	place := c.window.ToScreen(point)
	onAButton := c.holdButton(e, place)
	if onAButton {
		return
	}
	first := f.down && e.FingerID == f.id
	switch {
	case e.Type == sdl.FINGERDOWN && !f.down:
		c.Device = Touch
		c.Touched = true
		c.TouchedAt = place
		*f = finger{id: e.FingerID, down: true, start: place, place: place}
	case e.Type == sdl.FINGERDOWN:
		// The other hand can fire while this one steers.
		c.press(Touch, keymap.Fire)
	case e.Type == sdl.FINGERMOTION && first:
		f.place = place
		f.dragging = f.dragging || place.Sub(f.start).Len() > dragDistance
		if f.dragging {
			c.point(Touch, place)
		}
	case e.Type == sdl.FINGERUP && first:
		f.down = false
		if !f.dragging {
			c.Pointer = place
			c.Clicked = true
			c.steeringOf(sourceOfPointer(Touch)).pointing = false
			c.press(Touch, keymap.Fire)
		}
	}
}
