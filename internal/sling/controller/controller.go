// Package controller turns what a player does into the input of Sling, and into moves of its camera.
package controller

import (
	"math"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/sling/keys"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/view"
	"breakout/internal/ui"
)

// panSpeed is in metres a second, and wheelZoom is the zoom of one notch of the wheel.
const panSpeed, wheelZoom = 12, 1.15

type controller struct {
	controls *input.Controls
	game     *rules.Game
	view     *view.View
	pointer  pointer
	// aimBeforePull comes back if a pull is cancelled.
	aimBeforePull rules.Slingshot
	// firing and retrying hold a press until the next tick.
	firing, retrying bool
	// verdictGuard holds back presses while a verdict is new.
	verdictGuard ui.EndGuard
}

// New makes the controller for a game of Sling.
func New(controls *input.Controls, g *rules.Game, v *view.View) app.Controller {
	return &controller{controls: controls, game: g, view: v, aimBeforePull: rules.FirstAim()}
}

// Update takes in a frame's presses.
func (c *controller) Update(seconds float64) {
	if c.game.Decided() {
		c.verdictGuard.Update(c.controls, seconds)
		c.firing = c.firing || c.controls.Pressed(keymap.Confirm)
	} else {
		c.verdictGuard = ui.EndGuard{}
	}
	c.view.Overlay = view.Overlay{Answerable: c.verdictGuard.Open}
	c.updatePointer()
	c.moveCamera(seconds)
}

func (c *controller) moveCamera(seconds float64) {
	controls := c.controls
	if controls.Held(keymap.PanLeft) {
		c.view.Pan(-panSpeed * seconds)
	} else if controls.Held(keymap.PanRight) {
		c.view.Pan(panSpeed * seconds)
	}
	c.view.Zoom(math.Pow(wheelZoom, controls.Wheel))
	if controls.Pressed(keys.Zoom) {
		c.view.StepZoom()
	}
	acted := c.view.LookCutShort || controls.Anything || controls.Wheel != 0
	c.view.LookCutShort = acted && c.game.Phase == rules.Aiming
}

// Input returns the input for the next tick. A pointer reaches the rules only while it holds the
// slingshot or leads the eagle, and keys work whatever the pointer has done.
func (c *controller) Input(seat input.Seat, assists game.Assists) game.Input {
	retryPressed := seat.PressedSinceTick(keys.Retry)
	in := seat.Tick(rules.Hz, c.view.ToField)
	in.Assists = assists
	in.Press(rules.RetryButton, retryPressed || c.retrying)
	if c.game.Phase != rules.Soaring {
		in = c.withoutPointer(in)
		in.Fire = in.Fire || c.firing
	}
	in = c.pull(in)
	if c.game.Decided() && !c.verdictGuard.Open {
		in.Fire = false
	}
	if in.Move != 0 || in.MoveY != 0 || c.game.Phase != rules.Aiming {
		c.view.UndoPan()
	}
	c.firing = false
	c.retrying = false
	return in
}

// Pause lets go of the slingshot or the land.
func (c *controller) Pause() {
	*c = controller{controls: c.controls, game: c.game, view: c.view, aimBeforePull: c.aimBeforePull}
	c.view.Overlay = view.Overlay{Paused: true}
}

// Resume does nothing, as nothing follows the pointer by itself.
func (c *controller) Resume() {}

// PointerArea leaves the pointer free.
func (c *controller) PointerArea() physics.Box { return physics.Box{} }

// Waiting reports whether a verdict is showing.
func (c *controller) Waiting() bool { return c.game.Decided() }

// Retry makes Restart mean the stage.
func (c *controller) Retry() app.Retry { return app.RetryAsRestart }

// RetryLevel begins the stage again.
func (c *controller) RetryLevel() { c.retrying = true }
