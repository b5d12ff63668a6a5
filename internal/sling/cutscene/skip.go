package cutscene

import (
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// holdSeconds is how long Fire or Confirm must be held to skip a scene.
const holdSeconds = 0.7

var skipBox = physics.BoxAt(physics.V(1166, 684), physics.V(196, 44))

// skipButton ends a scene by its own key, by a click on it, or by a hold. A tap of Fire does not,
// as it may still be meant for the game.
type skipButton struct {
	// holding is set while a press that began in this scene is down, and heldFor is its seconds.
	holding bool
	heldFor float64
	// action is what is being held.
	action keymap.Action
}

// update reports whether the scene is to be skipped.
func (b *skipButton) update(controls *input.Controls, seconds float64) bool {
	switch {
	case controls.Pressed(keymap.Fire) || controls.Touched:
		*b = skipButton{holding: true, action: keymap.Fire}
	case controls.Pressed(keymap.Confirm):
		*b = skipButton{holding: true, action: keymap.Confirm}
	}
	if b.holding && (controls.Held(b.action) || controls.Touching(render.Screen)) {
		b.heldFor += min(seconds, physics.Stall.Seconds())
	} else {
		*b = skipButton{}
	}
	clicked := controls.Clicked && skipBox.Contains(controls.Pointer)
	return clicked || controls.Pressed(keymap.Back) || controls.Pressed(keymap.Pause) || b.heldFor >= holdSeconds
}

func (b *skipButton) draw(gui *ui.Context) {
	gui.Key(skipBox, b.holding)
	if b.holding {
		bar := skipBox.Grow(physics.V(-12, -7))
		bar.Min.Y = bar.Max.Y - 4
		bar.Max.X = bar.Min.X + bar.Size().X*min(b.heldFor/holdSeconds, 1)
		gui.Canvas.Fill(bar, render.Style{Tint: ui.Gold})
	}
	font := ui.Body
	font.MaxWidth = skipBox.Size().X - 16
	gui.Canvas.Message(b.label(gui.Hints), skipBox.Center().Sub(physics.V(0, 2)), font, gui.Hints.Label(keymap.Back))
}

// label returns a message that may have a place for the key's name.
func (b *skipButton) label(hints ui.Hints) lang.Message {
	switch {
	case b.holding:
		return "Hold to skip"
	case hints.DeviceInUse() == input.Mouse || hints.DeviceInUse() == input.Touch:
		return "Skip"
	}
	return "Skip: %s##%s is a key"
}
