package view

import (
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// blinkTicks is how long an announced player's score is on, and then off: two blinks a second.
const blinkTicks = 15

// announcing reports whether it is being said whose turn it is. A one-player game is already under
// way meanwhile.
func (v *View) announcing() bool {
	g := v.game
	return g.Interlude == rules.Announcing || g.PlayerCount == 1 && g.Tick < rules.AnnounceTicks && !g.Cannon.Alive()
}

func (v *View) drawHUD() {
	g := v.game
	best := v.audience.Best
	for i, column := range [...]float64{leftColumn, rightColumn} {
		color := ui.Mist
		score := g.Players[i].Score
		if v.audience.Scoreless {
			score = 0
		}
		if i == g.Current && (!v.announcing() || v.gui.ReducedMotion || g.Tick/blinkTicks%2 == 0) {
			color = ui.Gold
		}
		v.gui.Figure(physics.V(column, 24), panelWidth, [...]string{"PLAYER 1", "PLAYER 2"}[i], score, color)
		if i == g.Current {
			v.canvas.Draw(v.gui.Art.Sprite("pointer"), physics.V(column-84, 50), render.Style{})
		}
		best = max(best, score)
	}
	drawCounters(v.gui, best, *v.credits)
	v.gui.Figure(physics.V(rightColumn, 128), panelWidth, "WAVE", g.Player().Wave, render.White)
	v.drawLives()
}

// drawLives shows them as a number, and the spare ones as cannons.
func (v *View) drawLives() {
	lives := v.game.Player().Lives
	cannon := v.looks[rules.Cannon.Name]
	v.gui.Panel(physics.BoxAt(physics.V(leftColumn, 648), physics.V(panelWidth, ui.FigureHeight)), 0)
	v.canvas.Text("LIVES", physics.V(leftColumn, 626), ui.Label)
	v.canvas.Number("", lives, physics.V(leftColumn-78, 662), ui.Figure)
	for i := range lives - 1 {
		v.canvas.Draw(cannon.poses[0], physics.V(leftColumn-26+48*float64(i), 662), render.Style{Tint: cannon.tint()})
	}
}

func (v *View) drawMessages() {
	g := v.game
	font := render.Font{Size: 40, Bold: true, Spacing: 4, Color: ui.Gold}
	switch {
	case g.Outcome != game.Unfinished:
		v.gui.Ending(tube, v.canvas.Atlas("invaders").Sprite("title"), g.Outcome == game.Won, g.Status().Score,
			v.Clock-v.over)
	case g.Interlude == rules.WaveOver:
		v.canvas.Text("WAVE CLEARED", physics.V(app.Middle, 330), font)
	case g.Interlude == rules.HandingOver && g.Player().Lives == 0:
		v.gui.Panel(physics.BoxAt(physics.V(app.Middle, 330), physics.V(600, 84)), 0)
		v.canvas.Number("GAME OVER, PLAYER ", g.Current+1, physics.V(app.Middle, 330), font)
	case g.Interlude == rules.Announcing:
		v.gui.Panel(physics.BoxAt(physics.V(app.Middle, 330), physics.V(340, 84)), 0)
		v.canvas.Number("PLAYER ", g.Current+1, physics.V(app.Middle, 330), font)
	case v.announcing() && !v.audience.Spectating:
		v.canvas.Text("GET READY", physics.V(app.Middle, 86), font)
	}
}
