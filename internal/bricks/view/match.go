package view

import (
	"sync"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// This file shows versus: each player's panel is at their own end, and the round's is between them.

// arenaNames returns the names of our own arenas. A test holds that they load.
var arenaNames = sync.OnceValue(func() (names []string) {
	files, err := assets.Levels(rules.Rules.Name, rules.Versus.Name)
	if err != nil {
		panic(err)
	}
	arenas, err := rules.Rules.Load(rules.Versus.Name, files)
	if err != nil {
		panic(err)
	}
	for number := 1; number <= arenas.Count(); number++ {
		names = append(names, arenas.Name(number))
	}
	return names
})

// roundGoal says how a round is won.
func roundGoal(m *rules.Match) string {
	if m.IsRally {
		return lang.Count("FIRST TO %d GOAL|FIRST TO %d GOALS", rules.GoalsToWin)
	}
	return lang.Text("RACE FOR THE BRICKS")
}

// drawGoalLines dashes the line that each player guards, in their colour.
func (v *View) drawGoalLines() {
	const dashes = 28
	field := v.boxToScreen(rules.Field)
	step := field.Size().X / dashes
	for seat, y := range [...]float64{field.Max.Y + 6, field.Min.Y - 6} {
		for dash := range dashes {
			center := physics.V(field.Min.X+step*(float64(dash)+0.5), y)
			v.canvas.Fill(physics.BoxAt(snap(center), physics.V(20, 4)), render.Style{Tint: ui.PlayerColors[seat]})
		}
	}
}

func (v *View) drawMatchHUD() {
	const height = 140
	v.drawContestant(1, panelTop, height)
	v.drawContestant(0, render.Height-panelTop-height, height)
	if v.game.Outcome == game.Unfinished {
		v.drawRoundPanel(290)
		v.drawMatchTimers()
	}
}

// drawContestant shows a player's name, their goals or points in this round, and the rounds that they have won.
func (v *View) drawContestant(seat int, top, height float64) {
	m := &v.game.Match
	points := ui.Figure
	points.Color = ui.PlayerColors[seat]
	if m.IsRally {
		points.Size = ui.Banner.Size
	}
	v.panel(leftColumn, top, height)
	name := render.Font{Size: 20, Bold: true, MaxWidth: panelWidth - 34}
	v.gui.NameTag(seat, v.party.Names[seat], physics.V(leftColumn, top+24), name)
	v.canvas.Number("", m.Points[seat], physics.V(leftColumn, top+69), points)
	for round := range rules.RoundsToWin {
		star := "star-off"
		if round < m.Wins[seat] {
			star = "star-on"
		}
		center := physics.V(leftColumn+36*(float64(round)-(rules.RoundsToWin-1)/2.0), top+115)
		v.canvas.Fit(v.gui.Art.Sprite(star), physics.BoxAt(center, physics.V(28, 28)), render.Style{})
	}
}

func (v *View) drawRoundPanel(top float64) {
	const hurrySeconds = 10
	m := &v.game.Match
	seconds := (m.TicksLeft + rules.Hz - 1) / rules.Hz
	clock := render.Font{Size: 34, Bold: true}
	if seconds <= hurrySeconds {
		clock.Color = danger
	}
	v.panel(leftColumn, top, 140)
	v.canvas.Message("ROUND %d", physics.V(leftColumn, top+26), ui.Label, m.Round)
	v.drawMinutes(seconds, physics.V(leftColumn-14, top+68), clock)
	small := render.Font{Size: 18, Color: ui.Mist}
	if m.IsRally {
		v.canvas.Message("Goals to win: %d", physics.V(leftColumn, top+112), small, rules.GoalsToWin)
	} else {
		v.canvas.Message("Bricks left: %d", physics.V(leftColumn, top+112), small, v.game.BricksLeft())
	}
}

// drawMatchTimers stacks the far player's timers from the top, and all others from the bottom.
func (v *View) drawMatchTimers() {
	const step = timerHeight + panelGap
	top := float64(panelTop)
	bottom := float64(render.Height)
	for _, timer := range v.game.Timers {
		if timer.Seat == 1 {
			v.drawTimer(timer, rightColumn, top)
			top += step
		} else {
			bottom -= step
			v.drawTimer(timer, rightColumn, bottom)
		}
	}
}

// drawRoundCard names the arena and says how it is won, until the round begins.
func (v *View) drawRoundCard() {
	m := &v.game.Match
	if m.Intro == 0 && m.Rest == 0 {
		v.drawServePrompt()
	}
	if m.Intro == 0 {
		return
	}
	c := &v.card
	fade := 1 - ui.Progress(float64(m.Intro), 0, rules.Hz/4)
	label := ui.Label
	label.Fade = fade
	label.MaxWidth = cardTextWidth
	name := ui.Banner
	name.Color = ui.Gold
	name.Fade = fade
	name.MaxWidth = cardTextWidth
	hint := render.Font{Size: 20, Fade: fade, MaxWidth: cardTextWidth}
	center := render.Screen.Center()
	width := max(v.canvas.TextWidth(c.name, name), v.canvas.TextWidth(c.label, label))
	width = max(width, v.canvas.TextWidth(c.advice, hint))
	v.gui.Panel(physics.BoxAt(center, physics.V(width+72, 160)), fade)
	v.canvas.Text(c.label, center.Sub(physics.V(0, 52)), label)
	v.canvas.Text(c.name, center.Sub(physics.V(0, 4)), name)
	v.canvas.Text(c.advice, center.Add(physics.V(0, 50)), hint)
}

// drawServePrompt tells each player who holds a ball that they may launch it.
func (v *View) drawServePrompt() {
	for _, ball := range v.game.Balls {
		if ball.Hold != rules.Serving || v.audience.Spectating || v.game.Start.Party[ball.Owner].Bot != "" {
			continue
		}
		y := v.ToScreen(v.game.PaddleOf(ball.Owner).Ahead(50)).Y
		font := render.Font{Size: 20, Shadow: true, Color: ui.PlayerColors[ball.Owner]}
		v.canvas.Text(v.prompts().launch, physics.V(app.Middle, y), font)
	}
}

func (v *View) drawRoundResult() {
	m := &v.game.Match
	if m.Rest == 0 {
		return
	}
	center := render.Screen.Center().Sub(physics.V(0, 40*v.gui.Arrive(float64(m.Rest)/rules.Hz, 0.3)))
	if m.Leader() > 0 {
		v.gui.Announce(m.Leader()-1, v.party.wonTheRound[m.Leader()-1], center, 0)
		return
	}
	v.gui.Panel(physics.BoxAt(center, physics.V(480, 96)), 0)
	v.canvas.Message("A drawn round", center, ui.Banner)
}
