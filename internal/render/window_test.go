package render

import (
	"image"
	"runtime"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

func TestWindowSurvivesResizingAndALostDevice(t *testing.T) {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	sdl.SetHint("SDL_VIDEODRIVER", "dummy")
	w, err := OpenWindow("test", WindowOptions{Size: image.Pt(1280, 720)}, testFiles())
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	paint := func() { w.Draw(w.Atlas("test").Sprite("flag"), at(100, 100), Style{}) }
	expect(t, "at first", frame(t, w.Canvas, paint), pixels{{90, 100}: 0xff0000})

	w.Handle(&sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET})
	if len(w.cache.textures) > 0 {
		t.Error("textures of the lost device are kept")
	}
	expect(t, "after the loss", frame(t, w.Canvas, paint), pixels{{90, 100}: 0xff0000})

	w.window.SetSize(640, 480)
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		w.Handle(event)
	}
	expect(t, "at 640×480", frame(t, w.Canvas, paint), pixels{{45, 59}: 0, {45, 110}: 0xff0000, {61, 110}: grey})
	if got := w.ToScreen(at(50, 110)); got != at(100, 100) {
		t.Errorf("the pointer maps to %v", got)
	}
	// On a high-DPI display, the same pixels are half as many points.
	w.points = w.points.Div(2)
	if got := w.ToScreen(at(25, 55)); got != at(100, 100) {
		t.Errorf("at high DPI, the pointer maps to %v", got)
	}
}

func TestFullscreenByTheDesktopIsReportedOnce(t *testing.T) {
	runtime.LockOSThread()
	t.Setenv("SDL_VIDEODRIVER", "dummy")
	sdl.SetHint("SDL_VIDEODRIVER", "dummy")
	options := WindowOptions{Size: image.Pt(640, 360)}
	w, err := OpenWindow("test", options, testFiles())
	if err != nil {
		t.Fatal(err)
	}
	defer w.Close()
	options.Fullscreen = true
	w.Change(options)
	at := func(seconds time.Duration) time.Time { return time.Unix(0, 0).Add(seconds * time.Second) }
	if w.FullscreenToggled(at(0)) || w.FullscreenToggled(at(5)) {
		t.Error("our own change is reported")
	}
	_ = w.window.SetFullscreen(0)
	if w.FullscreenToggled(at(5)) || !w.FullscreenToggled(at(6)) || w.FullscreenToggled(at(9)) {
		t.Error("the desktop's change is not reported exactly once, when it has settled")
	}
}
