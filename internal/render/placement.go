package render

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"
)

// titleBarHeight is enough for any desktop's title bar, in points.
const titleBarHeight = 40

// placeOnDisplay returns where a window of a wanted size goes, so that no button lies beyond the
// display's edge or under a taskbar.
func placeOnDisplay(size image.Point, display int, titled bool) sdl.Rect {
	usable, err := sdl.GetDisplayUsableBounds(display)
	driver, _ := sdl.GetCurrentVideoDriver()
	if err != nil || usable.Empty() || showsNothing(driver) {
		return sdl.Rect{W: int32(size.X), H: int32(size.Y)}
	}
	if !titled {
		return centreIn(usable, size, 0)
	}
	return centreIn(usable, size, titleBarHeight)
}

// centreIn puts a window in the middle of an area, shrunk until it leaves a margin above and below.
// It needs both, as some desktops add the title bar above that place, and others push the window down.
func centreIn(area sdl.Rect, size image.Point, margin int32) sdl.Rect {
	scale := min(1, float64(area.W)/float64(size.X), float64(area.H-2*margin)/float64(size.Y))
	fitted := round(vec(size).Scale(scale))
	place := sdl.Rect{W: int32(fitted.X), H: int32(fitted.Y)}
	place.X = area.X + (area.W-place.W)/2
	place.Y = area.Y + (area.H-place.H)/2
	return place
}

// place puts a window that is not in full screen where it belongs.
func (w *Window) place() {
	place := placeOnDisplay(w.options.Size, w.display(), w.titled)
	w.window.SetSize(place.W, place.H)
	w.window.SetPosition(place.X, place.Y)
}

// makeRoomForTitleBar shrinks the window if its title bar needs that, once it is known to have one.
func (w *Window) makeRoomForTitleBar() {
	if w.titled || !w.hasTitleBar() {
		return
	}
	w.titled = true
	_, height := w.window.GetSize()
	if !w.options.Fullscreen && placeOnDisplay(w.options.Size, w.display(), true).H < height {
		w.place()
	}
}
