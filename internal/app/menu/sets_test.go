package menu_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"breakout/internal/app/play"
	brickseditor "breakout/internal/bricks/editor"
	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/replay"
	"breakout/internal/store"
)

func inBricksMenu(t *testing.T, folder string) *rig {
	r := newRig(t, folder)
	r.Until("the main menu", func() bool { return r.Has("Play") })
	r.Choose("Play > Play as Guest > Bricks")
	return r
}

func TestChoicesShapeANewGame(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	r.App.Profile.Earn(store.StarKey("bricks", play.OwnPlaylist(r.App.Games[0], "campaign").Levels.ID(6)), 2, 0)
	for _, label := range []string{"Difficulty", "Players", "Players"} {
		r.Lower(label)
	}
	r.Choose("Map > " + play.OwnPlaylist(r.App.Games[0], "campaign").Levels.Name(7) + " > Play on from here > Start")
	if r.game().Mode.Difficulty.Name != "easy" || len(r.game().Waiting) != 3 || r.game().Level != 7 {
		t.Errorf("it starts as %+v", r.game().Start)
	}
	r.Press(keymap.Pause)
	r.Choose("Restart game")
	if !r.Has("Start over") {
		t.Error("one player ends everybody's game unasked")
	}
}

func TestStageThatWasLeftGoesOn(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	levels := play.OwnPlaylist(r.App.Games[0], "campaign").Levels
	r.App.Profile.Earn(store.StarKey("bricks", levels.ID(1)), 1, 0)
	r.Choose("Map")
	for i, level := range []int{1, 1, 2} {
		r.Choose(levels.Name(level) + " > This level alone")
		if r.screen().Resumed != (i == 1) || r.game().Level != level {
			t.Errorf("visit %d is to level %d, resumed: %v", i+1, r.game().Level, r.screen().Resumed)
		}
		r.wait(0.5)
		if !r.Has("Quit to menu") {
			r.Press(keymap.Pause)
		}
		r.Choose("Quit to menu")
	}
}

func TestSaveEarnsStarsAfterOurLevelsHaveChanged(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	module := r.App.Games[0]
	older, err := replay.NewPlaylist(module.Rules, "campaign", []game.File{
		{Name: "old", Data: []byte("bricks 1\nlevel Old\n|......r\nend")},
	})
	if err != nil {
		t.Fatal(err)
	}
	older.Header.Own = play.OwnPlaylist(module, "campaign").Header.Own
	r.App.Change(func(s *store.Settings) { s.EndlessLives, s.AutoFire = true, true })
	r.App.Screens.Push(play.New(r.App, play.Setup{
		Module: module, Recorder: older.Begin(game.Start{Level: 1}),
		Slot: store.Slot{Rules: module.Rules, Name: "campaign"},
	}))
	for frames := 0; !r.screen().Recorder.Over() && frames < 20_000; frames++ {
		r.follow(1)
	}
	if r.App.Profile.Progress.Stars[store.StarKey("bricks", "old")] == 0 {
		t.Errorf("the stars are %v", r.App.Profile.Progress.Stars)
	}
}

func TestBrowserListsOwnAndOpenedSetsAndKeepsTheirGames(t *testing.T) {
	folder := t.TempDir()
	r := inBricksMenu(t, folder)
	own, opened := filepath.Join(r.App.Home.MakeLevelsFolder(), "own"), filepath.Join(t.TempDir(), "opened")
	for path, text := range map[string]string{
		own:          "bricks 1\nlevel\n|rr\nend",
		opened:       "2 2 2",
		own + ".txt": "not levels",
	} {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if err := play.Open(r.App, r.App.Games[0], opened); err != nil {
		t.Fatal(err)
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Level sets > own.txt > own > New game")
	if r.game().BricksLeft() != 2 || r.screen().Resumed {
		t.Errorf("the player's own set has %d bricks", r.game().BricksLeft())
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Back > opened > Resume game")
	if r.game().BricksLeft() != 3 || !r.screen().Resumed {
		t.Errorf("the one that was opened has %d", r.game().BricksLeft())
	}
}

func TestEditorAsksBeforeChangesAreLost(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	r.Choose("Editor")
	editor := r.App.Screens.Top().(*brickseditor.Editor)
	r.Click(300, 200)
	r.frame()
	r.Chords = []string{"F6"}
	r.Until("the bot has won", func() bool {
		return len(editor.Verdict()) > 11 && editor.Verdict()[:11] == "The bot won"
	})
	r.Quit = true
	r.App.Update(0)
	if r.Quit || !r.Has("Discard them") {
		t.Fatal("the window closes unasked")
	}
	r.Type(inputtest.Escape)
	r.frame()
	r.Chords = []string{"Escape"}
	r.frame()
	r.Choose("Discard them > Editor")
	if r.App.Screens.Top().(*brickseditor.Editor).File.Changed() {
		t.Error("what was discarded has come back")
	}
}

func TestOldDraftNeverReplacesANewerFile(t *testing.T) {
	folder := t.TempDir()
	r := inBricksMenu(t, folder)
	r.Choose("Editor")
	path := r.App.Screens.Top().(*brickseditor.Editor).File.Path
	r.Click(300, 200)
	r.frame()
	r.App.Screens.Pop()
	if err := os.WriteFile(path, []byte("bricks 1\nlevel Newer\n|rrr\nend\n"), 0o644); err != nil {
		t.Fatal(err)
	}
	r.Choose("Editor")
	r.Chords = []string{"Ctrl+S"}
	r.frame()
	r.App.Home.Flush()
	saved, _ := os.ReadFile(path)
	rescued, _ := os.ReadFile(filepath.Join(folder, "levels", "my-levels-unsaved.bricks"))
	set, err := level.Parse("rescued", rescued)
	if !strings.Contains(string(saved), "Newer") || err != nil || set.Levels[0].Name == "Newer" {
		t.Errorf("the file is %s, and the rescued draft %s", saved, rescued)
	}
}
