package menu_test

import (
	"slices"
	"testing"

	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/cutscene"
	slingeditor "breakout/internal/sling/editor"
	"breakout/internal/sling/level"
	slingrules "breakout/internal/sling/rules"
	"breakout/internal/store"
)

func inSlingsMenu(t *testing.T, folder string) *rig {
	r := newRig(t, folder)
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play")
	if r.Has("Play as Guest") {
		r.Choose("Play as Guest")
	}
	r.Choose("Sling")
	return r
}

func (r *rig) sling() *slingrules.Game { return r.screen().Recorder.Game.(*slingrules.Game) }

func (r *rig) skipCutscene() {
	r.T.Helper()
	r.wait(0.4)
	if _, ok := r.App.Screens.Top().(*cutscene.Screen); !ok {
		r.T.Fatalf("no scene, but %T", r.App.Screens.Top())
	}
	r.Type(inputtest.Escape)
	r.frame()
}

// slingshot finds the loaded bird on the screen, once the camera has come to rest.
func (r *rig) slingshot() physics.Vec {
	r.wait(4)
	return r.screen().View().ToScreen(r.sling().Stage().Rest)
}

func TestEachDeviceThrowsABird(t *testing.T) {
	for device, throw := range map[string]func(r *rig, from, to physics.Vec){
		"mouse": func(r *rig, from, to physics.Vec) { r.DragMouse(from, to) },
		"touch": func(r *rig, from, to physics.Vec) { r.DragFinger(from, to) },
		"keys after the mouse has moved": func(r *rig, _, _ physics.Vec) {
			r.MoveMouse(900, 300)
			r.Type(inputtest.Space)
		},
	} {
		r := inSlingsMenu(t, t.TempDir())
		r.Choose("New game")
		r.skipCutscene()
		from := r.slingshot()
		throw(r, from, from.Add(physics.V(-100, 58)))
		r.wait(0.1)
		if bird, airborne := r.sling().Airborne(); !airborne || bird.Vel.X < 6 || bird.Vel.Y > -3 {
			t.Errorf("%s: the bird flies at %v", device, bird.Vel)
		}
	}
}

func TestDraggingTheLandPansAndThrowsNothing(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	r.Choose("New game")
	r.skipCutscene()
	before := r.slingshot()
	r.DragMouse(physics.V(800, 200), physics.V(700, 200))
	if moved := r.slingshot().Sub(before); moved.Sub(physics.V(-100, 0)).Len() > 2 || r.sling().Turn.Thrown > 0 {
		t.Errorf("the slingshot has moved by %v", moved)
	}
}

func TestStoryGoesOnThroughAQuitAndKeepsItsStars(t *testing.T) {
	folder := t.TempDir()
	r := inSlingsMenu(t, folder)
	r.Choose("Extras")
	if r.Has("Stages") {
		t.Error("the stages are offered before the ending")
	}
	r.Choose("Back > New game")
	r.skipCutscene()
	r.Until("the stage is won", func() bool {
		if r.sling().Phase == slingrules.Aiming {
			r.Type(inputtest.Space)
		}
		return r.sling().Phase == slingrules.Cleared
	})
	r.wait(1)
	r.Type(inputtest.Enter)
	r.skipCutscene()
	r.App.Close()

	r = inSlingsMenu(t, folder)
	r.Choose("Extras > Scenes")
	if scenes := len(r.App.Screens.Top().Choices().Items) - 1; scenes != 2 {
		t.Errorf("%d scenes can be watched again", scenes)
	}
	r.Choose("Back > Back > Resume game")
	if g := r.sling(); g.Level != 2 || r.App.Profile.Progress.Stars[store.StarKey("sling", g.LevelSet.ID(1))] == 0 {
		t.Errorf("it goes on at level %d, with the stars %v", g.Level, r.App.Profile.Progress.Stars)
	}
}

func TestAfterTheEndingEveryStageIsOffered(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	levels := play.OwnPlaylist(r.App.Games[2], slingrules.Story).Levels
	r.App.Profile.Earn(store.StarKey("sling", levels.ID(levels.Count())), 1, 0)
	r.Choose("Extras > How to play")
	r.Lower("The game")
	r.Choose("Back > Stages > " + levels.Name(1))
	r.Until("the stage is won", func() bool {
		if r.sling().Phase == slingrules.Aiming {
			r.Type(inputtest.Space)
		}
		return r.Has("Play again")
	})
	board := play.TodaysBoard(slingrules.Rules, slingrules.Story)
	board.Level = levels.Name(1)
	scores := r.App.Profile.Progress.Scores(board)
	if len(scores) != 1 || scores[0].Outcome != game.Won {
		t.Errorf("its top ten is %v", scores)
	}
}

func TestAnySiegeIsOpenFromTheStartAndKeepsItsEgg(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	r.Choose("Sieges")
	levels := play.OwnPlaylist(r.App.Games[2], slingrules.Sieges).Levels.(*slingrules.LevelSet)
	at := 36 + slices.IndexFunc(
		levels.Stages[36:],
		func(s *slingrules.Stage) bool { return s.Find(level.GoldenEgg) >= 0 },
	)
	stage := levels.Stages[at]
	r.Choose("Map > Balloon Peaks > " + stage.Title + " > This level alone")
	r.wait(0.2)
	r.Type(inputtest.Space)
	r.wait(0.1)
	// The bird is put right over the egg.
	egg := r.sling().World.Motion(rigid.Body(stage.Find(level.GoldenEgg))).Pos
	bird := rigid.Motion{Pos: egg.Sub(physics.V(0, 0.5)), Vel: physics.V(0, 6)}
	r.sling().World.Return(rigid.Body(r.sling().Turn.Bird), bird)
	r.wait(0.5)
	if r.sling().Level != at+1 || r.App.Profile.Progress.Stars[store.StarKey("sling", stage.EggID)] != 1 {
		t.Errorf("at level %d, the stars are %v", r.sling().Level, r.App.Profile.Progress.Stars)
	}
}

func TestSlingsEditorRecoversADraftAndItsLevelIsInTheBrowser(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	pieces := func() int { return len(r.App.Screens.Top().(*slingeditor.Editor).File.Level().Pieces) }
	r.Choose("Editor")
	r.Click(500, 500)
	r.frame()
	r.App.Screens.Pop()
	r.Choose("Editor")
	if pieces() != 1 {
		t.Fatalf("the draft has %d pieces", pieces())
	}
	r.Chords = []string{"Ctrl+A", "Ctrl+C", "Up", "Up", "Ctrl+V", "Ctrl+S", "Escape", "Escape"}
	r.frame()
	r.Choose("Level sets > my-siege.sling > New game")
	if got := len(r.sling().Stage().Pieces); got != 2 {
		t.Errorf("the level has %d pieces", got)
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Back > Back > Back > Bricks > Level sets")
	if r.Has("my-siege.sling") {
		t.Error("Bricks lists it too")
	}
}

func TestMousePausesSlingByItsButton(t *testing.T) {
	r := inSlingsMenu(t, t.TempDir())
	r.Choose("New game")
	r.skipCutscene()
	r.MoveMouse(1190, 660)
	r.frame()
	r.Click(1192, 664)
	r.frame()
	if !r.Has("Quit to menu") {
		t.Error("it is not paused")
	}
}
