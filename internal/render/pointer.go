package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// Points returns the window's size in the units that the mouse moves in.
func (w *Window) Points() physics.Vec { return vec(w.points) }

// ToScreen maps a place in the window, in points, to the logical screen.
func (w *Window) ToScreen(point physics.Vec) physics.Vec {
	return w.viewport.toLogical(point.Scale(w.pixelsPerPoint()))
}

func (w *Window) pixelsPerPoint() float64 { return float64(w.viewport.pixels.X) / float64(w.points.X) }

// Pen is where the pointer is kept, hidden. The zero value sets it free.
type Pen struct {
	// Box is on the logical screen.
	Box physics.Box
	// Relative has the mouse tell only how far it moves, however far that is.
	Relative bool
}

// KeepPointerIn pens the pointer in, or sets it free.
func (w *Window) KeepPointerIn(pen Pen) {
	if pen != w.pen {
		w.pen = pen
		w.penPointer()
	}
}

func (w *Window) penPointer() {
	penned, cursor := w.pen.Box != physics.Box{}, sdl.ENABLE
	var rect image.Rectangle
	if penned {
		toPoints := func(p physics.Vec) image.Point { return round(w.viewport.toPixels(p).Scale(1 / w.pixelsPerPoint())) }
		rect, cursor = image.Rectangle{Min: toPoints(w.pen.Box.Min), Max: toPoints(w.pen.Box.Max)}, sdl.DISABLE
	}
	// The grab holds the pointer in the window even on a desktop that cannot hold it in the box.
	w.window.SetGrab(penned)
	_ = w.window.SetMouseRect(*sdlRect(rect))
	sdl.SetRelativeMouseMode(penned && w.pen.Relative)
	_, _ = sdl.ShowCursor(cursor)
}
