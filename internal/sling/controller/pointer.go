package controller

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/view"
)

// task is what a pointer that is down is doing.
type task int

const (
	idle task = iota
	// grabbing has taken hold of the bird, which the rules have yet to see.
	grabbing
	pulling
	panning
)

// pointer is the mouse or a finger.
type pointer struct {
	task task
	// grabbedAt is where a pull began, in the field.
	grabbedAt physics.Vec
	// last is where a pan had got to a frame ago, on the screen.
	last physics.Vec
}

func (c *controller) updatePointer() {
	if c.controls.Touched {
		c.touch(c.controls.TouchedAt)
	}
	if c.pointer.task != panning {
		return
	}
	place, down := c.controls.Contact()
	c.view.Drag(place.X - c.pointer.last.X)
	c.pointer.last = place
	if !down {
		c.pointer.task = idle
	}
}

// touch decides what a pointer that has just gone down is for.
func (c *controller) touch(place physics.Vec) {
	stage := c.game.Stage()
	button := c.view.ButtonAt(place)
	inField := c.view.ToField(place)
	c.pointer = pointer{}
	switch {
	case button == view.RetryButton:
		c.retrying = true
	case button == view.ZoomButton:
		c.view.StepZoom()
	case stage.IsFlight() && !c.game.Decided():
	case c.game.Phase != rules.Aiming:
		c.firing = true
	case inField.Sub(stage.Rest).Len() <= rules.GrabReach:
		c.pointer = pointer{task: grabbing, grabbedAt: inField}
	default:
		c.pointer = pointer{task: panning, last: place}
	}
}

// withoutPointer returns the part of an input that came from keys or a game controller.
func (c *controller) withoutPointer(in game.Input) game.Input {
	controls := c.controls
	_, down := controls.Contact()
	clicked := controls.Device == input.Mouse && !controls.Held(keymap.Fire)
	if down || clicked || controls.Device == input.Touch {
		in.Fire = false
	}
	in.Pointing = false
	in.X = 0
	in.Y = 0
	return in
}

// pull adds the pointer's hold on the slingshot to an input.
func (c *controller) pull(in game.Input) game.Input {
	switch {
	case c.pointer.task == grabbing:
		// However quick the hand was, the rules see where it took hold.
		c.pointer.task = pulling
		c.aimBeforePull = c.game.Sling
		return pointingAt(in, c.pointer.grabbedAt, true)
	case c.pointer.task == pulling:
		place, down := c.controls.Contact()
		if !down {
			c.pointer.task = idle
		}
		return pointingAt(in, c.view.ToField(place), down)
	case c.game.Phase == rules.Aiming && c.game.Sling.Grip == rules.ByPointer:
		// No pointer holds this pull any more: after a pause or a rewind, or in a saved game.
		aim := c.aimBeforePull
		in.Buttons |= rules.AimButton
		in.Values[0] = game.Quantise(math.Atan2(-aim.Aim.Y, aim.Aim.X) * 180 / math.Pi)
		in.Values[1] = game.Quantise(aim.Power)
	}
	return in
}

func pointingAt(in game.Input, place physics.Vec, down bool) game.Input {
	in.Pointing = true
	in.X = game.Quantise(place.X)
	in.Y = game.Quantise(place.Y)
	in.Fire = down
	return in
}
