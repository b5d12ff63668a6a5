package view

import (
	"breakout/internal/app"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// announcement is the power-up that was gained last, and when.
type announcement struct {
	power powerup.Kind
	at    float64
}

func (v *View) drawMessages() {
	outcome := v.game.Outcome
	switch {
	case outcome == game.Unfinished && v.game.MiniGame.Failed:
		v.drawFailure()
	case outcome == game.Unfinished && v.game.Mode.IsVersus:
		v.drawRoundCard()
		v.drawRoundResult()
	case outcome == game.Unfinished:
		v.drawLevelCard()
		v.drawWhoseTurn()
		v.drawAnnouncement()
		v.drawStillCloseUp()
		v.drawTally()
	case v.party.Count > 1:
		v.drawStandings()
	case v.game.Mode.OnlyMiniGames:
		v.drawMiniGameEnding()
	case outcome == game.Won:
		width := 640.0
		if v.game.Mode.HasTally {
			width = 880
		}
		panel := physics.BoxAt(physics.V(app.Middle, 378), physics.V(width, 580))
		v.gui.Ending(panel, v.gui.Art.Sprite("emblem-win"), true, v.game.Score, v.Clock-v.over)
		v.drawSummary()
	default:
		v.canvas.Camera.Offset = v.Shake.Offset()
		v.gui.Ending(v.Field().Grow(physics.V(railWidth, railWidth)), v.gui.Art.Sprite("emblem-lose"), false,
			v.game.Score, v.Clock-v.over)
		v.drawSummary()
	}
	v.confetti.Draw(v.canvas)
}

// drawAnnouncement names a power-up under the paddle, where it hides no brick and no ball that is in play.
func (v *View) drawAnnouncement() {
	const seconds = 1.8
	age := v.Clock - v.announcement.at
	if age >= seconds || v.game.Phase() != rules.InPlay {
		return
	}
	look := powerLooks[v.announcement.power]
	font := ui.Heading
	font.Color = look.color
	font.Fade = ui.Progress(age, seconds-0.3, seconds)
	center := physics.V(app.Middle, 686+60*v.gui.Arrive(age, 0.25))
	width := v.canvas.TextWidth(lang.Text(look.label), font)
	v.gui.Panel(physics.BoxAt(center, physics.V(width+124, 52)), font.Fade)
	v.canvas.Draw(v.art.drops[v.announcement.power], center.Sub(physics.V(width/2+8, 0)), render.Style{Fade: font.Fade})
	v.canvas.Message(look.label, center.Add(physics.V(36, 0)), font)
}
