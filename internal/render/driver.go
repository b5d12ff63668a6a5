package render

/*
#ifdef _WIN32
#define CALL __stdcall
#else
#define CALL
#endif

// askRenderer calls glGetString(GL_RENDERER).
static const char *askRenderer(void *glGetString) { return ((const char *(CALL *)(unsigned))glGetString)(0x1F01); }
*/
import "C"

import (
	"os"
	"slices"
	"strings"

	"github.com/veandco/go-sdl2/sdl"
)

// The ways to draw that a player can choose.
const (
	// Automatic takes the GPU, unless that is only emulated.
	Automatic = "auto"
	GPU       = "gpu"
	Software  = "software"
)

// emulators are the names under which OpenGL is emulated on the processor.
var emulators = []string{"llvmpipe", "softpipe", "swrast", "software", "swiftshader", "gdi generic", "basic render"}

// emulated reports whether a renderer is OpenGL without a GPU, which costs many times what SDL's
// software renderer does.
func emulated(renderer *sdl.Renderer) bool {
	info, _ := renderer.GetInfo()
	if !strings.HasPrefix(info.Name, "opengl") {
		return false
	}
	glGetString := sdl.GLGetProcAddress("glGetString")
	if glGetString == nil {
		return false
	}
	name := strings.ToLower(C.GoString(C.askRenderer(glGetString)))
	return slices.ContainsFunc(emulators, func(emulator string) bool { return strings.Contains(name, emulator) })
}

// openRenderer opens the window with the renderer that suits it best.
func (w *Window) openRenderer(title string) (*sdl.Renderer, error) {
	// Left on, this has the software renderer show its picture through OpenGL after all.
	const throughGPU = "SDL_FRAMEBUFFER_ACCELERATION"
	named := os.Getenv("SDL_RENDER_DRIVER") != ""
	if named || w.options.Renderer != Software {
		renderer, err := w.tryRenderer(title, 0)
		if err == nil && (named || w.options.Renderer == GPU || !emulated(renderer)) {
			return renderer, nil
		} else if err == nil {
			_, _ = renderer.Destroy(), w.window.Destroy()
		}
	}
	sdl.SetHint(throughGPU, "0")
	renderer, err := w.tryRenderer(title, sdl.RENDERER_SOFTWARE)
	if err == nil {
		return renderer, nil
	}
	// Some desktops, such as Wayland, have no other way to show a picture.
	sdl.SetHint(throughGPU, "1")
	renderer, err = w.tryRenderer(title, 0)
	if err == nil {
		return renderer, nil
	}
	return w.tryRenderer(title, sdl.RENDERER_SOFTWARE)
}

// tryRenderer makes a new window for each try, as one that has had OpenGL is spoilt for the others.
func (w *Window) tryRenderer(title string, flags uint32) (renderer *sdl.Renderer, err error) {
	place := placeOnDisplay(w.options.Size, 0, false)
	windowFlags := sdl.WINDOW_RESIZABLE | sdl.WINDOW_ALLOW_HIGHDPI | sdl.WINDOW_HIDDEN | w.options.fullscreenFlag()
	w.window, err = sdl.CreateWindow(title, place.X, place.Y, place.W, place.H, windowFlags)
	if err != nil {
		return nil, err
	}
	if w.wantsVSync() && flags == 0 {
		flags = sdl.RENDERER_PRESENTVSYNC
	}
	renderer, err = sdl.CreateRenderer(w.window, -1, flags)
	if err != nil {
		_ = w.window.Destroy()
	}
	return renderer, err
}
