package bricksview

import (
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"breakout/internal/game"
	"breakout/internal/game/bricks"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

const middle = render.Width / 2

// announcement is the power-up that was gained last, and when.
type announcement struct {
	power bricks.Power
	at    float64
}

func (v *view) launchHint() string {
	controls := v.kit.Controls
	if controls.Device == input.Touch {
		return "Tap to launch"
	}
	if label := controls.Label(keymap.Fire); label != v.hintFor {
		if v.hint, v.hintFor = label+" or a click launches", label; controls.Device == input.Controller {
			v.hint = "Press " + label + " to launch"
		}
	}
	return v.hint
}

func titleCase(name string) string { return cases.Title(language.English, cases.NoLower).String(name) }

func (v *view) drawMessages() {
	switch v.game.Outcome {
	case game.Unfinished:
		v.drawLevelCard()
		v.drawAnnouncement()
	case game.Won:
		v.kit.Ending(physics.BoxAt(physics.V(middle, 378), physics.V(600, 580)), v.kit.Art.Sprite("emblem-win"), true, v.game.Score, v.clock-v.over)
	case game.Lost:
		v.canvas.Camera.Offset = v.shake.Offset()
		v.kit.Ending(v.Field().Grow(physics.V(railWidth, railWidth)), v.kit.Art.Sprite("emblem-lose"), false, v.game.Score, v.clock-v.over)
	}
	v.confetti.Draw(v.canvas)
}

// drawLevelCard names the level and says how to begin, until the ball is launched.
func (v *view) drawLevelCard() {
	fade := 1 - ui.Progress(v.clock, v.levelBegan, v.levelBegan+0.25)
	if !slices.ContainsFunc(v.game.Balls, func(b bricks.Ball) bool { return b.Hold == bricks.Serving }) {
		if fade = max(fade, ui.Progress(v.clock, v.launched, v.launched+0.2)); fade == 1 {
			return
		}
	}
	if v.kit.ShowAim {
		// It would hide the dots.
		fade = max(fade, ui.Progress(v.clock, v.levelBegan+2, v.levelBegan+2.4))
	}
	label, name, hint := ui.Label, ui.Figure, ui.Body
	label.Fade, name.Fade, hint.Fade = fade, fade, fade
	name.Color, name.MaxWidth = ui.Gold, 720
	width := max(v.canvas.TextWidth(v.levelName, name), v.canvas.TextWidth(v.launchHint(), hint)) + 72
	panel := physics.BoxAt(physics.V(middle, 462), physics.V(width, 136))
	if v.kit.Spectating {
		panel.Max.Y, hint.Fade = panel.Max.Y-36, 1
	}
	v.kit.Panel(panel, fade)
	if v.game.Course.Count() > 1 {
		v.canvas.Number("LEVEL ", v.game.Level, physics.V(middle, 420), label)
	} else {
		v.canvas.Text(About.Modes[v.game.Course.Mode.Name].Name, physics.V(middle, 420), label)
	}
	v.canvas.Text(v.levelName, physics.V(middle, 458), name)
	v.canvas.Text(v.launchHint(), physics.V(middle, 502), hint)
}

// drawAnnouncement names a power-up at the top of the screen, where it hides no ball that is coming down.
func (v *view) drawAnnouncement() {
	const seconds = 1.8
	age := v.clock - v.announcement.at
	if age >= seconds {
		return
	}
	look, font := powerLooks[v.announcement.power], ui.Heading
	font.Color, font.Fade = look.color, ui.Progress(age, seconds-0.3, seconds)
	center := physics.V(middle, 34-60*v.kit.Arrive(age, 0.25))
	width := v.canvas.TextWidth(look.label, font)
	v.kit.Panel(physics.BoxAt(center, physics.V(width+92, 52)), font.Fade)
	v.canvas.Draw(v.art.icons[v.announcement.power], center.Sub(physics.V(width/2+6, 0)), render.Style{Fade: font.Fade})
	v.canvas.Text(look.label, center.Add(physics.V(20, 0)), font)
}
