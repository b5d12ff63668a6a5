package play

import (
	"math"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// drawHitBoxes outlines all that `drive` would list. What is asleep is blue.
func drawHitBoxes(gui *ui.Context, view app.View, g game.Game) {
	line := gui.Art.Sprite("line")
	for _, object := range g.Observation().Objects {
		color := render.Color(0x00ff66)
		sin := 0.0
		cos := 1.0
		if object.Rigid != nil {
			sin, cos = math.Sincos(-object.Angle * math.Pi / 180)
			if object.Asleep {
				color = 0x35a0ff
			}
		}
		corner := func(i int) physics.Vec {
			x := object.W * [...]float64{-0.5, 0.5, 0.5, -0.5}[i%4]
			y := object.H * [...]float64{-0.5, -0.5, 0.5, 0.5}[i%4]
			return view.ToScreen(physics.V(object.X+x*cos-y*sin, object.Y+x*sin+y*cos))
		}
		for i := range 4 {
			side := corner(i + 1).Sub(corner(i))
			scale := physics.V((side.Len()+1)/line.Size().X, 1.5/line.Size().Y)
			gui.Canvas.Draw(line, corner(i).Add(side.Scale(0.5)),
				render.Style{Tint: color, Angle: math.Atan2(side.Y, side.X), Scale: scale})
		}
	}
}
