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
	clip  sdl.Rect
}

func fitViewport(pixels image.Point) viewport {
	scale := min(float64(max(pixels.X, 1))/Width, float64(max(pixels.Y, 1))/Height)
	size := round(Screen.Max.Scale(scale))
	return viewport{pixels, scale, *sdlRect(image.Rectangle{Max: size}.Add(pixels.Sub(size).Div(2)))}
}

func (v *viewport) letterboxed() bool { return v.pixels != image.Pt(int(v.clip.W), int(v.clip.H)) }

func (v *viewport) bounds() image.Rectangle {
	return image.Rect(int(v.clip.X), int(v.clip.Y), int(v.clip.X+v.clip.W), int(v.clip.Y+v.clip.H))
}

func (v *viewport) origin() physics.Vec { return physics.V(float64(v.clip.X), float64(v.clip.Y)) }

func (v *viewport) toPixels(logical physics.Vec) physics.Vec {
	return logical.Scale(v.scale).Add(v.origin())
}

func (v *viewport) toLogical(pixel physics.Vec) physics.Vec {
	return pixel.Sub(v.origin()).Scale(1 / v.scale)
}

func sdlRect(r image.Rectangle) *sdl.Rect {
	return &sdl.Rect{X: int32(r.Min.X), Y: int32(r.Min.Y), W: int32(r.Dx()), H: int32(r.Dy())}
}
