package bricksview

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// popup is a few points, or a word, floating up from where they were earned.
type popup struct {
	place  physics.Vec
	word   string
	points int
	color  render.Color
	ends   float64
}

const popupSeconds = 0.8

func (v *view) pop(p popup) {
	p.ends = v.clock + popupSeconds
	v.popups[v.nextPopup], v.nextPopup = p, (v.nextPopup+1)%len(v.popups)
}

func (v *view) drawPopups() {
	for _, p := range v.popups {
		if v.clock >= p.ends {
			continue
		}
		age := ui.Progress(v.clock, p.ends-popupSeconds, p.ends)
		place := p.place.Sub(physics.V(0, 30*math.Sqrt(age)))
		font := render.Font{Size: 22, Bold: true, Shadow: true, Color: p.color, Fade: ui.Progress(age, 0.6, 1)}
		if p.word != "" {
			v.kit.Panel(physics.BoxAt(place, physics.V(v.canvas.TextWidth(p.word, font)+32, 42)), font.Fade)
			v.canvas.Text(p.word, place, font)
		} else {
			v.canvas.Number("+", p.points, place, font)
		}
	}
}
