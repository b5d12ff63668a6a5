package render

import (
	"cmp"
	"image"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// minWindow is the smallest size of a window.
var minWindow = image.Pt(320, 180)

// WindowOptions says what kind of window is wanted.
type WindowOptions struct {
	// Size is in the desktop's points.
	Size       image.Point
	Fullscreen bool
	// VSync waits for the display. It is left off while FPS is above the display's rate.
	VSync bool
	// FPS caps the frame rate. Zero follows the display.
	FPS int
	// Renderer is Automatic, GPU or Software. It counts only when the window is opened.
	Renderer string
}

// Change gives an open window other options. Where the desktop refuses one, that stays as it was.
func (w *Window) Change(options WindowOptions) {
	w.makeRoomForTitleBar()
	old := w.options
	w.options = options
	if options == old {
		return
	}
	if options.Fullscreen != old.Fullscreen {
		_ = w.window.SetFullscreen(options.fullscreenFlag())
		w.agreedAt = time.Time{}
	}
	if !options.Fullscreen && (options.Size != old.Size || old.Fullscreen) {
		w.place()
	}
	if options.VSync != old.VSync || options.FPS != old.FPS {
		_ = w.renderer.RenderSetVSync(w.wantsVSync())
	}
	w.measureWindow()
}

func (o WindowOptions) fullscreenFlag() uint32 {
	if o.Fullscreen {
		return sdl.WINDOW_FULLSCREEN_DESKTOP
	}
	return 0
}

func showsNothing(driver string) bool { return driver == "offscreen" || driver == "dummy" }

func (w *Window) display() int {
	display, _ := w.window.GetDisplayIndex()
	return max(display, 0)
}

// refreshRate returns the display's frames a second, or 60 if it does not tell.
func (w *Window) refreshRate() int {
	mode, _ := sdl.GetCurrentDisplayMode(w.display())
	return cmp.Or(int(mode.RefreshRate), 60)
}

func (w *Window) wantsVSync() bool {
	return w.options.VSync && capSuitsVSync(w.options.FPS, w.refreshRate())
}

// capSuitsVSync reports whether a frame cap is no faster than the display. Windows gives the rate of
// a 59.94 Hz display as 59, so one more is allowed.
func capSuitsVSync(frameCap, refreshRate int) bool { return frameCap <= refreshRate+1 }

func (w *Window) framePeriod() time.Duration {
	if w.options.FPS > 0 {
		return time.Second / time.Duration(w.options.FPS)
	}
	// A little faster than the display, so as never to hold back a vsync that works.
	return time.Second / time.Duration(w.refreshRate()) * 98 / 100
}
