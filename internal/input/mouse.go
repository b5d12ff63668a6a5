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
	// A motion of no length comes when a window opens under the cursor, or when we move the cursor.
	if e.XRel != 0 || e.YRel != 0 {
		c.point(Mouse, c.gearing.pointerAt(c.mousePlace(e.X, e.Y)))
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
		c.Clicked = true
		c.Pointer = c.gearing.pointerAt(c.mousePlace(e.X, e.Y))
		c.Touched, c.TouchedAt = true, c.Pointer
		c.press(Mouse, keymap.Fire)
	case sdl.BUTTON_RIGHT:
		c.RightClicked, c.TouchedAt = true, c.mousePlace(e.X, e.Y)
		c.press(Mouse, keymap.Pause)
		c.press(Mouse, keymap.Back)
	}
}
