package view

import (
	"math"

	"breakout/internal/app"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// The panels beside the field, in logical pixels.
const (
	leftColumn, rightColumn = 88, render.Width - 88
	panelWidth              = 160
	panelTop, panelGap      = 8, 8
	// mostPips is the longest row of levels that is shown as a dot each.
	mostPips = 6
)

// hud is the state of the figures and messages over the picture, which never shake or flip.
type hud struct {
	shownScore            float64
	levelName, levelLabel string
	hint                  ui.Hint
	// stars are those of the last level, which was won at starsAt.
	stars        int
	starsAt      float64
	announcement announcement
}

func (v *View) drawHUD() {
	g := v.game
	v.drawPlayers(v.drawLives(v.drawFigure(leftColumn, panelTop, "SCORE", int(math.Round(v.shownScore)), ui.Gold)))
	label := "BRICKS"
	left := g.BricksLeft()
	if g.Layout().Boss != "" {
		label = "BOSS"
		left = g.Boss.Hits
	}
	below := v.drawFigure(rightColumn, panelTop, label, left, render.White)
	levels := g.LevelSet.Count()
	if levels > 1 || g.Mode.Endless {
		below = v.drawLevel(below, levels)
	}
	if g.Outcome == game.Unfinished {
		v.drawLasting(below)
		v.drawTimers()
		v.drawWarp()
	}
}

// drawLives draws the lives, with the combo beside them while there is one.
func (v *View) drawLives(top float64) float64 {
	const leastCombo = 3
	if !v.game.Mode.CountsLives && v.game.SpareLives == 0 {
		return top
	}
	below := v.panel(leftColumn, top, 52)
	y := top + 26
	v.canvas.Draw(v.art.campaign("life"), physics.V(leftColumn-54, y), render.Style{})
	v.canvas.Number("", v.game.Status().Lives, physics.V(leftColumn-34, y),
		render.Font{Size: 26, Bold: true, Align: render.Left})
	if v.combo.step >= leastCombo && v.game.Tick-v.combo.lastTick <= comboTicks {
		v.canvas.Number("×", v.combo.step+1, physics.V(leftColumn+68, y),
			render.Font{Size: 26, Bold: true, Color: ui.Gold, Align: render.Right})
	}
	return below
}

// panel draws a panel in a column, and returns where the next one below it starts.
func (v *View) panel(column, top, height float64) float64 {
	v.gui.Panel(physics.BoxAt(physics.V(column, top+height/2), physics.V(panelWidth, height)), 0)
	return top + height + panelGap
}

func (v *View) drawFigure(column, top float64, label string, number int, color render.Color) float64 {
	v.gui.Figure(physics.V(column, top), panelWidth, label, number, color)
	return top + ui.FigureHeight + panelGap
}

func (v *View) drawLevel(top float64, levels int) float64 {
	if levels > mostPips || v.game.Mode.Endless {
		return v.drawFigure(rightColumn, top, "LEVEL", v.game.Level, render.White)
	}
	below := v.panel(rightColumn, top, 80)
	v.canvas.Number("LEVEL ", v.game.Level, physics.V(rightColumn, top+26), ui.Label)
	for number := 1; number <= levels; number++ {
		pip := "pip-off"
		if number >= v.game.Start.Level &&
			(number < v.game.Level || number == v.game.Level && v.game.Outcome == game.Won) {
			pip = "pip-done"
		} else if number == v.game.Level {
			pip = "pip-on"
		}
		x := rightColumn + 24*(float64(number)-float64(levels+1)/2)
		v.canvas.Draw(v.gui.Art.Sprite(pip), physics.V(x, top+55), render.Style{})
	}
	return below
}

// drawLasting shows the icons of the power-ups that have no timer, side by side.
func (v *View) drawLasting(top float64) {
	var room [3]powerup.Kind
	held := room[:0]
	if v.game.Heart {
		held = append(held, powerup.Heart)
	}
	if v.game.Boost > 1 {
		held = append(held, powerup.Speed)
	}
	if v.game.Paddle.Width > v.game.Mode.PaddleWidth && !v.game.Mode.HasWorlds {
		held = append(held, powerup.BiggerPaddle)
	}
	if len(held) > 0 {
		v.panel(rightColumn, top, 52)
	}
	for i, power := range held {
		x := rightColumn + 40*(float64(i)-float64(len(held)-1)/2)
		v.canvas.Draw(v.art.icons[power], physics.V(x, top+26), render.Style{})
	}
}

// drawTimers stacks a bar for each timed power-up from the bottom up, beside the field, where
// the paddle never covers them.
func (v *View) drawTimers() {
	const height, mostInAColumn = 62, 6
	font := render.Font{Size: 18, Bold: true}
	for i, timer := range v.game.Timers {
		column := [...]float64{leftColumn, rightColumn}[i/mostInAColumn%2]
		look := powerLooks[timer.Power]
		top := render.Height - float64(i%mostInAColumn+1)*(height+panelGap)
		v.panel(column, top, height)
		v.canvas.Text(look.label, physics.V(column, top+17), font)
		v.canvas.Draw(v.art.icons[timer.Power], physics.V(column-55, top+42), render.Style{})
		bar := physics.BoxAt(physics.V(column+16, top+42), physics.V(104, 14))
		v.gui.Bar(bar, float64(timer.Ticks)/float64(v.game.Lasts(timer.Power)), look.color)
	}
}

// drawStars shows those of the level that has just been won.
func (v *View) drawStars() {
	const seconds = 2.5
	switch age := v.Clock - v.starsAt; {
	case v.game.Outcome == game.Won && v.stars > 0:
		v.gui.Stars(physics.V(app.Middle, 56), 56, v.stars)
	case age < seconds:
		center := physics.V(app.Middle, 340-40*v.gui.Arrive(age, 0.3))
		v.gui.Panel(physics.BoxAt(center, physics.V(230, 80)), 0)
		v.gui.Stars(center, 56, v.stars)
	}
}

// drawPlayers lists everybody's score, with the player at the paddle in gold.
func (v *View) drawPlayers(top float64) {
	g := v.game
	if len(g.Waiting) == 0 {
		return
	}
	v.panel(leftColumn, top, 16+28*float64(len(g.Waiting)+1))
	row := func(player, score int, color render.Color) {
		y := top - 6 + 28*float64(player)
		v.canvas.Number("P", player, physics.V(leftColumn-66, y),
			render.Font{Size: 20, Bold: true, Color: color, Align: render.Left})
		v.canvas.Number("", score, physics.V(leftColumn+66, y),
			render.Font{Size: 20, Color: color, Align: render.Right})
	}
	row(g.Player, g.Score, ui.Gold)
	for _, waiting := range g.Waiting {
		row(waiting.Player, waiting.Score, ui.Mist)
	}
}
