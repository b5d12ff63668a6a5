package input

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

func (c *Controls) mousePlace(x, y int32) physics.Vec {
	return c.window.ToScreen(physics.V(float64(x), float64(y)))
}

func (c *Controls) handleMotion(e *sdl.MouseMotionEvent) {
	if c.movedByHand(e) {
		c.point(Mouse, c.gearing.pointerAt(c.mousePlace(e.X, e.Y)))
	}
}

// movedByHand tells the player's motions from the others, which have no length: those of a window
// that opens under the cursor, and of our moving the cursor to a pivot. But SDL also gives no length
// to the first real motion after that.
func (c *Controls) movedByHand(e *sdl.MouseMotionEvent) bool {
	if e.XRel != 0 || e.YRel != 0 {
		return true
	}
	confined := c.gearing.field != physics.Box{}
	return confined && image.Pt(int(e.X), int(e.Y)) != c.window.ToPoints(c.gearing.pivot)
}

func (c *Controls) handleMouseButton(e *sdl.MouseButtonEvent) {
	if int(e.Button) >= len(c.mouse) {
		return
	}
	c.mouse[e.Button] = e.State == sdl.PRESSED
	isHold := false
	if e.Button == sdl.BUTTON_RIGHT {
		isHold = c.holdRight(c.mouse[e.Button])
	}
	if !c.mouse[e.Button] || isHold {
		return
	}
	switch e.Button {
	case sdl.BUTTON_LEFT:
		c.Clicked = true
		c.Pointer = c.gearing.pointerAt(c.mousePlace(e.X, e.Y))
		c.steeringOf(sourceOfPointer(Mouse)).pointer = c.Pointer
		c.Touched = true
		c.TouchedAt = c.Pointer
		c.press(Mouse, keymap.Fire)
	case sdl.BUTTON_RIGHT:
		c.RightClicked = true
		c.TouchedAt = c.mousePlace(e.X, e.Y)
		c.press(Mouse, keymap.Pause)
		c.press(Mouse, keymap.Back)
	}
}
