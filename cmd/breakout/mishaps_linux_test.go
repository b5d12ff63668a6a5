package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/replay"
	"breakout/internal/store"
)

func TestDevicesThatGoAwayInMidPlay(t *testing.T) {
	for _, driver := range []string{"software", "opengl"} {
		err := withMachine(t, driver, func(d *driven) {
			for range 40 {
				d.step()
			}
			playing, pad := d.begin(games[0], "campaign", 1), inputtest.Plug()
			for range 20 {
				d.step()
			}
			pad.Button(inputtest.ButtonA, 1)
			for _, event := range []func(){
				func() { post(sdl.RenderEvent{Type: sdl.RENDER_DEVICE_RESET}) },
				func() { post(sdl.RenderEvent{Type: sdl.RENDER_TARGETS_RESET}) },
				func() { post(sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 2}) },
			} {
				before := playing.Recorder.Game.Status().Tick
				event()
				d.step()
				d.window.Begin()
				d.app.Draw(1)
				err := d.window.End()
				if picture, _ := d.window.Screenshot(); err != nil || picture.RGBAAt(250, 78).R < 150 ||
					playing.Recorder.Game.Status().Tick <= before || !d.card.Running() {
					t.Errorf("%s: %v, or the picture, the game or the sound has stopped", driver, err)
				}
			}
			pad.Unplug()
			d.step()
			if playing.Choices() == nil {
				t.Errorf("%s: it plays on without its controller", driver)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestEmulatedOpenGLIsPassedOverUnlessItIsNamed(t *testing.T) {
	for named, want := range map[string]string{"": "software", "opengl": "opengl"} {
		if err := withMachine(t, named, func(d *driven) {
			d.step()
			if d.window.Driver() != want {
				t.Errorf("with %q named, it draws by %s", named, d.window.Driver())
			}
		}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryGameTakesFewDrawCallsOnAGPU(t *testing.T) {
	err := withMachine(t, "opengl", func(d *driven) {
		for _, c := range []struct{ module, level int }{{0, 16}, {0, 55}, {1, 1}, {2, 11}, {2, 12}, {2, 13}} {
			module, most := games[c.module], 0
			playing := d.begin(module, module.Rules.Modes[0].Name, c.level)
			bot := module.NewBot(playing.Recorder.Game, 0)
			for tick := range 8 * module.Rules.Hz {
				playing.Recorder.Step(bot.Input())
				playing.View().Observe()
				playing.View().Animate(time.Second / time.Duration(module.Rules.Hz))
				if tick%10 == 0 {
					d.window.Begin()
					playing.Draw(1)
					if err := d.window.End(); err != nil {
						t.Fatal(err)
					}
					most = max(most, d.window.DrawCalls())
				}
			}
			t.Logf("%s level %d: %d", module.Rules.Name, c.level, most)
			if most > 10 {
				t.Errorf("%s level %d takes %d", module.Rules.Name, c.level, most)
			}
			d.app.Screens.Pop()
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

// doomed is a game that panics in the middle of a tick.
type doomed struct{ game.Game }

func (g doomed) Step(inputs ...game.Input) {
	g.Game.Step(inputs...)
	if g.Status().Tick == 30 {
		panic("the roof has come down")
	}
}

func TestPanicSavesTheGameAndLeavesAReport(t *testing.T) {
	var home string
	err := withMachine(t, "software", func(d *driven) {
		home = store.Folder()
		recorder := d.begin(games[0], "campaign", 1).Recorder
		for recorder.Game = (doomed{recorder.Game}); ; {
			d.step()
		}
	})
	files, _ := filepath.Glob(filepath.Join(home, "crashes", "*"))
	if err == nil || len(files) != 2 || !strings.Contains(err.Error(), "Your game is saved. A report is in "+files[1]) {
		t.Fatalf("got %v, and the files %v", err, files)
	}
	report, _ := os.ReadFile(files[1])
	save, _ := os.ReadFile(filepath.Join(home, "profiles/guest/saves/bricks-stage.replay"))
	resumed, err := replay.Resume(games[0].Rules, save)
	if err != nil || resumed.Game.Status().Tick != 29 || !strings.Contains(string(report), "the roof has come down") ||
		!strings.Contains(string(report), "doomed") {
		t.Errorf("the save gives %v, and the report is %s", err, report)
	}
	succeed(t, "", "replay", "--verify", files[0])
}
