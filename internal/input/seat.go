package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// Seat is the devices of one player, where several play at once. Until Join is called, every device
// is in seat 0.
type Seat struct {
	controls *Controls
	number   int
}

// Seat returns a seat by its number, from 0.
func (c *Controls) Seat(number int) Seat { return Seat{c, number} }

// Join moves the device that was pressed last into a seat.
func (c *Controls) Join(seat int) {
	pad := c.padAt(c.lastPad)
	switch {
	case c.Device == Keyboard:
		c.seats[Keyboard] = seat
	case c.Device != Controller:
		// The mouse and a finger move the same pointer.
		c.seats[Mouse] = seat
		c.seats[Touch] = seat
	case pad >= 0:
		c.pads[pad].seat = seat
	}
}

// lastUsedSeat returns the seat of the device that was pressed last.
func (c *Controls) lastUsedSeat() int {
	if c.Device == Controller {
		return c.pads[c.padAt(c.lastPad)].seat
	}
	return c.seats[c.Device]
}

// Held reports whether a key or button of the action is down on one of the seat's devices.
func (s Seat) Held(action keymap.Action) bool {
	c := s.controls
	b := c.bindings[action]
	for i := range c.pads {
		isDown := func(button sdl.GameControllerButton) bool { return c.pads[i].buttons[button] }
		if c.pads[i].seat == s.number && slices.ContainsFunc(b.buttons, isDown) {
			return true
		}
	}
	byKey := slices.ContainsFunc(b.keys, func(key sdl.Scancode) bool { return c.keys[key] })
	byMouse := action == keymap.Fire && c.mouse[sdl.BUTTON_LEFT] ||
		action == keymap.Rewind && c.mouse[sdl.BUTTON_MIDDLE]
	return byKey && c.seats[Keyboard] == s.number || byMouse && c.seats[Mouse] == s.number
}

// stick returns the tilt of the seat's left sticks together, from -1 to 1 on each axis.
func (s Seat) stick() physics.Vec {
	var sum physics.Vec
	for _, p := range s.controls.pads {
		if p.seat == s.number {
			sum = sum.Add(physics.V(p.tilt[0], p.tilt[1]))
		}
	}
	return physics.V(physics.Clamp(sum.X, -1, 1), physics.Clamp(sum.Y, -1, 1))
}
