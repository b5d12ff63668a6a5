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

// ToPoints maps a place on the logical screen to the window, in points.
func (w *Window) ToPoints(place physics.Vec) image.Point {
	return round(w.viewport.toPixels(place).Scale(1 / w.pixelsPerPoint()))
}

// Pen is where the cursor is kept, hidden. The zero value sets it free.
type Pen struct {
	// Box is on the logical screen, and may reach beyond it.
	Box physics.Box
	// Start is where the cursor is put when the pen begins.
	Start physics.Vec
}

// KeepPointerIn pens the cursor in, or sets it free.
func (w *Window) KeepPointerIn(pen Pen) {
	if pen == w.pen {
		return
	}
	w.pen = pen
	if pen != (Pen{}) {
		w.moveCursor(w.ToPoints(pen.Start))
	}
	w.penPointer()
}

func (w *Window) moveCursor(to image.Point) {
	// Wayland lets a program move only a hidden cursor, and Windows only within its box.
	_, _ = sdl.ShowCursor(sdl.DISABLE)
	_ = w.window.SetMouseRect(sdl.Rect{})
	w.window.WarpMouseInWindow(int32(to.X), int32(to.Y))
}

func (w *Window) penPointer() {
	penned := w.pen != Pen{}
	visibility := sdl.ENABLE
	var rect image.Rectangle
	if penned {
		visibility = sdl.DISABLE
		rect = image.Rectangle{Min: w.ToPoints(w.pen.Box.Min), Max: w.ToPoints(w.pen.Box.Max)}
		rect = rect.Intersect(image.Rectangle{Max: w.points})
	}
	// The grab holds the cursor in the window even on a desktop that cannot hold it in the box.
	w.window.SetGrab(penned)
	_ = w.window.SetMouseRect(*sdlRect(rect))
	_, _ = sdl.ShowCursor(visibility)
}
