package input

import (
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

func (c *Controls) mousePlace(x, y int32) physics.Vec {
	return c.window.ToScreen(physics.V(float64(x), float64(y)))
}

func (c *Controls) handleMotion(e *sdl.MouseMotionEvent) {
	switch {
	// A window that opens under a resting mouse gets a motion of no length.
	case e.XRel == 0 && e.YRel == 0:
	case c.pen == physics.Box{}:
		c.point(Mouse, c.mousePlace(e.X, e.Y))
	default:
		motion := c.mousePlace(e.XRel, e.YRel).Sub(c.mousePlace(0, 0))
		c.point(Mouse, c.pen.Nearest(c.Pointer.Add(motion.Scale(c.sensitivity))))
	}
}

func (c *Controls) handleMouseButton(e *sdl.MouseButtonEvent) {
	if int(e.Button) >= len(c.mouse) {
		return
	}
	if c.mouse[e.Button] = e.State == sdl.PRESSED; !c.mouse[e.Button] {
		return
	}
	switch e.Button {
	case sdl.BUTTON_LEFT:
		if c.Clicked = true; c.pen == (physics.Box{}) {
			c.Pointer = c.mousePlace(e.X, e.Y)
		}
		c.Touched, c.TouchedAt = true, c.Pointer
		c.press(Mouse, keymap.Fire)
	case sdl.BUTTON_RIGHT:
		c.RightClicked, c.TouchedAt = true, c.mousePlace(e.X, e.Y)
		c.press(Mouse, keymap.Pause)
		c.press(Mouse, keymap.Back)
	}
}
