package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// unseated is the seat of each source that nobody has joined with. No game has so many seats.
const unseated = game.MostSeats

// Seating says which source plays in which seat. In the zero value, every source is in seat 0.
type Seating struct {
	// Sources has the source of each seat that a person has joined.
	Sources [game.MostSeats]Source
	// Sole is the seat that has every source, while nobody has joined.
	Sole int
}

// SeatOf returns the seat that a source has joined, or -1.
func (s *Seating) SeatOf(source Source) int { return slices.Index(s.Sources[:], source) }

func (s *Seating) splitsKeyboard() bool {
	return s.SeatOf(Source{Kind: LeftKeys}) >= 0 && s.SeatOf(Source{Kind: RightKeys}) >= 0
}

// playsIn returns the seat that a source steers. One player at the keyboard has all of it.
func (s *Seating) playsIn(source Source) int {
	if s.Sources == [game.MostSeats]Source{} {
		return s.Sole
	}
	seat := s.SeatOf(source)
	if seat < 0 && (source.Kind == LeftKeys || source.Kind == RightKeys) {
		seat = max(s.SeatOf(Source{Kind: LeftKeys}), s.SeatOf(Source{Kind: RightKeys}))
	}
	if seat < 0 {
		return unseated
	}
	return seat
}

// reseat gives a controller that has been plugged in the seat of one that is missing. Of several such
// seats, it gets one that had the same model.
func (c *Controls) reseat(plugged Source) {
	sources := c.Seating.Sources[:]
	seat := slices.IndexFunc(sources, func(s Source) bool { return !c.IsPluggedIn(s) && s.model == plugged.model })
	if seat < 0 {
		seat = slices.IndexFunc(sources, func(s Source) bool { return !c.IsPluggedIn(s) })
	}
	if seat >= 0 {
		sources[seat] = plugged
	}
}

func (c *Controls) steeringOf(source Source) *steering { return &c.steering[c.Seating.playsIn(source)] }

// MouseSeat returns the seat that the mouse plays in, or the first if it has none.
func (c *Controls) MouseSeat() int {
	return max(c.Seating.SeatOf(Source{Kind: MouseSource}), c.Seating.Sole)
}

// Seat is the sources of one player.
type Seat struct {
	controls *Controls
	// Number counts from 0.
	Number int
}

// Seat returns a seat by its number.
func (c *Controls) Seat(number int) Seat { return Seat{c, number} }

func (s Seat) has(source Source) bool { return s.controls.Seating.playsIn(source) == s.Number }

// Has reports whether the mouse or the touch screen is the seat's.
func (s Seat) Has(pointer Device) bool { return s.has(sourceOfPointer(pointer)) }

// Pressed reports whether one of the seat's keys or buttons for the action went down in this frame.
func (s Seat) Pressed(action keymap.Action) bool {
	return slices.Contains(s.controls.steering[s.Number].pressed, action)
}

// Held reports whether one of the seat's keys or buttons for the action is down.
func (s Seat) Held(action keymap.Action) bool {
	c := s.controls
	b := c.bindings[action]
	for i := range c.pads {
		isDown := func(button sdl.GameControllerButton) bool { return c.pads[i].buttons[button] }
		if slices.ContainsFunc(b.buttons, isDown) && s.has(c.pads[i].source) {
			return true
		}
	}
	isDown := func(key sdl.Scancode) bool { return c.keys[key] && s.has(sourceOfKey(key)) }
	byKey := slices.ContainsFunc(b.keys, isDown) || slices.ContainsFunc(c.extraKeys(action), isDown)
	byMouse := action == keymap.Fire && c.mouse[sdl.BUTTON_LEFT] ||
		action == keymap.Rewind && c.mouse[sdl.BUTTON_MIDDLE]
	return byKey || byMouse && s.Has(Mouse)
}

// extraKeys returns the keys that an action has beside its bindings.
func (c *Controls) extraKeys(action keymap.Action) []sdl.Scancode {
	if !c.Seating.splitsKeyboard() {
		return nil
	}
	return halfKeys[action]
}

// stick returns the tilt of the seat's left sticks together, from -1 to 1 on each axis.
func (s Seat) stick() physics.Vec {
	var sum physics.Vec
	for _, p := range s.controls.pads {
		if s.has(p.source) {
			sum = sum.Add(physics.V(p.tilt[0], p.tilt[1]))
		}
	}
	return physics.V(physics.Clamp(sum.X, -1, 1), physics.Clamp(sum.Y, -1, 1))
}
