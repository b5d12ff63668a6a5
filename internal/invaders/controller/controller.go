// Package controller turns what a player does into the input of Invaders.
package controller

import (
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/invaders/rules"
	"breakout/internal/invaders/view"
	"breakout/internal/physics"
)

// autoFireTicks leaves the button up between presses, as each shot needs a new press.
const autoFireTicks = 2

type controller struct {
	app.BasicController
	controls *input.Controls
	game     *rules.Game
	view     *view.View
}

// New makes the controller for a game of Invaders.
func New(controls *input.Controls, g *rules.Game, v *view.View) app.Controller {
	return &controller{controls: controls, game: g, view: v}
}

// Input returns the input for the next tick.
func (c *controller) Input(seat input.Seat, assists game.Assists) game.Input {
	in := seat.Tick(rules.Hz, c.view.ToField)
	in.Assists = assists
	in.Fire = in.Fire || app.AutoFires(assists, c.game, autoFireTicks)
	// As on the arcade machine, right wins when both directions are held.
	if seat.Held(keymap.Left) && seat.Held(keymap.Right) {
		in.Move = game.One
	}
	return in
}

// Resume brings the pointer to the cannon, which would otherwise jump to where a menu left the pointer.
func (c *controller) Resume() { c.controls.PlacePointer(c.view.RestingPointer(c.controls.MouseSeat())) }

// PointerArea keeps the pointer in the field.
func (c *controller) PointerArea() physics.Box { return c.view.Field() }
