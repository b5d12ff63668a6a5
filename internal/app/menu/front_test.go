package menu_test

import (
	"bytes"
	"image"
	"image/gif"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"breakout/assets"

	"breakout/internal/alloctest"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// transcript is all the text of a frame.
type transcript struct{ strings.Builder }

func (t *transcript) Read(line render.DrawnText) { t.WriteString(line.Text + "\n") }
func (t *transcript) Cover(image.Rectangle)      {}

// says checks that some texts are on the screen.
func (r *rig) says(texts ...string) {
	r.T.Helper()
	var shown transcript
	canvas, err := render.NewOffscreen(image.Pt(render.Width, render.Height), assets.Files)
	if err != nil {
		r.T.Fatal(err)
	}
	defer canvas.Close()
	canvas.TextOnly = true
	canvas.Proofreader = &shown
	usual := r.App.UI.Canvas
	r.App.UI.Canvas = canvas.Canvas
	r.App.Draw(1)
	r.App.UI.Canvas = usual
	for _, text := range texts {
		if !strings.Contains(shown.String(), text) {
			r.T.Errorf("%q is not in %q", text, shown.String())
		}
	}
}

func TestOptionsAppearOnlyForTheModeThatHasThem(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	for mode, want := range map[string]string{
		"Campaign": "Difficulty Players Map", "Classic": "", "Expedition": "Players Paddle Rank", "Versus": "Arena",
	} {
		r.Choose(mode)
		for _, option := range strings.Fields("Difficulty Players Map Paddle Rank Arena") {
			if r.Has(option) != strings.Contains(want, option) {
				t.Errorf("%s has %s: %v", mode, option, r.Has(option))
			}
		}
	}
}

func TestCardsSayHowFarEachModeHasGot(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	today := time.Now().Format(time.DateOnly)
	r.App.Profile.Earn(store.StarKey("bricks", play.OwnPlaylist(r.App.Games[0], "campaign").Levels.ID(1)), 2, 0)
	r.App.Profile.NoteDay("bricks", "daily", today)
	r.Choose("Classic")
	r.says("2  ·  Levels: 1 of 55", today+"  ·  Streak: 1")
}

func TestVolumeFollowsADragThatStraysFromItsRow(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	r.Choose("Settings > Sound")
	music := r.App.Screens.Top().Choices().Items[1].Box
	r.HoldMouse(physics.V(music.Max.X-110, music.Center().Y))
	r.frame()
	r.MoveMouse(int32(music.Max.X-217), int32(music.Max.Y+40))
	r.frame()
	if r.App.Settings().Music != 50 {
		t.Errorf("the music is at %d", r.App.Settings().Music)
	}
}

func TestKeyboardOnTheScreenIsOnlyForThoseWhoNeedIt(t *testing.T) {
	for device, want := range map[input.Device]bool{input.Keyboard: false, input.Mouse: false, input.Touch: true} {
		r := newRig(t, t.TempDir())
		r.Device = device
		r.Until("the main menu", func() bool { return r.Has("Play") })
		r.Choose("Play > Sign up")
		if r.Has("A") != want {
			t.Errorf("device %v has the keyboard: %v", device, !want)
		}
	}
}

func TestLanguageFollowsTheSystemAndChangesAtOnce(t *testing.T) {
	t.Setenv("LC_ALL", "sv_FI.UTF-8")
	t.Cleanup(func() { lang.Use(lang.English) })
	r := playing(t, "campaign", nil)
	if lang.Current().Code != "sv" {
		t.Errorf("the language is %s", lang.Current().Code)
	}
	r.Press(keymap.Pause)
	before := r.screen().View()
	r.Choose("Settings > Language > Language")
	r.says("Optionen", "Deutsch")
	r.Choose("Back")
	if r.screen().View() == before || r.App.Profile.Settings.Language != "de" {
		t.Errorf("the setting is %q, or the game has kept its words", r.App.Profile.Settings.Language)
	}
}

func TestDamagedTranslationIsNamedInEnglish(t *testing.T) {
	folder := t.TempDir()
	writeFile(t, filepath.Join(folder, "languages", "de.po"), "msgid \"a\"\nmsgstr b\n")
	r := inBricksMenu(t, folder)
	r.App.Change(func(s *store.Settings) { s.Language = "de" })
	r.says("New game", "“de.po” is damaged, so English is used: line 2")
}

func TestPlayDoesNotAllocateInAnotherLanguage(t *testing.T) {
	t.Cleanup(func() { lang.Use(lang.English) })
	r := playing(t, "classic", func(s *store.Settings) { s.Language = "ru" })
	r.wait(2)
	// The count would take in what the saving of the settings allocates on its own goroutine.
	r.App.Home.Flush()
	allocations := alloctest.Count(func() {
		r.App.UI.Canvas.Begin()
		r.App.Draw(1)
	})
	if allocations > 0 {
		t.Errorf("%d allocations", allocations)
	}
}

func TestHouseholdsTableHasEverybodyWithTheirTerms(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	module := r.App.Games[0]
	account, _ := r.App.Home.SignUp("Ann", "")
	board := play.TodaysBoard(module.Rules, "campaign")
	friends := board
	friends.Friends = true
	// These scores have no terms of their own, as those of version 0.1 have none.
	enter := func(profile *store.Profile, board store.Board, name string, points int, start game.Start) {
		recorder := play.OwnPlaylist(module, "campaign").Begin(start)
		profile.AddScore(board, "", store.Score{ID: store.NewID(), Points: points, Name: name}, recorder)
	}
	enter(r.App.Profile, board, "", 1000, game.Start{Level: 7, Difficulty: "kids"})
	enter(r.App.Profile, friends, "Bo", 2000, game.Start{Level: 1, Players: 3})
	enter(r.App.Home.Profile(account), board, "", 3000, game.Start{Level: 1, Difficulty: "hard"})
	r.Choose("Extras > Top ten")
	if r.Has("3000") || r.Has("2000") {
		t.Error("others are in the player's own table")
	}
	r.Choose("Household")
	r.says("3,000\nAnn\nHard\n", "2,000\nBo\nNormal  ·  3 players\n", "1,000\nGuest\nKids  ·  From level 7\n")
}

func TestResultIsSharedAsAReplayAPictureAndAClip(t *testing.T) {
	folder := t.TempDir()
	r := inBricksMenu(t, folder)
	r.Choose("Classic > New game")
	r.lose()
	r.Choose("Share > Save the replay > Save the replay > Save a picture > Export a clip")
	r.Until("the clip is made", func() bool { return !r.App.Needs().Busy })
	r.says("bricks-classic-", ".gif")
	paths, _ := filepath.Glob(filepath.Join(folder, "exports", "bricks-classic-*-points-*"))
	if len(paths) != 4 {
		t.Fatalf("the files are %v", paths)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		switch filepath.Ext(path) {
		case ".replay":
			_, err = replay.Decode(data)
		case ".png":
			_, err = png.Decode(bytes.NewReader(data))
		default:
			_, err = gif.DecodeAll(bytes.NewReader(data))
		}
		if err != nil {
			t.Errorf("%s: %v", path, err)
		}
	}
}

func TestOwnSetIsSharedAsASet(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	wall := strings.Repeat("|33333333333333\n", 9)
	writeFile(t, filepath.Join(r.App.Home.LevelsFolder(), "Apple"), "bricks 1\nlevel A\n"+wall+"end\n")
	r.App.Change(func(s *store.Settings) { s.AutoFire = true })
	r.Choose("Level sets > Apple > New game")
	r.lose()
	r.Choose("Share > Save the replay")
	r.says("bricks-set-")
}

func TestDamagedSlingFileIsListedUnderSling(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	writeFile(t, filepath.Join(r.App.Home.LevelsFolder(), "fort.SLING"), "My levels\nsling 2\n")
	r.Choose("Back > Sling > Level sets")
	r.wait(0.1)
	r.says("fort.SLING", `the first line must be "sling 1"`)
}

func TestBrowserSearchesAndKeepsFavouritesAndProgress(t *testing.T) {
	t.Setenv("XDG_DATA_DIRS", t.TempDir())
	r := inBricksMenu(t, t.TempDir())
	const threeLevels = "bricks 1\nlevel A\n|......r\nend\nlevel B\n|r\nend\nlevel C\n|r\nend\n"
	writeFile(t, filepath.Join(r.App.Home.LevelsFolder(), "Apple"), threeLevels)
	writeFile(t, filepath.Join(r.App.Home.LevelsFolder(), "Berry"), "2 2")
	r.App.Change(func(s *store.Settings) { s.EndlessLives, s.AutoFire = true, true })
	r.Choose("Level sets > Search > P > Done")
	if !r.Has("Apple") || r.Has("Berry") {
		t.Error("the search makes no difference")
	}
	r.Choose("Apple > Favourite > New game")
	for r.game().Level == 1 {
		r.Press(keymap.Fire)
		if len(r.game().Balls) > 0 {
			r.follow(1)
		}
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Difficulty > First level > New game > Replace it")
	if r.game().Level != 2 || r.game().Mode.Difficulty.Name != "hard" || r.screen().Resumed {
		t.Errorf("the new game is %+v", r.game().Start)
	}
	r.Press(keymap.Pause)
	r.Choose("Quit to menu > Back > Back > Level sets > Show")
	r.says("Favourites", "Apple\n1 of 3")
	if r.Has("Berry") {
		t.Error("every set is a favourite")
	}
}

func TestCardMarksASaveForAnotherNumberOfPlayers(t *testing.T) {
	r := inBricksMenu(t, t.TempDir())
	module := r.App.Games[0]
	start := game.Start{Seed: 1, Level: 1, Players: 2}
	recorder := play.OwnPlaylist(module, "campaign").Begin(start)
	r.App.Screens.Push(play.New(r.App, play.Setup{
		Module: module, Recorder: recorder, Slot: play.SlotFor(module.Rules, "campaign", "campaign", start),
	}))
	r.Press(keymap.Fire)
	r.App.Screens.Pop()
	if !play.HasSave(r.App, module, "campaign") || play.Saved(r.App, module, "campaign") != nil {
		t.Error("the save should be marked, and not be resumed by one player")
	}
}

func TestBackGivesUpAClip(t *testing.T) {
	folder := t.TempDir()
	r := inBricksMenu(t, folder)
	r.Choose("Classic > New game")
	r.lose()
	r.Choose("Share > Export a clip")
	r.Type(inputtest.Escape)
	r.frame()
	paths, _ := filepath.Glob(filepath.Join(folder, "exports", "*"))
	if r.App.Needs().Busy || !r.Has("Export a clip") || len(paths) != 0 {
		t.Errorf("busy: %v, on the page: %v, files: %v", r.App.Needs().Busy, r.Has("Export a clip"), paths)
	}
}
