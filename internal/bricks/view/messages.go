package view

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/text/cases"
	"golang.org/x/text/language"

	"breakout/internal/app"
	"breakout/internal/bricks/keys"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// announcement is the power-up that was gained last, and when.
type announcement struct {
	power powerup.Kind
	at    float64
}

// prompts name the player's controls. They are made anew when those change.
type prompts struct {
	device       input.Device
	labels       [2]string
	launch, warp string
}

func (v *View) prompts() *prompts {
	hints := v.gui.Hints
	p := &v.words
	labels := [2]string{hints.Label(keymap.Fire), hints.Label(keys.Warp)}
	if p.launch == "" || labels != p.labels || hints.DeviceInUse() != p.device {
		*p = prompts{hints.DeviceInUse(), labels, labels[0] + " or a click launches", "Press " + labels[1]}
		switch p.device {
		case input.Touch:
			p.launch = "Tap to launch"
			p.warp = "Tap here"
		case input.Mouse:
			p.warp = "Wheel, or " + labels[1]
		case input.Controller:
			p.launch = "Press " + labels[0] + " to launch"
		default:
		}
	}
	return p
}

// noteCard works out what the level's card says.
func (v *View) noteCard() {
	g := v.game
	l := v.game.Layout()
	v.levelName = cmp.Or(l.Name, "Untitled")
	v.levelLabel = About.Modes[g.Mode.Name].Name
	if !l.HasUsualGrid() && l.Name != "" {
		// Most such levels are named after their files.
		v.levelName = cases.Title(language.English, cases.NoLower).String(l.Name)
	}
	if g.LevelSet.Count() > 1 || g.Mode.Endless {
		v.levelLabel = fmt.Sprint("LEVEL ", g.Level)
	}
	if g.Player > 0 {
		v.levelLabel = fmt.Sprintf("PLAYER %d  ·  %s", g.Player, v.levelLabel)
	}
	if l.Author != "" {
		v.levelLabel += "  ·  by " + l.Author
	}
}

func (v *View) drawMessages() {
	switch v.game.Outcome {
	case game.Unfinished:
		v.drawLevelCard()
		v.drawAnnouncement()
	case game.Won:
		v.gui.Ending(physics.BoxAt(physics.V(app.Middle, 378), physics.V(600, 580)), v.gui.Art.Sprite("emblem-win"),
			true, v.game.Score, v.Clock-v.over)
	case game.Lost:
		v.canvas.Camera.Offset = v.Shake.Offset()
		v.gui.Ending(v.Field().Grow(physics.V(railWidth, railWidth)), v.gui.Art.Sprite("emblem-lose"), false,
			v.game.Score, v.Clock-v.over)
	}
	v.drawStars()
	v.confetti.Draw(v.canvas)
}

// drawLevelCard names the level and says how to begin, until the ball is launched.
func (v *View) drawLevelCard() {
	fade := 1 - ui.Progress(v.Clock, v.levelBegan, v.levelBegan+0.25)
	serving := slices.ContainsFunc(v.game.Balls, func(b rules.Ball) bool { return b.Hold == rules.Serving })
	if serving && v.launched != ui.Never && !v.audience.Spectating {
		// After a lost life, the player knows the level.
		v.drawUnderPaddle(v.prompts().launch, 0)
	}
	if !serving || v.launched != ui.Never {
		fade = max(fade, ui.Progress(v.Clock, v.launched, v.launched+0.2))
		if fade == 1 {
			return
		}
	}
	if v.gui.ShowAim {
		// It would hide the dots.
		fade = max(fade, ui.Progress(v.Clock, v.levelBegan+2, v.levelBegan+2.4))
	}
	const textWidth = 720
	label := ui.Label
	label.Fade = fade
	label.MaxWidth = textWidth
	name := ui.Figure
	name.Fade = fade
	name.Color = ui.Gold
	name.MaxWidth = textWidth
	advice := v.prompts().launch
	own := v.game.Layout().Hint
	if own != "" && !v.audience.Spectating {
		// The level's own hint has the card, and how to launch goes under the paddle.
		v.drawUnderPaddle(advice, fade)
		advice = own
	}
	v.hint.Set(v.canvas, advice, textWidth)
	width := max(v.canvas.TextWidth(v.levelName, name), v.hint.Size.X, v.canvas.TextWidth(v.levelLabel, label)) + 72
	panel := physics.BoxAt(physics.V(app.Middle, 462), physics.V(width, 136))
	// The card grows upwards, away from the paddle.
	panel.Min.Y -= v.hint.Rise()
	if v.audience.Spectating {
		panel.Max.Y -= 36
	}
	v.gui.Panel(panel, fade)
	v.canvas.Text(v.levelLabel, physics.V(app.Middle, panel.Min.Y+26), label)
	v.canvas.Text(v.levelName, physics.V(app.Middle, panel.Min.Y+64), name)
	if !v.audience.Spectating {
		v.hint.Draw(v.canvas, physics.V(app.Middle, 502), fade)
	}
}

func (v *View) drawUnderPaddle(text string, fade float64) {
	v.canvas.Text(text, physics.V(app.Middle, 674), render.Font{Size: 20, Shadow: true, Color: ui.Mist, Fade: fade})
}

// drawAnnouncement names a power-up at the top of the screen, where it hides no ball that is coming down.
func (v *View) drawAnnouncement() {
	const seconds = 1.8
	age := v.Clock - v.announcement.at
	if age >= seconds {
		return
	}
	look := powerLooks[v.announcement.power]
	font := ui.Heading
	font.Color = look.color
	font.Fade = ui.Progress(age, seconds-0.3, seconds)
	center := physics.V(app.Middle, 34-60*v.gui.Arrive(age, 0.25))
	if v.game.Boss.Hits > 0 {
		// Up there is the boss.
		center.Y = render.Height - center.Y
	}
	width := v.canvas.TextWidth(look.label, font)
	v.gui.Panel(physics.BoxAt(center, physics.V(width+124, 52)), font.Fade)
	v.canvas.Draw(v.art.drops[v.announcement.power], center.Sub(physics.V(width/2+8, 0)), render.Style{Fade: font.Fade})
	v.canvas.Text(look.label, center.Add(physics.V(36, 0)), font)
}
