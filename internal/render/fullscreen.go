package render

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// settleTime is longer than a desktop takes to move a window into or out of full screen.
const settleTime = time.Second

// FullscreenToggled reports, once, that the desktop has taken the window into or out of full screen,
// by a button or a shortcut of its own.
func (w *Window) FullscreenToggled(now time.Time) bool {
	minimised := w.window.GetFlags()&sdl.WINDOW_MINIMIZED != 0
	if minimised || w.agreedAt.IsZero() || w.isFullscreen() == w.options.Fullscreen {
		w.agreedAt = now
	}
	if now.Sub(w.agreedAt) < settleTime {
		return false
	}
	w.agreedAt = now
	w.options.Fullscreen = !w.options.Fullscreen
	_ = w.window.SetFullscreen(w.options.fullscreenFlag())
	return true
}

// isFullscreen goes by the window's size where it can. SDL2's own flag follows only the changes that
// SDL has made, except on Wayland, where a tiling desktop may also give a plain window the whole display.
func (w *Window) isFullscreen() bool {
	flags := w.window.GetFlags()
	flagged := flags&sdl.WINDOW_FULLSCREEN != 0
	if w.onWayland || !w.titled || w.usable.Empty() || !flagged && flags&sdl.WINDOW_MAXIMIZED != 0 {
		return flagged
	}
	// A window with a title bar cannot fill that area.
	return w.points.X >= int(w.usable.W) && w.points.Y >= int(w.usable.H)
}
