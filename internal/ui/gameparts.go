package ui

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// This file has the parts that the views of all games are built from.

// FigureHeight is the height of a Figure's panel.
const FigureHeight = 96

// Figure draws a number under its label, on a panel with the middle of its top edge at a point.
func (gui *Context) Figure(top physics.Vec, width float64, label lang.Message, number int, color render.Color) {
	font := Figure
	font.Color = color
	if number >= 1_000_000 {
		font.Size = Heading.Size
	}
	gui.Panel(physics.BoxAt(top.Add(physics.V(0, FigureHeight/2)), physics.V(width, FigureHeight)), 0)
	gui.Canvas.Message(label, top.Add(physics.V(0, 26)), Label)
	gui.Canvas.Number("", number, top.Add(physics.V(0, 62)), font)
}

// Ending draws the message of a game that ended age seconds ago. The screen adds its buttons below.
func (gui *Context) Ending(panel physics.Box, emblem *render.Sprite, won bool, score int, age float64) {
	const middle = render.Width / 2
	title := lang.Text("GAME OVER")
	lettering := render.Font{Size: 76, Bold: true, Title: true, Color: 0xff4d5e, MaxWidth: 500}
	font := Banner
	bounce := 40 * gui.Arrive(age, 0.4)
	font.Color = Gold
	if won {
		title = lang.Text("YOU WIN!")
		lettering.Color = render.White
	}
	gui.Panel(panel, 0)
	gui.Canvas.Draw(emblem, physics.V(middle, 192-bounce+3*gui.Sway(age, 2)), render.Style{})
	gui.Canvas.Text(title, physics.V(middle, 328+bounce/2), lettering)
	gui.Canvas.Message("SCORE", physics.V(middle, 404), Label)
	gui.Canvas.Number("", score, physics.V(middle, 444), font)
}

// Burst sets off copies of a particle in all directions, each a little different.
func (gui *Context) Burst(rand *game.Rand, pool *render.Particles, count int, speed float64, model render.Particle) {
	for range count {
		// Reduced motion keeps one in four.
		if gui.ReducedMotion && rand.Intn(4) > 0 {
			continue
		}
		p := model
		sin, cos := math.Sincos(rand.Between(0, 2*math.Pi))
		p.Vel = p.Vel.Add(physics.V(cos, sin).Scale(speed * rand.Between(0.3, 1)))
		p.Scale *= rand.Between(0.6, 1.1)
		p.Life *= rand.Between(0.7, 1)
		if p.Spin != 0 {
			p.Angle = rand.Between(0, 2*math.Pi)
			p.Spin *= rand.Between(-1, 1)
		}
		pool.Add(p)
	}
}

// Confetti throws scraps of coloured paper from a place.
func (gui *Context) Confetti(
	rand *game.Rand, pool *render.Particles, place physics.Vec, count int, speed, life float64,
) {
	colors := [...]render.Color{0xffd23f, 0xff4d5e, 0x3fd06a, 0x3b9dff, 0xd65cff, 0xffffff}
	for range count {
		gui.Burst(rand, pool, 1, speed, render.Particle{
			Sprite:  gui.Art.Sprite("confetti"),
			Tint:    colors[rand.Intn(len(colors))],
			Pos:     place,
			Gravity: 320,
			Drag:    1.5,
			Spin:    9,
			Scale:   1.4,
			Life:    life,
		})
	}
}

// Stars draws a row of three, of which some are earned.
func (gui *Context) Stars(center physics.Vec, size float64, earned int) {
	for i := range 3 {
		sprite := "star-off"
		if i < earned {
			sprite = "star-on"
		}
		gui.Canvas.Fit(gui.Art.Sprite(sprite),
			physics.BoxAt(center.Add(physics.V(1.1*size*float64(i-1), 0)), physics.V(size, size)), render.Style{})
	}
}

// Pan returns the pan for a sound from a share of the way across the field. It stops short of one
// ear alone, which is unpleasant on headphones.
func Pan(share float64) float64 { return 0.75 * (2*share - 1) }
