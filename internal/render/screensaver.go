package render

/*
// WindowInfo is SDL_SysWMinfo. The binding's own is 40 bytes too short for SDL to write into.
typedef struct {
	unsigned char version[3];
	int subsystem;
	void *display;
	char rest[56];
} WindowInfo;

int SDL_GetWindowWMInfo(void *window, WindowInfo *info);

// x11Display returns a window's display, or nothing if that is not X11's.
static void *x11Display(void *window) {
	enum { x11 = 2 };
	WindowInfo info = {.version = {2, 0, 18}};
	int known = SDL_GetWindowWMInfo(window, &info);
	return known && info.subsystem == x11 ? info.display : 0;
}

// resumeSaver calls XScreenSaverSuspend(display, False).
static void resumeSaver(void *suspend, void *display) { ((void (*)(void *, int))suspend)(display, 0); }
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// KeepScreenAwake stops the screen from blanking or locking, or allows that again. The desktop
// does not count a controller as a sign that somebody is there.
func (w *Window) KeepScreenAwake(awake bool) {
	if awake != sdl.IsScreenSaverEnabled() {
		return
	}
	if awake {
		sdl.DisableScreenSaver()
		return
	}
	sdl.EnableScreenSaver()
	w.resumeX11ScreenSaver()
}

// resumeX11ScreenSaver does what SDL leaves undone. On a desktop with no screen saver on D-Bus, SDL
// suspends that of X11, and never lets it go on.
func (w *Window) resumeX11ScreenSaver() {
	display := C.x11Display(unsafe.Pointer(w.window))
	if display == nil {
		return
	}
	library := sdl.LoadObject("libXss.so.1")
	if library == 0 {
		return
	}
	defer library.Unload()
	suspend := library.LoadFunction("XScreenSaverSuspend")
	if suspend != nil {
		C.resumeSaver(suspend, display)
	}
}
