package ui

import (
	"breakout/internal/audio"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Tally sums up a level that has been won, in any game.
type Tally struct {
	// Heading stands above the Title, which is the level's name.
	Heading, Title string
	// Figures stand side by side.
	Figures []TallyFigure
	// Stars is empty for a level that gives none.
	Stars []TallyStar
	// Shares says what each has done, where several have played at once.
	Shares []string
	// Prompt says how to go on.
	Prompt string
	// Room is left free at the panel's foot, for buttons, in logical pixels.
	Room float64
	// sounded counts the stars that have had their sound.
	sounded int
}

// TallyFigure is one figure of a tally.
type TallyFigure struct {
	Label lang.Message
	Value string
}

// TallyStar is a star, with what earns it.
type TallyStar struct {
	Earned bool
	Reason string
}

// starSeconds returns when a star of a tally arrives.
func starSeconds(star int) float64 { return 0.35 + 0.3*float64(star) }

// Sound plays the sound of each star that has arrived by an age, in seconds.
func (t *Tally) Sound(gui *Context, age float64) {
	for t.sounded < len(t.Stars) && age >= starSeconds(t.sounded) {
		if t.Stars[t.sounded].Earned {
			gui.Speaker.Play("star", audio.Style{Semitones: [...]float64{0, 4, 7}[t.sounded%3]})
		}
		t.sounded++
	}
}

// Draw draws the tally as it is at an age, in seconds.
func (t *Tally) Draw(gui *Context, age float64) {
	const width, starsHeight = 760, 170
	const shareHeight = 40
	shares := shareHeight * float64(len(t.Shares))
	height := 290 + shares
	if len(t.Stars) > 0 {
		height += starsHeight
	}
	center := render.Screen.Center().Add(physics.V(0, -50*gui.Arrive(age, 0.3)))
	panel := physics.BoxAt(center, physics.V(width, height+t.Room))
	// Twice, since a panel lets a little of what is behind it through.
	gui.Panel(panel, 0)
	gui.Panel(panel, 0)
	at := func(x, y float64) physics.Vec { return physics.V(panel.Center().X+x, panel.Min.Y+y) }
	title := Title
	title.MaxWidth = width - 60
	gui.Canvas.Text(t.Heading, at(0, 38), Label)
	gui.Canvas.Text(t.Title, at(0, 86), title)

	for i, star := range t.Stars {
		star.draw(gui, at(230*(float64(i)-float64(len(t.Stars)-1)/2), 190), age-starSeconds(i))
	}
	for i, figure := range t.Figures {
		x := (width - 60) * ((float64(i)+0.5)/float64(len(t.Figures)) - 0.5)
		figure.Draw(gui, at(x, height-shares-132))
	}
	for player, share := range t.Shares {
		font := render.Font{Size: 22, Bold: true, MaxWidth: width - 100}
		gui.NameTag(player, share, at(0, height-shares-44+shareHeight*float64(player)), font)
	}
	gui.Canvas.Text(t.Prompt, at(0, height-34), render.Font{Size: 20, Color: Mist, Fade: 1 - Progress(age, 0.6, 0.9)})
}

// Draw draws the figure, with its label at a point and its value below.
func (f TallyFigure) Draw(gui *Context, at physics.Vec) {
	value := Figure
	value.MaxWidth = 165
	label := Label
	label.MaxWidth = value.MaxWidth
	gui.Canvas.Message(f.Label, at, label)
	gui.Canvas.Text(f.Value, at.Add(physics.V(0, 38)), value)
}

// draw draws a star that has arrived some seconds ago, or is still to come.
func (s TallyStar) draw(gui *Context, center physics.Vec, age float64) {
	const size = 88
	reason := render.Font{Size: 20, Color: Mist, MaxWidth: 220}
	gui.Canvas.Fit(gui.Art.Sprite("star-off"), physics.BoxAt(center, physics.V(size, size)), render.Style{})
	if s.Earned && age >= 0 {
		star := gui.Art.Sprite("star-on")
		gui.Canvas.Zoomed(star, center, size/star.Size().X*(1+0.9*gui.Arrive(age, 0.25)), render.Style{})
		reason.Color = Gold
		reason.Bold = true
	}
	gui.Canvas.Text(s.Reason, center.Add(physics.V(0, 68)), reason)
}
