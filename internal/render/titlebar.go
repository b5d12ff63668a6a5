package render

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2

// The binding lacks this function of SDL's.
extern int SDL_GetWindowBordersSize(void *window, int *top, int *left, int *bottom, int *right);

// titleBar returns the height of a window's title bar, or -1 if the desktop does not tell.
static int titleBar(void *window) {
	int top;
	return SDL_GetWindowBordersSize(window, &top, 0, 0, 0) == 0 ? top : -1;
}
*/
import "C"

import (
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// hasTitleBar reports whether the desktop gives the window a title bar, which a kiosk or a tiling
// desktop does not. X11 tells only some time after the window has shown.
func (w *Window) hasTitleBar() bool {
	height := C.titleBar(unsafe.Pointer(w.window))
	if height >= 0 {
		return height > 0
	}
	// macOS and Wayland do not tell.
	driver, _ := sdl.GetCurrentVideoDriver()
	return !showsNothing(driver)
}
