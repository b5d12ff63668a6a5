package view

import (
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// This file has the panels of the combo, the pull, the turbo and the clock.

const pullColor, turboColor render.Color = 0x35e0ff, 0xff9f43

// PullButton and TurboButton are the panels of the pull and the turbo, which a finger can hold.
var (
	PullButton  = physics.BoxAt(physics.V(leftColumn, 301), physics.V(panelWidth, 90))
	TurboButton = physics.BoxAt(physics.V(leftColumn, 388), physics.V(panelWidth, 68))
)

// drawCombo shows the multiplier, and a bar that fills on the way to the next.
func (v *View) drawCombo(top float64) {
	combo := v.game.Combo
	font := render.Font{Size: 34, Bold: true, Color: ui.Gold, Align: render.Right}
	share := float64(combo.Hits%rules.HitsPerStep) / rules.HitsPerStep
	justChanged := v.Clock-v.comboChanged < 0.6
	switch {
	case combo.Multiplier() == rules.TopMultiplier:
		share = 1
	case combo.Multiplier() == 1 && justChanged:
		font.Color = danger
	case combo.Multiplier() == 1:
		font.Color = ui.Mist
	}
	label := ui.Label
	label.Align = render.Left
	label.MaxWidth = 86
	v.panel(leftColumn, top, 76)
	v.canvas.Message("COMBO", physics.V(leftColumn-66, top+28), label)
	hop := 8 * v.gui.Arrive(v.Clock-v.comboChanged, 0.25)
	v.canvas.Number("×", combo.Multiplier(), physics.V(leftColumn+68, top+28-hop), font)
	v.gui.Bar(physics.BoxAt(physics.V(leftColumn, top+57), physics.V(132, 12)), share, ui.Gold)
}

func (v *View) drawPullAndTurbo() {
	g := v.game
	v.drawControl(PullButton, "icon-pull", "PULL", v.prompts().pull, g.Pulling || g.Pair.Pulling)
	v.drawControl(TurboButton, "icon-turbo", "TURBO", v.prompts().turbo, g.Hurrying || g.Pair.Hurrying)
	meter := physics.BoxAt(physics.V(leftColumn, PullButton.Max.Y-19), physics.V(132, 14))
	v.gui.Bar(meter, float64(g.PullMeter)/rules.FullPull, pullColor)
}

func (v *View) drawControl(box physics.Box, icon string, name lang.Message, prompt string, inUse bool) {
	label := ui.Label
	label.Align = render.Left
	if inUse && v.ballsShow() {
		v.gui.Key(box.Grow(physics.V(-3, -3)), true)
		label.Color = ui.Gold
	} else {
		v.gui.Panel(box, 0)
	}
	v.canvas.Draw(v.art.motion(icon), box.Min.Add(physics.V(27, 34)), render.Style{})
	if v.audience.Spectating {
		v.canvas.Message(name, box.Min.Add(physics.V(56, 34)), label)
		return
	}
	v.canvas.Message(name, box.Min.Add(physics.V(50, 23)), label)
	v.canvas.Text(prompt, box.Min.Add(physics.V(50, 45)), render.Font{Size: 18, Align: render.Left, MaxWidth: 106})
}

// drawClock shows the level's time, in gold for as long as it is within the par.
func (v *View) drawClock(top float64) float64 {
	g := v.game
	par := g.Par()
	font := render.Font{Size: 26, Bold: true, Color: ui.Gold}
	if par == 0 || !g.WithinPar() {
		font.Color = ui.Mist
	}
	below := v.panel(rightColumn, top, 52+22*oneIf(par > 0))
	v.canvas.Draw(v.art.motion("icon-clock"), physics.V(rightColumn-44, top+27), render.Style{})
	v.drawMinutes((g.Progress.Ticks+rules.Hz-1)/rules.Hz, physics.V(rightColumn+10, top+27), font)
	if par > 0 {
		small := render.Font{Size: 18, Color: ui.Mist}
		word := small
		word.MaxWidth = 62
		v.canvas.Message("par##the time to beat", physics.V(rightColumn-44, top+54), word)
		v.drawMinutes(par, physics.V(rightColumn+10, top+54), small)
	}
	return below
}

// drawMinutes writes a time such as 1:05 with its colon at a point. It builds no string, so it allocates nothing.
func (v *View) drawMinutes(seconds int, colon physics.Vec, font render.Font) {
	font.Align = render.Right
	v.canvas.Number("", seconds/60, colon, font)
	font.Align = render.Left
	prefix := ":"
	if seconds%60 < 10 {
		prefix = ":0"
	}
	v.canvas.Number(prefix, seconds%60, colon, font)
}
