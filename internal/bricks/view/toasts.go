package view

import (
	"math"
	"slices"

	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// toastSeconds is how long each toast stays.
const toastSeconds = 2.8

// mostToasts is how many can wait. Any more would be old news by their turn.
const mostToasts = 8

// toasts are short pieces of news under the paddle, one after another.
type toasts struct {
	waiting []toast
	age     float64
}

type toast struct {
	icon *render.Sprite
	text string
}

func (t *toasts) add(icon *render.Sprite, text string) {
	if len(t.waiting) < mostToasts {
		t.waiting = append(t.waiting, toast{icon, text})
	}
}

func (t *toasts) showing() bool { return len(t.waiting) > 0 }

func (t *toasts) update(seconds float64) {
	if !t.showing() {
		return
	}
	t.age += seconds
	if t.age >= toastSeconds {
		t.waiting = slices.Delete(t.waiting, 0, 1)
		t.age = 0
	}
}

func (t *toasts) draw(gui *ui.Context) {
	if !t.showing() {
		return
	}
	first := t.waiting[0]
	font := render.Font{Size: 22, Bold: true, Color: ui.Gold, MaxWidth: 800}
	font.Fade = ui.Progress(t.age, toastSeconds-0.3, toastSeconds)
	center := physics.V(app.Middle, 692+math.Round(60*gui.Arrive(t.age, 0.25)))
	width := gui.Canvas.TextWidth(first.text, font)
	icon := physics.BoxAt(center.Sub(physics.V(math.Round(width/2)+4, 0)), physics.V(32, 32))
	gui.Panel(physics.BoxAt(center, physics.V(width+92, 48)), font.Fade)
	gui.Canvas.Fit(first.icon, icon, render.Style{Fade: font.Fade})
	gui.Canvas.Text(first.text, center.Add(physics.V(22, 0)), font)
}
