package render

import (
	"image"
	"testing"

	"github.com/veandco/go-sdl2/sdl"
)

func TestVSyncStaysOnForACapAtTheDisplaysRate(t *testing.T) {
	for _, c := range []struct {
		frameCap, refreshRate int
		want                  bool
	}{{0, 60, true}, {60, 60, true}, {60, 59, true}, {144, 143, true}, {90, 60, false}, {62, 60, false}} {
		got := capSuitsVSync(c.frameCap, c.refreshRate)
		if got != c.want {
			t.Errorf("a cap of %d at %d Hz: vsync is %v", c.frameCap, c.refreshRate, got)
		}
	}
}

func TestWindowIsPlacedInsideTheUsableArea(t *testing.T) {
	for name, c := range map[string]struct{ usable, want sdl.Rect }{
		"room to spare":      {sdl.Rect{W: 1920, H: 1040}, sdl.Rect{X: 320, Y: 160, W: 1280, H: 720}},
		"a taskbar below":    {sdl.Rect{W: 1366, H: 728}, sdl.Rect{X: 107, Y: 40, W: 1152, H: 648}},
		"a taskbar above":    {sdl.Rect{Y: 40, W: 1366, H: 728}, sdl.Rect{X: 107, Y: 80, W: 1152, H: 648}},
		"a dock at the left": {sdl.Rect{X: 64, W: 960, H: 768}, sdl.Rect{X: 64, Y: 114, W: 960, H: 540}},
	} {
		got := centreIn(c.usable, image.Pt(1280, 720), titleBarHeight)
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
