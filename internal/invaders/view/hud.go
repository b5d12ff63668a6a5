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

// columns has the column of each player's panels.
var columns = [...]float64{leftColumn, rightColumn}

func (v *View) drawHUD() {
	g := v.game
	best := v.audience.Best
	// A game that is played alone has a party of none.
	players := max(v.party.Count, 1)
	for player, column := range columns[:players] {
		color := ui.Mist
		score := g.Players[player].Score
		if v.audience.Scoreless {
			score = 0
		}
		isUp := player == g.Current && g.Seats() == 1
		blinksOff := v.announcing() && !v.gui.ReducedMotion && g.Tick/blinkTicks%2 == 1
		if isUp && !blinksOff || g.Seats() > 1 {
			color = ui.Gold
		}
		v.drawScore(player, score, color)
		if isUp && v.party.Count > 1 {
			v.canvas.Draw(v.gui.Art.Sprite("pointer"), physics.V(column-90, 86), render.Style{})
		}
		best = max(best, score)
	}
	drawBest(v.gui, best)
	wavePlace := physics.V(rightColumn, 24)
	if v.party.Count > 1 {
		wavePlace.Y = 128
	}
	v.gui.Figure(wavePlace, panelWidth, "WAVE", g.Player().Wave, render.White)
	for seat := range g.Seats() {
		v.drawLives(seat)
	}
	if g.Seats() == 1 {
		drawCredits(v.gui, *v.credits)
	}
}

func (v *View) drawScore(player, score int, color render.Color) {
	top := physics.V(columns[player], 24)
	if v.party.Count < 2 {
		v.gui.Figure(top, panelWidth, "SCORE", score, color)
		return
	}
	v.gui.Figure(top, panelWidth, "", score, color)
	name := render.Font{Size: 20, Bold: true, MaxWidth: panelWidth - 50}
	v.gui.NameTag(player, v.party.Names[player], top.Add(physics.V(0, 26)), name)
}

// drawLives shows a seat's lives as a number, and the spare ones as cannons.
func (v *View) drawLives(seat int) {
	lives := v.game.PlayerIn(seat).Lives
	column := columns[seat]
	cannon := v.looks[rules.Cannon.Name].poses[0]
	style := render.Style{Tint: v.colorOf(rules.Cannon, seat)}
	v.gui.Panel(physics.BoxAt(physics.V(column, 648), physics.V(panelWidth, ui.FigureHeight)), 0)
	v.canvas.Message("LIVES", physics.V(column, 626), ui.Label)
	v.canvas.Number("", lives, physics.V(column-78, 662), ui.Figure)
	for i := range lives - 1 {
		v.canvas.Draw(cannon, physics.V(column-26+48*float64(i), 662), style)
	}
}

func (v *View) drawMessages() {
	g := v.game
	font := render.Font{Size: 40, Bold: true, Spacing: 4, Color: ui.Gold, MaxWidth: 560}
	switch {
	case g.Outcome != game.Unfinished && v.party.Count > 1:
		v.drawStandings()
	case g.Outcome != game.Unfinished:
		v.gui.Ending(tube, v.canvas.Atlas("invaders").Sprite("title"), g.Outcome == game.Won, g.Status().Score,
			v.Clock-v.over)
	case g.Interlude == rules.WaveOver:
		v.canvas.Message("WAVE CLEARED", physics.V(app.Middle, 330), font)
	case g.Interlude == rules.HandingOver && g.Player().Lives == 0:
		v.gui.Announce(g.Current, v.party.isOut[g.Current], physics.V(app.Middle, 330), 0)
	case g.Interlude == rules.Announcing:
		v.gui.Announce(g.Current, v.party.YourTurn[g.Current], physics.V(app.Middle, 330), 0)
	case v.announcing() && !v.audience.Spectating:
		v.canvas.Message("GET READY", physics.V(app.Middle, 86), font)
	}
}
