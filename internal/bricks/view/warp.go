package view

import (
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// warpButton is where the warp is offered, and where a finger takes it.
var warpButton = physics.BoxAt(physics.V(rightColumn, 360), physics.V(panelWidth, 124))

func (v *view) drawWarp() {
	if !v.game.Progress.Warp || v.gui.Spectating {
		return
	}
	center := warpButton.Center()
	v.gui.Panel(warpButton, 0)
	v.canvas.Draw(v.art.campaign("warp"), center.Sub(physics.V(0, 28+3*v.gui.Sway(v.Clock, 4))), render.Style{})
	v.canvas.Text("Warp on", center.Add(physics.V(0, 14)), render.Font{Size: 22, Bold: true, Color: ui.Gold})
	v.canvas.Text(v.prompts().warp, center.Add(physics.V(0, 40)), render.Font{Size: 18, MaxWidth: panelWidth - 12})
}

// Handle takes the warp at a tap on it, or at a turn of the wheel, since a mouse is kept in the field.
func (v *view) Handle(float64) {
	controls := v.gui.Controls
	v.warping = v.warping || controls.Wheel != 0 || controls.Clicked && controls.Device == input.Touch && warpButton.Contains(controls.Pointer)
}

// Steer passes that on.
func (v *view) Steer(in game.Input) game.Input {
	in.Warp = in.Warp || v.warping
	v.warping = false
	return in
}
