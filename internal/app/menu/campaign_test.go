package menu_test

import (
	"os"
	"testing"

	"breakout/internal/app/play"
	bricksrules "breakout/internal/bricks/rules"
	bricksview "breakout/internal/bricks/view"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/store"
)

func launched(t *testing.T) *rig {
	r := playing(t, "campaign", nil)
	for _, want := range []bricksrules.Phase{bricksrules.WaitingToLaunch, bricksrules.InPlay} {
		r.Type(inputtest.Space)
		r.wait(0.1)
		if r.game().Phase() != want {
			t.Fatalf("the first press must end the world's title, and the second launch; got %d",
				r.game().Phase())
		}
	}
	return r
}

func TestPullAndTurboWorkWithAnyOneDevice(t *testing.T) {
	var pad *inputtest.Pad
	for device, holds := range map[string][2]func(*rig){
		"keyboard": {func(r *rig) { r.Key(inputtest.Down, 1) }, func(r *rig) { r.Key(inputtest.Up, 1) }},
		"mouse":    {func(r *rig) { r.HoldMouse(physics.V(640, 400)) }, func(r *rig) { r.RightButton(true) }},
		"touch": {
			func(r *rig) { r.PutFinger(1, bricksview.PullButton.Center()) },
			func(r *rig) { r.PutFinger(2, bricksview.TurboButton.Center()) },
		},
		"controller": {
			func(r *rig) {
				pad = inputtest.Plug()
				r.frame()
				pad.Button(inputtest.ButtonLeftShoulder, 1)
			},
			func(*rig) { pad.Button(inputtest.ButtonRightShoulder, 1) },
		},
	} {
		t.Run(device, func(t *testing.T) {
			r := launched(t)
			holds[0](r)
			r.wait(0.2)
			pulling, early := r.game().Pulling, r.game().Hurrying
			holds[1](r)
			r.wait(0.1)
			if !pulling || early || !r.game().Hurrying || r.game().Paddle.X != 400 {
				t.Errorf("pulling: %v, hurrying: %v and then %v", pulling, early, r.game().Hurrying)
			}
			if device == "controller" {
				pad.Unplug()
			}
		})
	}
}

func TestRightClickStillPausesAndAHoldDoesNot(t *testing.T) {
	for seconds, pauses := range map[float64]bool{0.05: true, 0.4: false} {
		r := launched(t)
		r.RightButton(true)
		r.wait(seconds)
		r.RightButton(false)
		r.frame()
		if r.Has("Resume") != pauses {
			t.Errorf("after %v s, paused is %v", seconds, !pauses)
		}
	}
}

// winLevel has the perfect bot play up to the tally.
func (r *rig) winLevel() {
	screen := r.screen()
	bot := screen.Module.NewBot(r.game(), 0)
	for r.game().Progress.Finale.Lit == 0 && r.game().BricksLeft() > 1 {
		screen.Recorder.Step(bot.Input())
	}
	r.Until("the tally", func() bool { return r.game().Phase() == bricksrules.Tallying })
}

func TestWinIsTalliedAndKeptAndGameOverOffersToGoOn(t *testing.T) {
	r := playing(t, "campaign", nil)
	r.winLevel()
	r.wait(1)
	key := store.StarKey("bricks", r.game().LevelSet.ID(1))
	if progress := r.App.Profile.Progress; r.game().Level != 1 || progress.Stars[key] == 0 ||
		progress.LevelBest[key] != r.game().Score {
		t.Fatalf("at level %d, the progress is %+v", r.game().Level, progress)
	}
	r.Type(inputtest.Space)
	r.wait(0.2)
	if r.game().Level != 2 || r.game().Phase() != bricksrules.WaitingToLaunch {
		t.Fatalf("after a press, it is %+v", r.game().Status())
	}
	r.game().SpareLives = 0
	r.lose()
	r.Choose("Go on")
	if status := r.game().Status(); status.Level != 2 || status.Score != 0 || status.Lives != 5 {
		t.Errorf("it goes on as %+v", status)
	}
}

func TestGameOverShowsItsReplay(t *testing.T) {
	r := playing(t, "classic", nil)
	r.lose()
	r.Choose("Watch replay")
	r.wait(0.5)
	if _, watching := r.App.Screens.Top().(*play.Watch); !watching {
		t.Fatal("no replay")
	}
	r.Choose("Back > Play again")
}

func TestPauseRetriesTheLevel(t *testing.T) {
	r := launched(t)
	bricks := r.game().BricksLeft()
	r.Until("a brick breaks", func() bool { return r.game().BricksLeft() < bricks })
	r.Press(keymap.Pause)
	r.Choose("Retry level")
	r.wait(0.1)
	if g := r.game(); g.BricksLeft() != bricks || g.Score != 0 || g.Phase() != bricksrules.WaitingToLaunch {
		t.Errorf("it is %+v with %d bricks", g.Status(), g.BricksLeft())
	}
}

func TestSaveOfTheReleaseEndsInATableOfOlderRules(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("../../../cmd/breakout/testdata/release-0.1/home")); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, folder)
	module := r.App.Games[0]
	r.App.Screens.Push(play.Resume(r.App, module, play.Saved(r.App, module, "campaign")))
	r.Choose("Resume")
	r.game().SpareLives = 0
	r.lose()
	older := r.App.Profile.Progress.Scores(store.Board{Game: "bricks", Mode: "campaign"})
	if len(older) == 0 || r.App.Profile.Progress.Scores(play.TodaysBoard(module.Rules, "campaign")) != nil {
		t.Errorf("the tables are %+v", r.App.Profile.Progress.Tables)
	}
	r.Choose("Play again")
	if !r.game().Mode.HasCombo {
		t.Error("a new game has the older rules too")
	}
}

func TestTurboThatIsStillHeldDoesNotRunThroughAMenu(t *testing.T) {
	for menu, open := range map[string]func(*rig){
		"Resume":     func(r *rig) { r.Type(inputtest.Escape) },
		"Play again": func(r *rig) { r.game().SpareLives = 0; r.lose() },
	} {
		t.Run(menu, func(t *testing.T) {
			r := launched(t)
			r.Key(inputtest.Up, 1)
			r.wait(0.1)
			open(r)
			for range 60 {
				r.frame()
				if focused := r.screen().Choices().Focused().ID(); focused != menu {
					t.Fatalf("the focus went to %s", focused)
				}
			}
		})
	}
}
