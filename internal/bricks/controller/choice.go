package controller

import (
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
)

// choiceGuardTicks is how long a new choice takes no pick, since the player may still be pressing to launch.
const choiceGuardTicks = rules.Hz * 6 / 10

// choose moves the focus among the cards of a choice, and notes a pick for the next tick.
func (c *controller) choose() {
	controls := c.controls
	choice := c.view.Choice()
	count := choice.Count()
	if count == 0 {
		return
	}
	picker := controls.Seat(c.game.Picker())
	before := choice.Focus
	pointed := choice.CardAt(controls.Pointer)
	isPointer := controls.Device == input.Mouse || controls.Device == input.Touch
	pointing := isPointer && picker.Has(controls.Device)
	switch {
	case pointing && (controls.PointerMoved || controls.Clicked || before < 0):
		choice.Focus = pointed
	case pointing:
	case before < 0:
		choice.Focus = (count - 1) / 2
	case picker.Pressed(keymap.Left):
		choice.Focus = max(before-1, 0)
	case picker.Pressed(keymap.Right):
		choice.Focus = min(before+1, count-1)
	}
	if choice.Focus != before && choice.Focus >= 0 && before >= 0 {
		c.view.SoundFocus()
	}
	pressed := picker.Pressed(keymap.Fire) || picker.Pressed(keymap.Confirm)
	// A key takes only a card that had the focus when it was pressed.
	seen := before >= 0 || controls.Clicked
	if pressed && seen && c.game.Run.Choice.Ticks >= choiceGuardTicks {
		c.picked = choice.Focus + 1
	}
}

// pick returns a seat's input for a tick of a choice.
func (c *controller) pick(seat input.Seat, assists game.Assists) game.Input {
	var in game.Input
	if c.picked > 0 && seat.Number == c.game.Picker() {
		in = rules.Pick(c.picked)
		c.picked = 0
		c.controls.DropPresses()
	}
	in.Assists = assists
	return in
}
