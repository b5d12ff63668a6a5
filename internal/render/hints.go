package render

import "github.com/veandco/go-sdl2/sdl"

// setVideoHints changes the defaults of SDL that do not suit a game in a window. It must run
// before SDL's video starts.
func setVideoHints() {
	sdl.SetHint("SDL_WINDOWS_DPI_SCALING", "1")
	// Naming a render driver would otherwise turn SDL's own batching off.
	sdl.SetHint(sdl.HINT_RENDER_BATCHING, "1")
	// sdl2-compat turns this on over a plain hint, which halves the window on a display at scale 2.
	sdl.SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", sdl.HINT_OVERRIDE)
	// SDL would ask an X11 compositor to switch off, for every window on the desktop.
	sdl.SetHint("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0")
	// Windows would hide an input method's list of choices.
	sdl.SetHint("SDL_IME_SHOW_UI", "1")
	// The screen may blank and lock, except while KeepScreenAwake says otherwise.
	sdl.SetHint(sdl.HINT_VIDEO_ALLOW_SCREENSAVER, "1")
}
