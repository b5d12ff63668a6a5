package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/input/keymap"
	"breakout/internal/store"
)

// release holds files that version 0.1 wrote. They must open in every later version, so never
// write one of them again.
const release = "testdata/release-0.1/"

// standing is how a game stood when version 0.1 stored it.
type standing struct {
	ticks, score int
	hash         string
}

func standingOf(r game.Result) standing { return standing{r.Ticks, r.Score, r.Hash} }

var releaseReplays = map[string]standing{
	"bricks-campaign":     {28800, 40800, "feba969b76e40f2e"},
	"bricks-turns":        {8223, 21840, "35f36ebda038a79a"},
	"bricks-boss":         {14400, 25680, "43babf39f9d98c37"},
	"bricks-classic":      {6507, 210, "163b08dee2dae03b"},
	"bricks-gauntlet":     {24000, 1250, "589a728111f622fc"},
	"bricks-endless":      {28800, 12150, "c3e68294a8aa28e9"},
	"bricks-daily":        {7006, 33500, "37a1daa574b8617e"},
	"invaders-one-player": {9000, 4150, "5c371d4bdcbec277"},
	"invaders-two-player": {9000, 720, "66824337b237ffb3"},
	"sling-sieges":        {4200, 307950, "ac89d68fe58e1b97"},
	"sling-flight":        {7200, 90000, "5a8b087fa573e9f7"},
	"sling-duel":          {3747, 74190, "3265c4fd28d45ed2"},
}

// releaseSaves has each save by its game and its slot.
var releaseSaves = map[string]standing{
	"bricks-campaign":     {15607, 19900, "2c58dfde637c439f"},
	"bricks-command-line": {4807, 1690, "ad08c04da3c7915e"},
	"bricks-stage":        {5407, 10000, "ec5ca7b25200428f"},
	"bricks-classic":      {3007, 130, "f422a224cba05a9c"},
	"bricks-gauntlet":     {9007, 380, "6059deccb2949464"},
	"bricks-endless":      {11407, 2450, "5e07d137471637b3"},
	"bricks-daily":        {4207, 30800, "b4f4ecd2d57cda5a"},
	"invaders-one-player": {2707, 1100, "b79e999aeb84e9f7"},
	"invaders-two-player": {3907, 210, "d345dbc7c8f9cc31"},
	"sling-story":         {1327, 97450, "c03f06074a0d59d6"},
	"sling-stage":         {1507, 15500, "2f9c75b4673df46a"},
	"sling-command-line":  {727, 9030, "c0cbd8dc4be4ff2f"},
}

// releaseDrives has the start of the SHA-256 of what version 0.1 prints for orders.jsonl, in each
// mode whose rules have not changed since.
var releaseDrives = map[string]string{
	"bricks --mode classic":      "0e15a0402f04de12",
	"bricks --mode gauntlet":     "22f0f8899bfecb36",
	"invaders":                   "7bb2a2f3e3afca48",
	"invaders --mode two-player": "8992e068ee0583bd",
}

func TestReplaysOfTheReleaseMatchAtEveryKeyFrame(t *testing.T) {
	for name, want := range releaseReplays {
		path := release + "replays/" + name + ".replay"
		result := jsonLines[game.Result](t, succeed(t, "", "replay", "--verify", "--json", path))[0]
		said := succeed(t, "", "replay", "--verify", path)
		if standingOf(result) != want || !saysVerified(said) {
			t.Errorf("%s: %s", name, said)
		}
	}
}

func TestDriveAnswersAsTheReleaseDid(t *testing.T) {
	orders := contents(release + "orders.jsonl")
	for flags, want := range releaseDrives {
		printed := succeed(t, orders, strings.Fields("drive "+flags)...)
		got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(printed)))
		if got != want {
			t.Errorf("drive %s prints other lines", flags)
		}
	}
}

// Sling's rules have changed, so its numbers have. A program must still find every field that it knew.
func TestDriveOfSlingKeepsTheFieldsOfTheRelease(t *testing.T) {
	printed := succeed(t, contents(release+"orders.jsonl"), "drive", "sling", "--level", "7")
	for _, field := range strings.Fields(contents(release + "sling-fields.txt")) {
		if !strings.Contains(printed, field) {
			t.Errorf("there is no %s", field)
		}
	}
}

func openReleaseHome(t *testing.T) (*store.Home, *store.Profile) {
	folder := t.TempDir()
	err := os.CopyFS(folder, os.DirFS(release+"home"))
	if err != nil {
		t.Fatal(err)
	}
	home := app.OpenHome(folder, games)
	t.Cleanup(func() {
		home.Flush()
		notices := home.Notices()
		if len(notices) > 0 {
			t.Errorf("was told %q", notices)
		}
	})
	account, _ := home.Last()
	return home, home.Profile(account)
}

func TestSavesOfTheReleaseResumeOnTheirTick(t *testing.T) {
	_, profile := openReleaseHome(t)
	for name, want := range releaseSaves {
		gameName, slot, _ := strings.Cut(name, "-")
		module, _ := findGame(gameName)
		saved := profile.Saved(store.Slot{Rules: module.Rules, Name: slot})
		if saved == nil || standingOf(saved.Result()) != want {
			t.Errorf("%s does not resume as it was left", name)
		}
	}
}

func TestHomeOfTheReleaseOpensWhole(t *testing.T) {
	home, profile := openReleaseHome(t)
	if profile.Name != "Zoë" || !profile.Opens("sesame") || profile.Opens("") {
		t.Errorf("the account is %+v", profile.Account)
	}
	settings := profile.Settings
	got := fmt.Sprint(settings.Keys[keymap.Fire], settings.Keys["warp"], settings.Keys["retry"],
		settings.Keys["coin"], settings.Buttons["zoom"], settings.Music, settings.Sensitivity)
	if got != "[J] [K] [Y] [1 5] [guide] 40 150" {
		t.Errorf("the settings are %s", got)
	}
	stars := profile.Progress.Stars
	if len(stars) != 10 || stars[store.StarKey("bricks", "set-sail")] != 3 {
		t.Errorf("the stars are %v", stars)
	}
	for _, board := range []store.Board{
		{Game: "bricks", Mode: "classic"},
		{Game: "sling", Mode: "story", Level: "The great escape"},
	} {
		score := profile.Progress.Scores(board)[0]
		recording, err := profile.Replay(score)
		if err != nil || recording.Runs[0].Result.Score != score.Points {
			t.Errorf("the replay of %+v: %v", score, err)
		}
	}
	// A draft is named by the whole path of its file, which is another on Windows.
	draft, _ := home.Draft("/levels/towers.bricks", nil)
	if runtime.GOOS != "windows" && !strings.Contains(string(draft), "Unsaved towers") {
		t.Errorf("the draft is %q", draft)
	}
}

// Version 0.1 kept stars by name. Its replays hold its levels, under the names that they had then.
func TestEveryLevelOfTheReleaseKeepsItsStars(t *testing.T) {
	for name, mode := range map[string]string{"bricks-campaign": "campaign", "sling-sieges": "story"} {
		old, err := openTape(release + "replays/" + name + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		own := play.OwnPlaylist(old.module, mode).Levels
		ids := map[string]bool{}
		for level := 1; level <= own.Count(); level++ {
			ids[own.ID(level)] = true
		}
		if len(ids) != own.Count() {
			t.Errorf("%s: two levels share an id", name)
		}
		for level := 1; level <= old.playlist.Levels.Count(); level++ {
			if title := old.playlist.Levels.Name(level); !ids[game.Slug(title)] {
				t.Errorf("no level has the stars of %q", title)
			}
		}
	}
}

// saysVerified reports whether --verify has found that a replay matches at every key frame.
func saysVerified(said string) bool {
	return strings.HasPrefix(said, "verified") ||
		strings.HasPrefix(said, "made under older rules, and verified, as it matches every key frame")
}
