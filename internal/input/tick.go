package input

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// A key starts the paddle at part of its speed, so that a tap makes a fine correction.
const (
	keyStart       = 0.45
	keyRampSeconds = 0.1
)

// steering is what carries over from frames to ticks.
type steering struct {
	// waiting holds each press until a tick has seen it.
	waiting []keymap.Action
	// pressed has the presses of this frame.
	pressed []keymap.Action
	// pointing is set while a pointer has the paddle, and not keys or a stick. pointer is its place.
	pointing bool
	pointer  physics.Vec
	// latest is Left or Right. With both held, it wins.
	latest keymap.Action
	// ramp is how far a held key has brought the paddle up to speed, from 0 to 1.
	ramp float64
	// stale is set while Fire is still down from a menu.
	stale bool
}

func (s *steering) isWaiting(action keymap.Action) bool { return slices.Contains(s.waiting, action) }

func (s *steering) press(action keymap.Action) {
	s.pressed = append(s.pressed, action)
	if !s.isWaiting(action) {
		s.waiting = append(s.waiting, action)
	}
	switch action {
	case keymap.Left, keymap.Right:
		s.latest = action
		s.ramp = 0
		s.pointing = false
	case keymap.Up, keymap.Down:
		s.pointing = false
	case keymap.Fire:
		s.stale = false
	default:
	}
}

// DropPresses forgets what was pressed so far, so that closing a menu does not also fire.
func (c *Controls) DropPresses() {
	for seat := range c.steering {
		s := &c.steering[seat]
		s.waiting = s.waiting[:0]
		s.stale = true
	}
}

// PressedSinceTick reports whether an action has been pressed since the last call of Tick.
func (s Seat) PressedSinceTick(action keymap.Action) bool {
	return s.controls.steering[s.Number].isWaiting(action)
}

// Tick returns the seat's input for the next tick of a game that has hz of them a second. toField maps
// the logical screen to that game's field.
func (s Seat) Tick(hz int, toField func(physics.Vec) physics.Vec) game.Input {
	state := &s.controls.steering[s.Number]
	down := func(action keymap.Action) bool { return state.isWaiting(action) || s.Held(action) }
	in := game.Input{Fire: state.isWaiting(keymap.Fire) || s.Held(keymap.Fire) && !state.stale}
	move := s.stick()
	left := down(keymap.Left)
	right := down(keymap.Right)
	if left || right {
		move.X = keyStart + (1-keyStart)*state.ramp
		if left && (!right || state.latest == keymap.Left) {
			move.X = -move.X
		}
		state.ramp = min(state.ramp+1/(keyRampSeconds*float64(hz)), 1)
	}
	up := down(keymap.Up)
	if up != down(keymap.Down) {
		move.Y = 1
		if up {
			move.Y = -1
		}
	}
	if state.pointing {
		pointer := toField(state.pointer)
		in.Pointing = true
		in.X = game.Quantise(pointer.X)
		in.Y = game.Quantise(pointer.Y)
	} else {
		in.Move = game.Quantise(move.X)
		in.MoveY = game.Quantise(move.Y)
	}
	// While a key is held, a nudge of the mouse has the paddle for one tick only.
	state.pointing = state.pointing && move.X == 0
	state.waiting = state.waiting[:0]
	return in
}
