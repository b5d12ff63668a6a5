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
	before := choice.Focus
	pointed := choice.CardAt(controls.Pointer)
	pointing := controls.Device == input.Mouse || controls.Device == input.Touch
	switch {
	case pointing && (controls.PointerMoved || controls.Clicked || before < 0):
		choice.Focus = pointed
	case pointing:
	case before < 0:
		choice.Focus = (count - 1) / 2
	case controls.Pressed(keymap.Left):
		choice.Focus = max(before-1, 0)
	case controls.Pressed(keymap.Right):
		choice.Focus = min(before+1, count-1)
	}
	if choice.Focus != before && choice.Focus >= 0 && before >= 0 {
		c.view.SoundFocus()
	}
	pressed := controls.Pressed(keymap.Fire) || controls.Pressed(keymap.Confirm)
	// A key takes only a card that had the focus when it was pressed.
	seen := before >= 0 || controls.Clicked
	if pressed && seen && c.game.Run.Choice.Ticks >= choiceGuardTicks {
		c.picked = choice.Focus + 1
	}
}

// pick returns the input for a tick of a choice.
func (c *controller) pick(assists game.Assists) game.Input {
	var in game.Input
	if c.picked > 0 {
		in = rules.Pick(c.picked)
		c.picked = 0
		c.controls.DropPresses()
	}
	in.Assists = assists
	return in
}
