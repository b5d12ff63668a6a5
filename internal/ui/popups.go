package ui

import (
	"math"

	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Popup is a few points, or a word, floating up from where they were earned.
type Popup struct {
	Place  physics.Vec
	Word   lang.Message
	Points int
	Color  render.Color
	// Large is for what matters most.
	Large bool
	left  float64
}

const popupSeconds = 0.8

// Popups are the popups that are showing. A new popup takes the place of the oldest.
type Popups struct {
	all  [16]Popup
	next int
}

// Add sets one off.
func (ps *Popups) Add(p Popup) {
	p.left = popupSeconds
	ps.all[ps.next] = p
	ps.next = (ps.next + 1) % len(ps.all)
}

// AddPoints sets a popup of points off or, if a young one is within reach of its place, adds to that.
func (ps *Popups) AddPoints(p Popup, reach float64) {
	const youngSeconds = 0.45
	for i := range ps.all {
		old := &ps.all[i]
		if old.Word == "" && old.left > popupSeconds-youngSeconds && old.Place.Sub(p.Place).Len() <= reach {
			old.Points += p.Points
			old.left = max(old.left, popupSeconds-youngSeconds/2)
			if p.Large {
				old.Large = true
				old.Color = p.Color
			}
			return
		}
	}
	ps.Add(p)
}

// Update lets time pass.
func (ps *Popups) Update(seconds float64) {
	for i := range ps.all {
		ps.all[i].left -= seconds
	}
}

// Draw draws them, with their places seen through a lens.
func (ps *Popups) Draw(gui *Context, lens render.Lens) {
	for _, p := range ps.all {
		if p.left <= 0 {
			continue
		}
		age := 1 - p.left/popupSeconds
		place := lens.Apply(p.Place).Sub(physics.V(0, 30*math.Sqrt(age)))
		font := render.Font{Size: 22, Bold: true, Shadow: true, Free: true, Color: p.Color}
		font.Fade = Progress(age, 0.6, 1)
		if p.Large {
			font.Size = Figure.Size
		}
		if p.Word != "" {
			word := lang.Text(p.Word)
			panel := physics.BoxAt(place, physics.V(gui.Canvas.TextWidth(word, font)+32, font.Size+20))
			gui.Canvas.NineSlice(gui.Art.Sprite("panel"), panel, render.Style{Fade: font.Fade})
			gui.Canvas.Text(word, place, font)
		} else {
			font.Title = true
			gui.Canvas.Number("+", p.Points, place, font)
		}
	}
}
