package view

import (
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// The spare birds cheer one after another, beside the tally, which comes after tallySeconds.
const cheerSeconds, tallySeconds = 0.4, 0.5

// verdict is what is shown of a stage that has been won.
type verdict struct {
	tally ui.Tally
	// cheered counts the spare birds that have had their bonus.
	cheered int
}

func (v *View) animateVerdict() {
	if v.game.Phase != rules.Cleared {
		return
	}
	age := v.Clock - v.phaseBegan
	v.noteTally()
	if age < 2 {
		v.verdict.tally.Sound(v.gui, age-tallySeconds)
	}
	birds := v.game.WaitingBirds()
	next := v.verdict.cheered
	if next < min(len(birds), mostQueued) && age >= cheerSeconds*float64(next+1) {
		v.verdict.cheered++
		place := v.queuePlace(birds, next).Sub(physics.V(0, 1.2+0.6*float64(next%2)))
		v.Popups.Add(ui.Popup{Place: place, Points: rules.BirdBonus, Color: ui.Gold})
		v.gui.Speaker.Play("bird-cheer", audio.Style{Semitones: 2 * float64(next), Pan: v.pan(place)})
	}
}

// noteTally works out what the tally says, once for each win.
func (v *View) noteTally() {
	g := v.game
	if v.verdict.tally.Title != "" {
		return
	}
	spare := ui.TallyFigure{Label: "SPARE BIRDS", Value: lang.Number(g.BirdsLeft())}
	if v.stage.IsDuel() || v.stage.IsFlight() {
		spare = ui.TallyFigure{Label: "HEARTS", Value: lang.Number(g.Status().Lives)}
	}
	tally := ui.Tally{
		Heading: lang.Text("LEVEL %d CLEARED", g.Level),
		Title:   lang.Content(v.stage.Title),
		Figures: []ui.TallyFigure{spare, {Label: "POINTS", Value: lang.Number(g.LevelScore())}},
		Stars:   []ui.TallyStar{{Earned: true, Reason: lang.Text("Cleared")}},
	}
	for stars := 2; stars <= 3; stars++ {
		reason := lang.Count("%d point|%d points", v.stage.ScoreFor(stars))
		tally.Stars = append(tally.Stars, ui.TallyStar{Earned: g.Stars() >= stars, Reason: reason})
	}
	if v.best > 0 {
		best := ui.TallyFigure{Label: "BEST", Value: lang.Number(v.best)}
		if g.LevelScore() > v.best {
			best.Label = "OLD BEST"
		}
		tally.Figures = append(tally.Figures, best)
	}
	if g.Banked > 0 {
		tally.Figures = append(tally.Figures, ui.TallyFigure{Label: "IN ALL", Value: lang.Number(g.Score)})
	}
	switch {
	case v.audience.Spectating:
	case g.Outcome == game.Unfinished:
		tally.Room = 40
	default:
		// A game that is over has the screen's own buttons, in two rows.
		tally.Room = 130
	}
	v.verdict.tally = tally
}

// againButton returns where that is on a verdict.
func (v *View) againButton() physics.Box {
	if v.game.Phase == rules.Failed {
		return physics.BoxAt(physics.V(app.Middle, 500), physics.V(300, 56))
	}
	return physics.BoxAt(physics.V(app.Middle-135, 558), physics.V(250, 56))
}

func (v *View) drawVerdict() {
	g := v.game
	age := v.Clock - v.phaseBegan
	switch {
	case !g.Decided() || v.Overlay.Paused && g.Outcome == game.Unfinished:
	case g.Outcome == game.Won && !g.Start.Alone && g.LevelSet.Count() > 1:
		v.gui.Ending(physics.BoxAt(physics.V(app.Middle, 378), physics.V(600, 580)), v.gui.Art.Sprite("emblem-win"),
			true, g.Score, age)
	case g.Phase == rules.Failed:
		v.drawDefeat(age)
		v.drawChoices()
	case age >= tallySeconds:
		v.noteTally()
		v.verdict.tally.Draw(v.gui, age-tallySeconds)
		v.drawChoices()
	}
	v.confetti.Draw(v.canvas)
}

func (v *View) drawDefeat(age float64) {
	title := ui.Figure
	title.MaxWidth = 540
	card := physics.Box{Min: physics.V(app.Middle-300, 130), Max: physics.V(app.Middle+300, 556)}
	if v.game.Outcome != game.Unfinished {
		// The screen adds its own buttons.
		card.Max.Y = 660
	}
	v.canvas.Camera.Offset = physics.V(0, -60*v.gui.Arrive(age, 0.35))
	v.gui.Panel(card, 0)
	v.canvas.Text(lang.Content(v.stage.Title), physics.V(app.Middle, 178), title)
	for _, part := range [...]string{"pig-big", "pig-big-pupils", "pig-big-grin"} {
		v.canvas.Draw(v.art.own(part), physics.V(app.Middle, 296+4*v.gui.Sway(age, 9)), render.Style{})
	}
	v.canvas.Message("The pigs have the last laugh. For now.", physics.V(app.Middle, 412), ui.Heading)
	v.canvas.Camera = render.Camera{}
}

func (v *View) drawChoices() {
	if v.game.Outcome != game.Unfinished || !v.Overlay.Answerable {
		return
	}
	v.drawChoice(v.againButton(), v.prompts.again, v.game.Phase == rules.Failed)
	if v.game.Phase == rules.Cleared {
		v.drawChoice(v.againButton().Move(physics.V(270, 0)), v.prompts.next, true)
	}
}

func (v *View) drawChoice(box physics.Box, label string, usual bool) {
	font := ui.Heading
	font.MaxWidth = box.Size().X - 20
	v.gui.Key(box, usual)
	v.canvas.Text(label, box.Center(), font)
}
