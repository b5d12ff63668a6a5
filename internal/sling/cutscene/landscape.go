package cutscene

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/render"
)

// Landscape is a sky, two rows of hills and a ground.
type Landscape struct {
	sky, far, near, ground *render.Sprite
	// CloudTint colours the white clouds that pass in front of it.
	CloudTint render.Color
}

var cloudTints = map[string]render.Color{"storm": 0x8e94b0, "dusk": 0xffd9d0}

// The ground's picture has its surface this far below its top, and this much below that.
const groundLip, groundDepth = 16, 104

// NewLandscape looks up the pictures of a setting.
func NewLandscape(canvas *render.Canvas, setting string) Landscape {
	landName := setting
	skyName := setting
	if setting == "terrace" {
		// It is the gardens without the palace in their sky, for a level that has the palace itself.
		landName = "gardens"
		skyName = "dusk"
	}
	land := canvas.Atlas("land-" + landName)
	return Landscape{
		canvas.Atlas("sky-" + skyName).Sprite("backdrop"),
		land.Sprite("far"),
		land.Sprite("near"),
		land.Sprite("ground"),
		cloudTints[setting],
	}
}

// DrawDistance covers the screen with the sky and the hills, which stand on the y of the ground. The
// further they are, the less they follow scroll, which is how far the camera has moved to the right.
func (l Landscape) DrawDistance(canvas *render.Canvas, ground, scroll float64) {
	canvas.Fit(l.sky, render.Screen, render.Style{})
	for i, hills := range [...]*render.Sprite{l.far, l.near} {
		size := hills.Size()
		for x := leftmost(scroll*[...]float64{0.15, 0.4}[i], size.X); x < render.Width; x += size.X {
			// They reach a little under the ground, which shakes while they stand still.
			canvas.Draw(hills, physics.V(x+size.X/2, ground+10-size.Y/2), render.Style{})
		}
	}
}

// DrawSky covers a box with the sky alone.
func (l Landscape) DrawSky(canvas *render.Canvas, box physics.Box) {
	canvas.Fit(l.sky, box, render.Style{})
}

// DrawGround draws the ground with its surface through a point, which moves and zooms with the world.
func (l Landscape) DrawGround(canvas *render.Canvas, through physics.Vec, zoom float64) {
	const shakeRoom = 8
	zoom = max(zoom, (render.Height+shakeRoom-through.Y)/groundDepth)
	size := l.ground.Size().Scale(zoom)
	// Neighbours overlap by the width of their soft edges. Any more would show as a step in the pattern.
	style := render.Style{Scale: physics.V(1+1.5/size.X, 1)}
	for x := leftmost(-through.X-shakeRoom, size.X) - shakeRoom; x < render.Width+shakeRoom; x += size.X {
		canvas.Zoomed(l.ground, physics.V(x+size.X/2, through.Y-groundLip*zoom+size.Y/2), zoom, style)
	}
}

// leftmost returns where the first of a row of tiles begins.
func leftmost(scroll, width float64) float64 { return width*math.Floor(scroll/width) - scroll }
