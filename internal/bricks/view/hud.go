package view

import (
	"math"

	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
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
	shownScore   float64
	announcement announcement
	card         card
	toasts       toasts
	tally        ui.Tally
	summary      []ui.TallyFigure
	// comboChanged is when the multiplier last rose or was lost.
	comboChanged float64
}

func (v *View) drawHUD() {
	g := v.game
	left := v.drawFigure(leftColumn, panelTop, "SCORE", int(math.Round(v.shownScore)), ui.Gold)
	left = v.drawLives(left)
	right := v.drawWhatIsLeft(panelTop)
	levels := g.LevelSet.Count()
	switch {
	case g.MiniGame.On():
		v.drawMiniGamePanels(right)
	case g.Mode.HasPerks:
		v.drawExpeditionPanels(right)
	case levels > 1 || g.Mode.Endless:
		right = v.drawLevel(right, levels)
	}
	if g.Mode.HasCombo {
		v.drawPullAndTurbo()
	}
	if g.Mode.HasCombo && !g.MiniGame.On() {
		v.drawCombo(left)
	}
	if g.Mode.HasCombo && !g.MiniGame.On() && !g.Mode.HasPerks {
		right = v.drawClock(right)
	}
	v.drawPlayers(WarpButton.Max.Y + panelGap)
	v.drawSeatTags()
	if g.Outcome == game.Unfinished && g.Phase() != rules.Tallying {
		v.drawLasting(right)
		v.drawTimers()
		v.drawWarp()
	}
}

// drawWhatIsLeft shows the number of bricks to clear, the boss's health or a mini-game's round.
func (v *View) drawWhatIsLeft(top float64) float64 {
	g := v.game
	if g.MiniGame.On() {
		return v.drawFigure(rightColumn, top, "ROUND", g.MiniGame.Rounds+1, render.White)
	}
	if g.Layout().Boss == "" {
		return v.drawFigure(rightColumn, top, "BRICKS", g.BricksLeft(), render.White)
	}
	below := v.panel(rightColumn, top, ui.FigureHeight)
	v.canvas.Message("BOSS", physics.V(rightColumn, top+26), ui.Label)
	bar := physics.BoxAt(physics.V(rightColumn, top+62), physics.V(132, 24))
	v.gui.Bar(bar, float64(g.Boss.Hits)/float64(g.Layout().BossHits), danger)
	for stage := 1; stage < rules.Stages && g.Mode.HasFights; stage++ {
		x := bar.Min.X + bar.Size().X*float64(stage)/rules.Stages
		v.canvas.Fill(physics.BoxAt(physics.V(x, bar.Center().Y), physics.V(2, 24)), render.Style{Tint: ui.Night})
	}
	return below
}

func (v *View) drawLives(top float64) float64 {
	if !v.game.Mode.CountsLives && v.game.SpareLives == 0 {
		return top
	}
	below := v.panel(leftColumn, top, 52)
	v.canvas.Draw(v.art.campaign("life"), physics.V(leftColumn-18, top+26), render.Style{})
	v.canvas.Number("", v.game.Status().Lives, physics.V(leftColumn+4, top+26),
		render.Font{Size: 26, Bold: true, Align: render.Left})
	return below
}

// panel draws a panel in a column, and returns where the next one below it starts.
func (v *View) panel(column, top, height float64) float64 {
	v.gui.Panel(physics.BoxAt(physics.V(column, top+height/2), physics.V(panelWidth, height)), 0)
	return top + height + panelGap
}

func (v *View) drawFigure(column, top float64, label lang.Message, number int, color render.Color) float64 {
	v.gui.Figure(physics.V(column, top), panelWidth, label, number, color)
	return top + ui.FigureHeight + panelGap
}

func (v *View) drawLevel(top float64, levels int) float64 {
	if levels > mostPips || v.game.Mode.Endless {
		return v.drawFigure(rightColumn, top, "LEVEL", v.game.Level, render.White)
	}
	below := v.panel(rightColumn, top, 80)
	v.canvas.Message("LEVEL %d", physics.V(rightColumn, top+26), ui.Label, v.game.Level)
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

// timerHeight is the height of a timer's panel.
const timerHeight = 62

// drawTimers stacks a bar for each timed power-up from the bottom up, beside the field, where
// the paddle never covers them.
func (v *View) drawTimers() {
	const mostInAColumn = 4
	for i, timer := range v.game.Timers {
		column := [...]float64{leftColumn, rightColumn}[i/mostInAColumn%2]
		v.drawTimer(timer, column, render.Height-float64(i%mostInAColumn+1)*(timerHeight+panelGap))
	}
}

func (v *View) drawTimer(timer rules.Timer, column, top float64) {
	look := powerLooks[timer.Power]
	font := render.Font{Size: 18, Bold: true, MaxWidth: panelWidth - 12}
	v.panel(column, top, timerHeight)
	if v.game.Seats() > 1 && timer.Power.Entry().Personal {
		font.MaxWidth -= 24
		v.gui.NameTag(timer.Seat, lang.Text(look.label), physics.V(column, top+17), font)
	} else {
		v.canvas.Message(look.label, physics.V(column, top+17), font)
	}
	v.canvas.Draw(v.art.icons[timer.Power], physics.V(column-55, top+42), render.Style{})
	bar := physics.BoxAt(physics.V(column+16, top+42), physics.V(104, 14))
	v.gui.Bar(bar, float64(timer.Ticks)/float64(v.game.Lasts(timer.Power)), look.color)
}
