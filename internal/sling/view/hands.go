package view

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// The buttons on the screen, in logical pixels.
var (
	retryButton = physics.BoxAt(physics.V(42, 42), physics.V(64, 64))
	zoomButton  = physics.BoxAt(physics.V(106, 42), physics.V(64, 64))
)

// task is what a pointer that is down is doing.
type task int

const (
	idle task = iota
	pulling
	panning
)

// hands turns what the player does with a pointer into input, and into moves of the camera.
type hands struct {
	task task
	// last is where the pointer was a frame ago, on the screen.
	last physics.Vec
	// These wait for the next tick. grabbed is where a pull began, in the field.
	grabbing, pressed, retrying bool
	grabbed                     physics.Vec
	// verdictGuard holds back presses while a verdict is new.
	verdictGuard ui.EndGuard
	// paused keeps the verdict from showing behind the pause menu.
	paused bool
	// used is set once the player has done anything.
	used bool
}

// Handle acts on the frame's presses.
func (v *view) Handle(seconds float64) {
	const panSpeed, wheelStep = 12, 1.15
	controls := v.gui.Controls
	h := &v.hands
	c := &v.camera
	h.paused = false
	if v.decided() {
		h.verdictGuard.Update(controls, seconds)
	} else {
		h.verdictGuard = ui.EndGuard{}
	}
	if controls.Touched {
		v.touch(controls.TouchedAt)
	}
	if place, down := controls.Contact(); h.task == panning {
		// The picture sticks to the pointer, with no easing.
		moved := (h.last.X - place.X) / c.scale
		c.pan = c.pan + moved
		c.x = physics.Clamp(c.x+moved, 0, v.stage.Field.X)
		h.last = place
		if !down {
			h.task = idle
		}
	}
	if controls.Held(keymap.PanLeft) {
		c.pan -= panSpeed * seconds
	} else if controls.Held(keymap.PanRight) {
		c.pan += panSpeed * seconds
	}
	c.zoom = physics.Clamp(c.zoom*math.Pow(wheelStep, controls.Wheel), leastZoom, mostZoom)
	if controls.Pressed(keymap.Zoom) {
		v.stepZoom()
	}
	h.pressed = h.pressed || v.decided() && controls.Pressed(keymap.Confirm)
	h.used = v.game.Phase == rules.Aiming && (h.used || controls.Anything || controls.Wheel != 0)
}

// Interrupt lets go of the slingshot or the land.
func (v *view) Interrupt() { v.hands = hands{used: v.hands.used, paused: true} }

// Waiting reports whether a verdict is showing.
func (v *view) Waiting() bool { return v.decided() }

func (v *view) stepZoom() {
	v.camera.zoom *= 1.45
	if v.camera.zoom > mostZoom {
		v.camera.zoom = 1
	}
}

// touch decides what a pointer that has just gone down is for.
func (v *view) touch(place physics.Vec) {
	h := &v.hands
	inField := v.ToField(place)
	h.task = idle
	switch {
	case retryButton.Contains(place) || h.verdictGuard.Open && v.againButton().Contains(place):
		h.retrying = true
	case zoomButton.Contains(place) && !v.stage.IsFlight():
		v.stepZoom()
	case v.stage.IsFlight() && !v.decided():
	case v.game.Phase != rules.Aiming:
		h.pressed = true
	case inField.Sub(v.stage.Rest).Len() <= rules.GrabReach:
		h.task = pulling
		h.grabbing = true
		h.grabbed = inField
	default:
		h.task = panning
		h.last = place
	}
}

// Steer has the last word on the input. A pointer only reaches the rules while it holds the
// slingshot or leads the eagle, and keys work whatever the pointer has done.
func (v *view) Steer(in game.Input) game.Input {
	h := &v.hands
	controls := v.gui.Controls
	place, down := controls.Contact()
	in.Retry = in.Retry || h.retrying
	if v.game.Phase != rules.Soaring {
		byPointer := down || controls.Device == input.Mouse && !controls.Held(keymap.Fire) || controls.Device == input.Touch
		in.Fire = h.pressed || in.Fire && !byPointer
		in.Pointing = false
		in.X = 0
		in.Y = 0
	}
	if h.task == pulling {
		inField := v.ToField(place)
		if h.grabbing {
			// However quick the hand was, the rules see where it took hold.
			inField = h.grabbed
			down = true
		}
		in.Pointing = true
		in.X = game.Quantise(inField.X)
		in.Y = game.Quantise(inField.Y)
		in.Fire = down
		if !down {
			h.task = idle
		}
	} else if v.game.Phase == rules.Aiming && v.game.Sling.Grip == rules.ByPointer {
		in = v.cancelPull(in)
	}
	if v.decided() && !h.verdictGuard.Open {
		in.Fire = false
	}
	if in.Move != 0 || in.MoveY != 0 || v.game.Phase != rules.Aiming {
		v.camera.pan = 0
	}
	h.grabbing = false
	h.pressed = false
	h.retrying = false
	return in
}

// cancelPull ends a pull that no pointer holds any more: after a pause, a rewind or in a saved game.
// It eases the band until letting go throws nothing.
func (v *view) cancelPull(in game.Input) game.Input {
	const slackPull = rules.FullPull * rules.LeastPower / 2
	pouch := v.stage.Rest.Sub(v.game.Sling.Aim.Scale(slackPull))
	in.Pointing = true
	in.X = game.Quantise(pouch.X)
	in.Y = game.Quantise(pouch.Y)
	in.Fire = false
	return in
}
