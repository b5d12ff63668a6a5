package view

import (
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// WarpButton is where the warp is offered, and where a finger takes it.
var WarpButton = physics.BoxAt(physics.V(rightColumn, 360), physics.V(panelWidth, 124))

func (v *View) drawWarp() {
	if !v.game.Progress.Warp || v.audience.Spectating {
		return
	}
	center := WarpButton.Center()
	v.gui.Panel(WarpButton, 0)
	v.canvas.Draw(v.art.campaign("warp"), center.Sub(physics.V(0, 28+3*v.gui.Sway(v.Clock, 4))), render.Style{})
	v.canvas.Message("Skip this level", center.Add(physics.V(0, 14)),
		render.Font{Size: 20, Bold: true, Color: ui.Gold})
	v.canvas.Text(v.prompts().warp, center.Add(physics.V(0, 40)), render.Font{Size: 18, MaxWidth: panelWidth - 12})
}
