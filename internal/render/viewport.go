package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// viewport places the logical screen in the middle of the real pixels, as large as fits.
type viewport struct {
	pixels image.Point
	// scale is the number of real pixels to a logical one.
	scale float64
	// origin is where its top left corner is, and clip what may be drawn on.
	origin physics.Vec
	clip   image.Rectangle
}

func fitViewport(pixels image.Point) viewport {
	scale := min(float64(max(pixels.X, 1))/Width, float64(max(pixels.Y, 1))/Height)
	size := round(Screen.Max.Scale(scale))
	place := image.Rectangle{Max: size}.Add(pixels.Sub(size).Div(2))
	return viewport{pixels, scale, vec(place.Min), place.Intersect(image.Rectangle{Max: pixels})}
}

func (v *viewport) toPixels(logical physics.Vec) physics.Vec {
	return logical.Scale(v.scale).Add(v.origin)
}

func (v *viewport) toLogical(pixel physics.Vec) physics.Vec {
	return pixel.Sub(v.origin).Scale(1 / v.scale)
}

func sdlRect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
