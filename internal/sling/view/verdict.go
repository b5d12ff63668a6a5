package view

import (
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// The stars come one after another, on rising notes.
const firstStarSeconds, starSeconds = 0.5, 0.35

var starNotes = [3]float64{0, 4, 7}

func starTime(i int) float64 { return firstStarSeconds + starSeconds*float64(i) }

// chimeStars sounds those that are due in the next few seconds, at an age of the verdict.
func (v *View) chimeStars(age, seconds float64) {
	for i, note := range starNotes {
		if v.game.Phase == rules.Cleared && age <= starTime(i) && starTime(i) < age+seconds && i < v.game.Stars() {
			v.gui.Speaker.Play("star", audio.Style{Semitones: note})
		}
	}
}

// againButton returns where that is on a verdict.
func (v *View) againButton() physics.Box {
	if v.game.Phase == rules.Failed {
		return physics.BoxAt(physics.V(app.Middle, 500), physics.V(300, 56))
	}
	return physics.BoxAt(physics.V(app.Middle-135, 500), physics.V(250, 56))
}

func (v *View) drawVerdict() {
	g := v.game
	age := v.Clock - v.phaseBegan
	switch {
	case !v.game.Decided() || v.Overlay.Paused && g.Outcome == game.Unfinished:
	case g.Outcome == game.Won && !g.Start.Alone && g.LevelSet.Count() > 1:
		v.gui.Ending(physics.BoxAt(physics.V(app.Middle, 378), physics.V(600, 580)), v.gui.Art.Sprite("emblem-win"),
			true, g.Score, age)
	default:
		v.drawCard(age)
	}
	v.confetti.Draw(v.canvas)
}

func (v *View) drawCard(age float64) {
	g := v.game
	canvas := v.canvas
	title := ui.Figure
	score := ui.Banner
	card := physics.Box{Min: physics.V(app.Middle-300, 130), Max: physics.V(app.Middle+300, 556)}
	if g.Outcome != game.Unfinished {
		// The screen adds its own buttons.
		card.Max.Y = 660
	}
	canvas.Camera.Offset = physics.V(0, -60*v.gui.Arrive(age, 0.35))
	title.MaxWidth = 540
	score.Color = ui.Gold
	v.gui.Panel(card, 0)
	canvas.Text(v.stage.Title, physics.V(app.Middle, 178), title)
	if g.Phase == rules.Cleared {
		v.drawStars(age)
		canvas.Text("THIS STAGE", physics.V(app.Middle, 378), ui.Label)
		canvas.Number("", g.Score-g.Banked, physics.V(app.Middle, 420), score)
	} else {
		for _, part := range [...]string{"pig-big", "pig-big-pupils", "pig-big-grin"} {
			canvas.Draw(v.art.own(part), physics.V(app.Middle, 296+4*v.gui.Sway(age, 9)), render.Style{})
		}
		canvas.Text("The pigs have the last laugh. For now.", physics.V(app.Middle, 412), ui.Heading)
	}
	if g.Outcome == game.Unfinished && v.Overlay.Answerable {
		v.drawChoice(v.againButton(), v.prompts.again, g.Phase == rules.Failed)
		if g.Phase == rules.Cleared {
			v.drawChoice(v.againButton().Move(physics.V(270, 0)), v.prompts.next, true)
		}
	}
	canvas.Camera = render.Camera{}
}

func (v *View) drawChoice(box physics.Box, label string, usual bool) {
	font := ui.Heading
	font.MaxWidth = box.Size().X - 20
	v.gui.Key(box, usual)
	v.canvas.Text(label, box.Center(), font)
}

func (v *View) drawStars(age float64) {
	for i := range starNotes {
		place := physics.V(app.Middle+120*float64(i-1), 296-20*float64(i%2))
		v.canvas.Draw(v.gui.Art.Sprite("star-off"), place, render.Style{})
		size := 1 - v.gui.Arrive(age-starTime(i), 0.3)
		if i < v.game.Stars() && age > starTime(i) {
			v.canvas.Zoomed(v.gui.Art.Sprite("star-on"), place, max(size, 0.6), render.Style{})
		}
	}
}
