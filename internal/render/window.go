package render

import (
	"errors"
	"fmt"
	"image"
	"io/fs"
	"os"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// Window is a window on the desktop, with a canvas that fills it.
type Window struct {
	*Canvas
	FrameLimiter
	window  *sdl.Window
	options WindowOptions
	// usable is the part of the window's display that no taskbar covers.
	usable sdl.Rect
	// onWayland is set where the desktop is Wayland.
	onWayland bool
	// titled is set once the window has been seen with a title bar.
	titled bool
	// agreedAt is when the window was last as its options say: in full screen, or not.
	agreedAt time.Time
	// points is the size in the desktop's units. On a high-DPI display, each is several pixels.
	points image.Point
	lock   CursorLock
	// lastEvent is when anything last happened to the window or in it.
	lastEvent time.Time
	// failures counts the frames in a row that could not be drawn.
	failures int
}

// OpenWindow opens a window, whose canvas finds its atlases in files.
func OpenWindow(title string, options WindowOptions, files fs.FS) (*Window, error) {
	err := startVideo()
	if err != nil {
		return nil, err
	}
	driver, _ := sdl.GetCurrentVideoDriver()
	w := &Window{options: options, onWayland: driver == "wayland"}
	w.sleep = sleepOnThisThread
	renderer, err := w.openRenderer(title)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	w.window.SetMinimumSize(int32(minWindow.X), int32(minWindow.Y))
	w.window.Show()
	w.makeRoomForTitleBar()
	w.Canvas, err = newCanvas(renderer, w.window.GetSurface, files)
	if err != nil {
		_ = w.window.Destroy()
		return nil, fmt.Errorf("cannot draw in the window: %w", err)
	}
	w.measureWindow()
	return w, nil
}

func startVideo() error {
	var version sdl.Version
	sdl.GetVersion(&version)
	if sdl.VERSIONNUM(int(version.Major), int(version.Minor), int(version.Patch)) < sdl.VERSIONNUM(2, 0, 18) {
		return fmt.Errorf("SDL 2.0.18 or later is needed, and this is %d.%d.%d", version.Major, version.Minor,
			version.Patch)
	}
	setVideoHints()
	err := sdl.InitSubSystem(sdl.INIT_VIDEO)
	if err != nil {
		return fmt.Errorf("there is no display to open a window on: %w", err)
	}
	// With no display, SDL falls back on a driver that shows nothing.
	driver, _ := sdl.GetCurrentVideoDriver()
	if showsNothing(driver) && os.Getenv("SDL_VIDEODRIVER") == "" {
		sdl.QuitSubSystem(sdl.INIT_VIDEO)
		return errors.New("there is no display to open a window on")
	}
	return nil
}

func (w *Window) measureWindow() {
	width, height := w.window.GetSize()
	w.points = image.Pt(max(int(width), 1), max(int(height), 1))
	w.usable, _ = sdl.GetDisplayUsableBounds(w.display())
	w.measure()
	w.applyCursorLock()
	w.Period = w.framePeriod()
}

// Handle acts on the events that concern the window, and ignores the others.
func (w *Window) Handle(event sdl.Event) {
	w.lastEvent = time.Now()
	switch e := event.(type) {
	case *sdl.WindowEvent:
		if e.Event == sdl.WINDOWEVENT_SIZE_CHANGED || e.Event == sdl.WINDOWEVENT_DISPLAY_CHANGED {
			// The software renderer's picture is gone, even if its size has come back to what it was.
			w.painter.kept = false
			w.measureWindow()
		}
	case *sdl.RenderEvent:
		// The device was lost, and the textures with it.
		w.forget()
	}
}

// Unattended reports whether the window is minimised or out of focus, and nothing has happened in
// it for a second.
func (w *Window) Unattended() bool {
	flags := w.window.GetFlags()
	return (flags&sdl.WINDOW_MINIMIZED != 0 || flags&sdl.WINDOW_INPUT_FOCUS == 0) &&
		time.Since(w.lastEvent) > time.Second
}

// SetIcon gives the window a sprite as its icon, where the desktop allows that.
func (w *Window) SetIcon(icon *Sprite) {
	picture, err := icon.picture(1)
	if err != nil {
		w.note(err)
		return
	}
	size := picture.Rect.Size()
	surface, err := sdl.CreateRGBSurfaceWithFormat(0, int32(size.X), int32(size.Y), 32, uint32(sdl.PIXELFORMAT_RGBA32))
	if err == nil {
		copy(surface.Pixels(), picture.Pix)
		w.window.SetIcon(surface)
		surface.Free()
	}
}

// Finish is End for a window, whose device may be lost for a while. A frame that fails is dropped and
// all is prepared anew; only an error that will not go away is returned.
func (w *Window) Finish() error {
	const patience = 300
	err := w.End()
	if err == nil {
		w.failures = 0
		return nil
	}
	w.failures++
	if w.failures >= patience {
		return err
	}
	w.forget()
	w.err = nil
	return nil
}

// Present shows the frame that was drawn.
func (w *Window) Present() { w.renderer.Present() }

// Close closes the window.
func (w *Window) Close() {
	w.close()
	_ = w.window.Destroy()
	sdl.QuitSubSystem(sdl.INIT_VIDEO)
}
