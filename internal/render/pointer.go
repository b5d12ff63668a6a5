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

// CursorLock is where the cursor is kept, hidden. The zero value sets it free.
type CursorLock struct {
	// Box is on the logical screen, and may reach beyond it.
	Box physics.Box
	// Start is where the cursor is put when the lock begins.
	Start physics.Vec
}

// LockCursor holds the cursor in a box, or sets it free.
func (w *Window) LockCursor(lock CursorLock) {
	if lock == w.lock {
		return
	}
	w.lock = lock
	if lock != (CursorLock{}) {
		w.moveCursor(w.ToPoints(lock.Start))
	}
	w.applyCursorLock()
}

func (w *Window) moveCursor(to image.Point) {
	// Wayland lets a program move only a hidden cursor, and Windows only within its box.
	_, _ = sdl.ShowCursor(sdl.DISABLE)
	_ = w.window.SetMouseRect(sdl.Rect{})
	w.window.WarpMouseInWindow(int32(to.X), int32(to.Y))
}

func (w *Window) applyCursorLock() {
	locked := w.lock != CursorLock{}
	visibility := sdl.ENABLE
	var rect image.Rectangle
	if locked {
		visibility = sdl.DISABLE
		rect = image.Rectangle{Min: w.ToPoints(w.lock.Box.Min), Max: w.ToPoints(w.lock.Box.Max)}
		rect = rect.Intersect(image.Rectangle{Max: w.points})
	}
	// The grab holds the cursor in the window even on a desktop that cannot hold it in the box.
	w.window.SetGrab(locked)
	_ = w.window.SetMouseRect(*sdlRect(rect))
	_, _ = sdl.ShowCursor(visibility)
}
