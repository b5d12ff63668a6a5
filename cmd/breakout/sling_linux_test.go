package main

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app/apptest"
	"breakout/internal/app/play"
	"breakout/internal/game"
)

func TestThrowByMouseInARealWindow(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "sling", "--levels", tempFile(t, "near.sling", "sling 1\nbirds red\nrock 1 1.2 3\npig small 3"),
		"--record", "throw.replay")
	birdAt := func(x int) func(picture) bool {
		return func(p picture) bool { return p.count(462, x-22, x+22, red) > 6 }
	}
	d.press("the bird in the slingshot", birdAt(269), "sleep 1 mousemove 269 472 mousedown 1 mousemove 130 472")
	d.press("the bird drawn back", birdAt(134), "mouseup 1")
	d.waitFor("a star", func(p picture) bool { return p.count(255, 380, 440, gold) > 30 })
	d.terminate()
	if got := d.recording("throw.replay").Runs[0].Result; got.Outcome != game.Won {
		t.Errorf("got %+v", got)
	}
}

func TestDroppedFileIsPlayed(t *testing.T) {
	inRealWindow(t, func(w *apptest.Walker) {
		var told []string
		w.App.Log = func(notice string) { told = append(told, notice) }
		for _, text := range []string{scienceLevel, "<Level><Bird type='Emu'/>"} {
			w.App.Controls.Handle(&sdl.DropEvent{Type: sdl.DROPFILE, File: tempFile(t, "dropped.xml", text)})
			w.App.Update(0)
			w.Frame()
		}
		playing, ok := w.App.Screens.Top().(*play.Play)
		if !ok || playing.Recorder.Game.Status().Lives != 2 || len(told) != 1 {
			t.Errorf("the screen is %T, and the notices %q", w.App.Screens.Top(), told)
		}
	})
}

func TestDroppedReplayIsShown(t *testing.T) {
	onMachine(t, func(d *driven) {
		for range 2 {
			d.app.PlayFile("../../internal/replay/testdata/bricks-classic.replay")
			d.step()
		}
		if _, isWatching := d.app.Screens.Top().(*play.Watch); !isWatching || len(d.app.Screens.All()) > 2 {
			t.Errorf("the screens are %v", d.app.Screens.All())
		}
	})
}
