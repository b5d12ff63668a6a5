package render

import "testing"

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
