package main

import (
	"slices"
	"strings"
	"testing"

	"breakout/internal/app/settings"
	"breakout/internal/ui"

	"github.com/veandco/go-sdl2/sdl"
)

// onMachine runs a test on the program at its main menu, on the software renderer.
func onMachine(t *testing.T, use func(*driven)) {
	t.Helper()
	err := withMachine(t, "software", func(d *driven) {
		d.steps(40)
		use(d)
	})
	if err != nil {
		t.Fatal(err)
	}
}

func (d *driven) steps(count int) {
	for range count {
		d.step()
	}
}

func (d *driven) tap(key sdl.Scancode, mod uint16) {
	postKey(key, true, mod)
	postKey(key, false, mod)
	d.step()
}

func TestScreenMayBlankOutsidePlay(t *testing.T) {
	onMachine(t, func(d *driven) {
		if !sdl.IsScreenSaverEnabled() {
			t.Error("a menu keeps the screen awake")
		}
		d.begin(games[0], "campaign", 1)
		d.steps(2)
		if sdl.IsScreenSaverEnabled() {
			t.Error("the screen may blank during play")
		}
		d.tap(sdl.SCANCODE_P, 0)
		if !sdl.IsScreenSaverEnabled() {
			t.Error("a paused game keeps the screen awake")
		}
	})
}

func TestSettingsSayWhichRendererIsInUse(t *testing.T) {
	for driver, want := range map[string]string{"software": "processor", "opengl": "graphics card"} {
		err := withMachine(t, driver, func(d *driven) {
			d.app.Screens.Push(settings.Settings(d.app))
			d.tap(sdl.SCANCODE_RETURN, 0)
			items := d.app.Screens.Top().Choices().Items
			row := slices.IndexFunc(items, func(item ui.Item) bool { return item.Label == "Graphics" })
			if !strings.Contains(items[row].Explanation(), want+" is in use") {
				t.Errorf("on %s it says %q", driver, items[row].Hint)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}
