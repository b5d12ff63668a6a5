package input

import (
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// A game may need buttons that are held, for a player who has only a mouse or only a touch screen.

// longestClick is the longest press of a mouse button that is still a click and not a hold.
const longestClick = 200 * time.Millisecond

// holds is what a game has asked for, and the state of those presses.
type holds struct {
	// wanted is set by WantHolds in one frame, and active is then set for the events of the next.
	wanted, active bool
	buttons        []physics.Box
	// rightSince is when the right button went down, if it did so as a possible hold.
	rightSince  time.Duration
	rightIsHold bool
	// fingers are the fingers that went down on one of the buttons.
	fingers []finger
}

// WantHolds must be called in each frame in which a game listens for holds. The right mouse button then
// pauses only at a short click, and a finger on one of the buttons neither steers nor fires.
func (c *Controls) WantHolds(buttons []physics.Box) {
	c.holds.wanted = true
	c.holds.buttons = buttons
}

// LeftHeld reports whether the left mouse button has been down for longer than a click.
func (c *Controls) LeftHeld() bool {
	return c.mouse[sdl.BUTTON_LEFT] && c.SincePress(keymap.Fire) > longestClick/2
}

// FingerOn reports whether a finger is holding one of the buttons that WantHolds was given.
func (c *Controls) FingerOn(button physics.Box) bool {
	return slices.ContainsFunc(c.holds.fingers, func(f finger) bool { return button.Contains(f.start) })
}

// holdRight takes a press or a release of the right button, and reports whether that was part of a hold.
func (c *Controls) holdRight(down bool) bool {
	h := &c.holds
	if down {
		h.rightSince = c.clock
		h.rightIsHold = h.active
		return h.rightIsHold
	}
	if h.rightIsHold && h.active && c.clock-h.rightSince < longestClick {
		c.press(Mouse, keymap.Pause)
	}
	return h.rightIsHold
}

// holdButton takes a finger's event, and reports whether that finger is on a button.
func (c *Controls) holdButton(e *sdl.TouchFingerEvent, place physics.Vec) bool {
	h := &c.holds
	fingerIndex := slices.IndexFunc(h.fingers, func(f finger) bool { return f.id == e.FingerID })
	onAButton := slices.ContainsFunc(h.buttons, func(button physics.Box) bool { return button.Contains(place) })
	switch {
	case e.Type == sdl.FINGERDOWN && h.active && onAButton:
		c.Device = Touch
		h.fingers = append(h.fingers, finger{id: e.FingerID, start: place})
		return true
	case e.Type == sdl.FINGERUP && fingerIndex >= 0:
		h.fingers = slices.Delete(h.fingers, fingerIndex, fingerIndex+1)
	}
	return fingerIndex >= 0
}
