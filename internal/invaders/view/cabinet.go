package view

import (
	"image"
	"math"

	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// pixel is the size of one of the field's pixels on the logical screen.
const pixel = 3

// The panels on the cabinet's sides.
const leftColumn, rightColumn, panelWidth = 150, 1130, 220

var (
	// tube is the cabinet's screen. It shows the rows from 24 to 244: the scores stand beside it.
	tube   = physics.Box{Min: physics.V(304, 30), Max: physics.V(976, 690)}
	origin = tube.Min.Sub(physics.V(0, 24*pixel))
)

func toScreen(point physics.Vec) physics.Vec { return origin.Add(point.Scale(pixel)) }

func boxToScreen(box image.Rectangle) physics.Box {
	return physics.BoxAt(toScreen(rules.Center(box)), physics.V(float64(box.Dx()), float64(box.Dy())).Scale(pixel))
}

// drawCabinet draws the machine, and the stars that drift down its tube: the near ones faster.
func drawCabinet(gui *ui.Context, seconds float64) {
	const stars = 70
	gui.Canvas.Fit(gui.Canvas.Atlas("cabinet").Sprite("backdrop"), render.Screen, render.Style{})
	if gui.ReducedMotion {
		seconds = 0
	}
	sky := tube.Grow(physics.V(-14, -14))
	chance := game.Rand(1)
	for range stars {
		near := chance.Between(0, 1)
		x := chance.Between(sky.Min.X, sky.Max.X)
		y := math.Mod(chance.Between(0, sky.Size().Y)+seconds*(3+14*near), sky.Size().Y)
		star := physics.BoxAt(physics.V(math.Round(x), math.Round(sky.Min.Y+y)), physics.V(2, 2))
		gui.Canvas.Fill(star, render.Style{Tint: 0x9fb4ff, Fade: 0.85 - 0.55*near})
	}
}

func drawBest(gui *ui.Context, best int) {
	gui.Figure(physics.V(leftColumn, 128), panelWidth, "HI-SCORE", best, render.White)
}

func drawCredits(gui *ui.Context, credits int) {
	gui.Figure(physics.V(rightColumn, 600), panelWidth, "CREDITS", credits, render.White)
	gui.Canvas.Draw(gui.Canvas.Atlas("invaders").Sprite("coin"), physics.V(rightColumn-66, 662), render.Style{})
}
