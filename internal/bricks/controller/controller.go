// Package controller turns what a player does into the input of Bricks.
package controller

import (
	"breakout/internal/app"
	"breakout/internal/bricks/keys"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/view"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/physics"
)

// autoFireTicks is one press a second, which leaves a moment to aim.
const autoFireTicks = rules.Hz

type controller struct {
	app.BasicController
	controls *input.Controls
	game     *rules.Game
	view     *view.View
	// warping holds a request for the warp until the next tick.
	warping bool
}

// New makes the controller for a game of Bricks.
func New(controls *input.Controls, g *rules.Game, v *view.View) app.Controller {
	return &controller{controls: controls, game: g, view: v}
}

// Update takes the warp at a tap on its button. A mouse cannot leave the field, so it has the wheel.
func (c *controller) Update(float64) {
	controls := c.controls
	tapped := controls.Clicked && controls.Device == input.Touch && view.WarpButton.Contains(controls.Pointer)
	if tapped || controls.Wheel != 0 {
		c.warping = true
	}
}

// Input returns the input for the next tick.
func (c *controller) Input(seat input.Seat, assists game.Assists) game.Input {
	warpPressed := seat.PressedSinceTick(keys.Warp)
	in := seat.Tick(rules.Hz, c.view.ToField)
	in.Assists = assists
	in.Fire = in.Fire || app.AutoFires(assists, c.game, autoFireTicks)
	in.Press(rules.WarpButton, warpPressed || c.warping)
	c.warping = false
	return in
}

// Resume brings the pointer to the paddle, which would otherwise jump to where a menu left the pointer.
func (c *controller) Resume() { c.controls.PlacePointer(c.view.RestingPointer()) }

// PointerArea keeps the pointer in the field.
func (c *controller) PointerArea() physics.Box { return c.view.Field() }
