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
	// pointing is set while a pointer has the paddle, and not keys or a stick.
	pointing bool
	// latest is Left or Right. With both held, it wins.
	latest keymap.Action
	// ramp is how far a held key has brought the paddle up to speed, from 0 to 1.
	ramp float64
	// stale is set while Fire is still down from a menu.
	stale bool
}

func (s *steering) isWaiting(action keymap.Action) bool { return slices.Contains(s.waiting, action) }

func (s *steering) press(action keymap.Action) {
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
	c.steering.waiting = c.steering.waiting[:0]
	c.steering.stale = true
}

// PressedSinceTick reports whether an action has been pressed since the last call of Tick.
func (c *Controls) PressedSinceTick(action keymap.Action) bool { return c.steering.isWaiting(action) }

// Tick returns the input for the next tick of a game that has hz of them a second. toField maps
// the logical screen to that game's field.
func (c *Controls) Tick(hz int, toField func(physics.Vec) physics.Vec) game.Input {
	s := &c.steering
	down := func(action keymap.Action) bool { return s.isWaiting(action) || c.Held(action) }
	in := game.Input{Fire: s.isWaiting(keymap.Fire) || c.Held(keymap.Fire) && !s.stale}
	move := c.stick()
	left := down(keymap.Left)
	right := down(keymap.Right)
	if left || right {
		move.X = keyStart + (1-keyStart)*s.ramp
		if left && (!right || s.latest == keymap.Left) {
			move.X = -move.X
		}
		s.ramp = min(s.ramp+1/(keyRampSeconds*float64(hz)), 1)
	}
	up := down(keymap.Up)
	if up != down(keymap.Down) {
		move.Y = 1
		if up {
			move.Y = -1
		}
	}
	if s.pointing {
		pointer := toField(c.Pointer)
		in.Pointing = true
		in.X = game.Quantise(pointer.X)
		in.Y = game.Quantise(pointer.Y)
	} else {
		in.Move = game.Quantise(move.X)
		in.MoveY = game.Quantise(move.Y)
	}
	// While a key is held, a nudge of the mouse has the paddle for one tick only.
	s.pointing = s.pointing && move.X == 0
	s.waiting = s.waiting[:0]
	return in
}
