package view

import (
	"math"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/keys"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// titleSeconds is how long a stage's name is shown.
const titleSeconds = 3

// prompts are the words that name the player's controls. They are made anew when those change.
type prompts struct {
	device                                  input.Device
	fire                                    string
	aim, ability, hurry, steer, again, next string
}

func (v *View) updatePrompts() {
	hints := v.gui.Hints
	p := &v.prompts
	fire := hints.Label(keymap.Fire)
	if p.aim != "" && p.device == hints.DeviceInUse() && p.fire == fire {
		return
	}
	*p = prompts{device: hints.DeviceInUse(), fire: fire, again: lang.Text("Try again"), next: lang.Text("Next")}
	p.aim = lang.Text("Drag the bird back, and let go")
	switch p.device {
	case input.Mouse:
		p.steer = lang.Text("Lead him with the mouse. Click to roll: it dodges shots and downs aircraft")
		p.ability = lang.Text("Click now for this bird's trick")
		p.hurry = lang.Text("Click for the next bird")
	case input.Touch:
		p.steer = lang.Text("Drag to lead him. Tap to roll: it dodges shots and downs aircraft")
		p.ability = lang.Text("Tap now for this bird's trick")
		p.hurry = lang.Text("Tap for the next bird")
	default:
		p.aim = lang.Text("Drag the bird back and let go, or aim with the arrows and press %s", fire)
		if p.device == input.Controller {
			p.aim = lang.Text("Aim and pull with the stick, and press %s", fire)
		}
		p.steer = lang.Text("Steer him. %s rolls: it dodges shots and downs aircraft", fire)
		p.ability = lang.Text("Press %s now for this bird's trick", fire)
		p.hurry = lang.Text("Press %s for the next bird", fire)
		p.again = lang.Text("Try again (%s)", hints.Label(keys.Retry))
		p.next = lang.Text("Next (%s)", fire)
	}
}

// drawFigures draws this stage's score, the player's best on it, and the score that earns the next star.
func (v *View) drawFigures() {
	const columnWidth, right = 120, render.Width - 20
	label := render.Font{Size: 16, Bold: true, Color: ui.Mist, MaxWidth: columnWidth - 2}
	at := func(column, y float64) physics.Vec { return physics.V(right-columnWidth*(2.5-column), y) }
	v.gui.Panel(physics.Box{Min: physics.V(right-3*columnWidth-8, 12), Max: physics.V(right+8, 72)}, 0)
	score := int(math.Round(v.shownScore))
	v.canvas.Message("SCORE", at(2, 28), label)
	v.canvas.Number("", score, at(2, 53), render.Font{Size: 26, Bold: true, Color: ui.Gold})
	value := render.Font{Size: 22, Bold: true}
	v.canvas.Message("BEST", at(1, 28), label)
	if v.best > 0 {
		v.canvas.Number("", v.best, at(1, 53), value)
	} else {
		v.canvas.Text("–", at(1, 53), value)
	}
	if v.game.Stars() == 3 {
		v.gui.Stars(at(0, 42), 30, 3)
		return
	}
	v.canvas.Message("NEXT STAR", at(0, 28), label)
	v.canvas.Number("", v.stage.ScoreFor(v.game.Stars()+1), at(0, 53), value)
}

func (v *View) drawScore() {
	// The tally says it all, and needs the room.
	if v.game.Phase == rules.Cleared && v.Clock-v.phaseBegan >= tallySeconds {
		return
	}
	v.drawFigures()
	if v.stage.IsFlight() {
		v.drawJourney()
		v.drawHearts()
	} else if v.stage.IsDuel() {
		v.drawKingsBar()
		v.drawHearts()
	}
}

func (v *View) drawHUD() {
	v.updatePrompts()
	if !v.stage.IsFlight() {
		v.drawScore()
	}
	if v.audience.Spectating || v.game.Decided() {
		return
	}
	v.canvas.Draw(v.art.own("icon-retry"), retryButton.Center(), render.Style{})
	if !v.stage.IsFlight() {
		v.canvas.Draw(v.art.own("icon-zoom"), zoomButton.Center(), render.Style{})
	}
	v.drawTitle()
	v.drawGuidingHand()
	v.drawPrompt()
}

// drawPrompt draws a short prompt on the ground. A longer one would hide the slingshot from there, so
// it goes in the sky, once the title has left.
func (v *View) drawPrompt() {
	const linesOnTheGround, groundLine, skyLine = 2, 684, 144
	prompt := v.prompt()
	if prompt == "" {
		return
	}
	// It leaves room on its left for the figures of the keys' aim, and on its right for the pause button.
	const middle, width = app.Middle + 75, 820
	hint := v.hints[prompt]
	if hint == nil {
		hint = &ui.Hint{}
		hint.Set(v.canvas, prompt, width)
		v.hints[prompt] = hint
	}
	last := physics.V(middle, groundLine)
	if hint.Size.X < width-150 {
		last.X = app.Middle
	}
	if len(hint.Lines) > linesOnTheGround {
		if v.Clock-v.stageBegan < titleSeconds {
			return
		}
		last.Y = skyLine + hint.Rise()
	}
	panel := physics.BoxAt(last, physics.V(hint.Size.X+48, 46))
	panel.Min.Y -= hint.Rise()
	v.gui.Panel(panel, 0)
	hint.Draw(v.canvas, last, 0)
}

func (v *View) drawHearts() {
	v.gui.Panel(physics.BoxAt(physics.V(250, 42), physics.V(156, 60)), 0)
	for i := range rules.Hearts {
		sprite := "heart-off"
		if i < v.game.Status().Lives {
			sprite = "heart-on"
		}
		v.canvas.Draw(v.art.own(sprite), physics.V(206+44*float64(i), 42), render.Style{})
	}
}

func (v *View) drawTitle() {
	if age := v.Clock - v.stageBegan; age < titleSeconds {
		font := ui.Figure
		font.Color = ui.Gold
		font.Fade = ui.Progress(age, titleSeconds-0.4, titleSeconds)
		font.MaxWidth = 800
		place := physics.V(app.Middle, 124-30*v.gui.Arrive(age, 0.4))
		title := lang.Content(v.stage.Title)
		v.gui.Panel(physics.BoxAt(place, physics.V(v.canvas.TextWidth(title, font)+72, 72)), font.Fade)
		v.canvas.Text(title, place, font)
	}
}

// roundHints tell of the king's tactics, from the second round on.
var roundHints = [...]lang.Message{
	rules.InBalloon: "He drifts. Aim at where he will be",
	rules.InCart:    "Lob over the shield before he rams you",
}

// prompt returns what the player may need to be told just now.
func (v *View) prompt() string {
	const steerTicks = 6 * rules.Hz
	g := v.game
	switch {
	case g.Phase == rules.Soaring && g.Flight.Ticks < steerTicks:
		return v.prompts.steer
	case g.Phase == rules.Aiming && g.Duel.Round == rules.OnThrone && g.Duel.Stand > 0:
		return lang.Text("He moves after each hit, and never falls for the same throw twice")
	case g.Phase == rules.Aiming && g.Duel.Round > rules.OnThrone:
		return lang.Text(roundHints[g.Duel.Round])
	case g.Phase == rules.Aiming && v.stage.Hint != "" && (g.Turn.Thrown == 0) != v.stage.Guided:
		return lang.Content(v.stage.Hint)
	case g.Phase == rules.Aiming && g.Turn.Thrown == 0:
		return v.prompts.aim
	case g.Phase == rules.Flying && g.Turn.Ready && g.PhaseTicks > rules.Hz/2:
		return v.prompts.ability
	case g.Phase == rules.Flying && g.Turn.Landed > 3*rules.Hz && g.BirdsLeft() > 0:
		return v.prompts.hurry
	}
	return ""
}

// drawGuidingHand shows a newcomer the pull, over and over until they try it.
func (v *View) drawGuidingHand() {
	const roundSeconds = 2.2
	age := v.Clock - v.stageBegan - lookSeconds
	if !v.stage.Guided || v.game.Turn.Thrown > 0 || v.game.Sling.Grip != rules.Slack || age < 0 ||
		v.prompts.device == input.Controller {
		return
	}
	age = math.Mod(age, roundSeconds)
	place := v.stage.Rest.Add(physics.V(-1.45, 0.6).Scale(ui.Progress(age, 0.5, 1.4)))
	fade := max(1-ui.Progress(age, 0, 0.3), ui.Progress(age, 1.8, roundSeconds))
	v.canvas.Draw(v.art.own("hand"), v.lens().Apply(place).Add(physics.V(6, 28)), render.Style{Fade: fade})
}
