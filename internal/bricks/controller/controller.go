// Package controller turns what a player does into the input of Bricks.
package controller

import (
	"breakout/internal/app"
	"breakout/internal/bricks/keys"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/view"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// autoFireTicks is one press a second, which leaves a moment to aim.
const autoFireTicks = rules.Hz

var touchButtons = []physics.Box{view.PullButton, view.TurboButton}

type controller struct {
	app.BasicController
	controls *input.Controls
	game     *rules.Game
	view     *view.View
	// warping and retrying hold a request until the next tick.
	warping, retrying bool
	// picked is a card that has been picked since the last tick, from 1.
	picked int
}

// New makes the controller for a game of Bricks.
func New(controls *input.Controls, g *rules.Game, v *view.View) app.Controller {
	return &controller{controls: controls, game: g, view: v}
}

// Update takes the warp at a tap on its button. A mouse cannot leave the field, so it has the wheel.
func (c *controller) Update(float64) {
	controls := c.controls
	if c.game.Phase() == rules.Choosing {
		c.choose()
		return
	}
	tapped := controls.Clicked && controls.Device == input.Touch && view.WarpButton.Contains(controls.Pointer)
	if tapped || controls.Wheel != 0 {
		c.warping = true
	}
	if c.game.Mode.HasCombo {
		controls.WantHolds(touchButtons)
	}
}

// Input returns the input for the next tick.
func (c *controller) Input(seat input.Seat, assists game.Assists) game.Input {
	confirmed := seat.PressedSinceTick(keymap.Confirm)
	warpPressed := seat.PressedSinceTick(keys.Warp)
	in := seat.Tick(rules.Hz, c.view.ToField)
	if c.game.Phase() == rules.Choosing {
		return c.pick(seat, assists)
	}
	in.Assists = assists
	if c.view.TitleShows() && (in.Fire || confirmed) {
		// The press ends the title and launches nothing, as the player has not seen the level yet.
		c.view.SkipTitle()
		c.controls.DropPresses()
		in.Fire = false
	}
	// The assist waits for a title, and for a tally.
	waits := c.view.TitleShows() || c.game.Phase() == rules.Tallying
	autoFires := app.AutoFires(assists, c.game, autoFireTicks) && !waits
	in.Fire = in.Fire || autoFires || c.game.Phase() == rules.Tallying && confirmed
	if c.game.Mode.HasCombo {
		in.Press(rules.PullButton, c.pulls(seat))
		in.Press(rules.TurboButton, c.hurries(seat))
	}
	in.Press(rules.RetryButton, c.retrying)
	c.retrying = false
	in.Press(rules.WarpButton, warpPressed || c.warping)
	c.warping = false
	return in
}

// pulls reports whether the player asks for the pull. While there is a gun, the left button is for that.
func (c *controller) pulls(seat input.Seat) bool {
	byMouse := seat.Has(input.Mouse) && c.controls.LeftHeld() && !c.game.Seat(seat.Number).Stats.Gun
	byTouch := seat.Has(input.Touch) && c.controls.FingerOn(view.PullButton)
	return seat.Held(keys.Pull) || byMouse || byTouch
}

func (c *controller) hurries(seat input.Seat) bool {
	byMouse := seat.Has(input.Mouse) && c.controls.RightHeld()
	byTouch := seat.Has(input.Touch) && c.controls.FingerOn(view.TurboButton)
	return seat.Held(keys.Turbo) || byMouse || byTouch
}

// Waiting reports whether a tally or a choice is showing.
func (c *controller) Waiting() bool { return c.game.Phase() >= rules.Tallying }

// Retry says that a level can be begun again, in a mode that allows it.
func (c *controller) Retry() app.Retry {
	if c.game.CanRetry() {
		return app.RetryBesideRestart
	}
	return app.NoRetry
}

// RetryLevel begins the level again at the next tick.
func (c *controller) RetryLevel() { c.retrying = true }

// Resume brings the pointer to the paddle, which would otherwise jump to where a menu left the pointer.
func (c *controller) Resume() { c.controls.PlacePointer(c.view.RestingPointer(c.controls.MouseSeat())) }

// PointerArea keeps the pointer in the field, except at a choice.
func (c *controller) PointerArea() physics.Box {
	if c.game.Phase() == rules.Choosing {
		return physics.Box{}
	}
	return c.view.Field()
}
