package main

import (
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"breakout/internal/game"
	"breakout/internal/lang"
)

func TestCheckReportsEachFileAndGoesOnAfterARefusal(t *testing.T) {
	empty, good := tempFile(t, "empty.lvl", ""), tempFile(t, "good.lvl", "1 2 0\r\n3 0 9")
	quote := func(text string) []byte { quoted, _ := json.Marshal(text); return quoted }
	want := fmt.Sprintf(`{"file":%s,"warnings":[],"error":%s}
{"file":%s,"format":"lvl","warnings":[],"levels":[{"name":"","author":"","bricks":4,"must_clear":3,"bonuses":0}]}
`, quote(empty), quote(empty+": the file is empty"), quote(good))
	if o := breakout(t, "", "check", "--json", empty, good); o.status != 1 || o.stdout != want {
		t.Errorf("got %+v, want\n%s", o, want)
	}
	if got := succeed(t, "", "check", good); got != good+" (lvl) level 1: 4 bricks, 3 to clear, 0 bonuses\n" {
		t.Errorf("got %q", got)
	}
}

func TestSolvePlaysEachLevelAloneAndItsRecordingVerifies(t *testing.T) {
	file := filepath.Join(t.TempDir(), "bot.replay")
	all := jsonLines[game.Result](t,
		succeed(t, "", "solve", "bricks", "--mode", "gauntlet", "--json", "--record", file))
	third := jsonLines[game.Result](t,
		succeed(t, "", "solve", "bricks", "--mode", "gauntlet", "--json", "--level", "3"))
	verified := jsonLines[game.Result](t, succeed(t, "", "replay", file, "--verify", "--json"))
	if len(all) != 5 || !slices.Equal(third, all[2:3]) || !slices.Equal(verified, all[4:]) {
		t.Errorf("all gave %+v, level 3 alone %+v, and the replay %+v", all, third, verified)
	}
	data, _ := os.ReadFile(file)
	cut := tempFile(t, "cut.replay", string(data[:len(data)/2]))
	o := breakout(t, "", "replay", cut, "--verify")
	if o.status != 1 || o.stderr != cut+": the recording is damaged: it is cut off\n" {
		t.Errorf("got %+v", o)
	}
}

// stalled is a bot that never launches the ball.
type stalled struct{}

func (stalled) Input() game.Input { return game.Input{} }

func TestSolveGivesUpAfterTwentyMinutes(t *testing.T) {
	newBot := games[0].NewBot
	games[0].NewBot = func(game.Game, int) game.Bot { return stalled{} }
	defer func() { games[0].NewBot = newBot }()
	o := breakout(t, "", "solve", "bricks", "--mode", "classic", "--json")
	got := jsonLines[game.Result](t, o.stdout)
	if o.status != 1 || got[0].Outcome != game.Unfinished || got[0].Seconds != 1200 {
		t.Errorf("got %+v", o)
	}
}

func TestBotWinsTheSharedSamples(t *testing.T) {
	samples, _ := filepath.Glob("../../../shared/samples/lvl/*.lvl")
	if len(samples) == 0 {
		t.Skip("there is no ../shared/samples/lvl beside the checkout")
	}
	for _, sample := range samples {
		got := succeed(t, "", "solve", "bricks", "--mode", "gauntlet", "--levels", sample)
		if !strings.Contains(got, "won") {
			t.Errorf("%s: %s", sample, got)
		}
	}
}

func TestDrive(t *testing.T) {
	level, file := tempFile(t, "a.lvl", "1 2"), filepath.Join(t.TempDir(), "driven.replay")
	const first = `{"tick":0,"outcome":"unfinished","level":1,"score":0,"lives":1,` +
		`"hz":120,"field":[800,600],"objects":[` +
		`{"id":1,"kind":"paddle","x":400,"y":550,"w":120,"h":20,"vx":0,"vy":0},` +
		`{"id":4,"kind":"ball","x":400,"y":532,"w":16,"h":16,"vx":0,"vy":0},` +
		`{"id":2,"kind":"wall","x":200,"y":150,"w":400,"h":300,"vx":0,"vy":0},` +
		`{"id":3,"kind":"brick","x":600,"y":150,"w":400,"h":300,"vx":0,"vy":0,"points":20,"special":true}],` +
		`"effects":[],"events":[]}` + "\n"
	input := "\ufeff{\"x\": 600}\r\n\r\n{\"fire\": true, \"ticks\": 9999}\n{\"move\": 1}"
	output := succeed(t, input, "drive", "bricks", "--mode", "classic", "--levels", level, "--record", file)
	states := jsonLines[struct {
		game.Status
		game.Observation
		Events []string
	}](t, output)
	if !strings.HasPrefix(output, first) || len(states) != 4 || states[1].Tick != 1 || states[1].Objects[0].X != 600 {
		t.Fatalf("got\n%s", output)
	}
	want := []string{"ball-launched", "brick-broken", "powerup-gained", "game-won"}
	if !slices.Equal(states[2].Events, want) || len(states[2].Objects) != 3 {
		t.Errorf("got %+v, want the events %v", states[2], want)
	}
	if states[3].Status != states[2].Status || !slices.Equal(states[3].Objects, states[2].Objects) ||
		len(states[3].Events) > 0 {
		t.Errorf("after the end, %+v became %+v", states[2], states[3])
	}
	got := jsonLines[game.Result](t, succeed(t, "", "replay", "--verify", "--json", file))[0]
	if got.Ticks != states[2].Tick || got.Score != 20 {
		t.Errorf("the recording gave %+v", got)
	}
}

func TestDriveInvaders(t *testing.T) {
	states := jsonLines[struct {
		game.Status
		game.Observation
	}](t, succeed(t, "{\"ticks\": 128}\n{\"fire\": true, \"move\": 1}", "drive", "invaders"))
	last, counts := states[2], map[string]int{}
	for _, object := range last.Objects {
		counts[object.Kind]++
	}
	if fmt.Sprint(counts, last.Field, last.Lives,
		last.Objects[0].X) != "map[alien:55 cannon:1 shield:4 shot:1] [224 256] 3 25.5" {
		t.Errorf("got %v in %+v", counts, last.Status)
	}
}

func TestDriveNamesABadLineAndKeepsItsRecording(t *testing.T) {
	file := filepath.Join(t.TempDir(), "driven.replay")
	for line, want := range map[string]string{
		"left":                      "expected one JSON object",
		strings.Repeat("[", 70_000): "the line is longer than",
	} {
		o := breakout(t, "{\"ticks\": 5}\n\n"+line, "drive", "bricks", "--mode", "classic", "--record", file)
		if o.status != 1 || !strings.HasPrefix(o.stderr, "stdin:3: "+want) {
			t.Errorf("got %d and %q", o.status, o.stderr)
		}
		if got := jsonLines[game.Result](t, succeed(t, "", "replay", "--verify", "--json", file))[0]; got.Ticks != 5 {
			t.Errorf("the recording gave %+v", got)
		}
	}
}

func TestReplayExportsPicturesAndSound(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "no such driver")
	t.Setenv("SDL_VIDEODRIVER", "no such driver")
	t.Chdir(t.TempDir())
	succeed(t, `{"fire": true, "ticks": 240}`, "drive", "bricks", "--mode", "classic", "--record", "a.replay")
	succeed(t, "", "replay", "a.replay", "--shot", "240:end.png", "--shot", "0:start.png", "--wav", "a.wav",
		"--window", "640x360")
	bricksIn := func(name string) (count int) {
		file, _ := os.Open(name)
		defer func() { _ = file.Close() }()
		picture, err := png.Decode(file)
		if err != nil || picture.Bounds().Size() != image.Pt(640, 360) {
			t.Fatalf("%s: %v", name, err)
		}
		for column := range 10 {
			if _, _, blue, _ := picture.At(104+int(44.8*float64(column)), 108).RGBA(); blue > 0xb000 {
				count++
			}
		}
		return count
	}
	if start, end := bricksIn("start.png"), bricksIn("end.png"); start < 9 || end != start-1 {
		t.Errorf("%d blue bricks at the start and %d at the end", start, end)
	}
	if wav, _ := os.ReadFile("a.wav"); len(wav) != 44+4*4*48000 || strings.Count(string(wav), "\x00") > len(wav)/2 {
		t.Errorf("%d bytes of sound, or most of it silent", len(wav))
	}
	o := breakout(t, "", "replay", "a.replay", "--shot", "241:x.png")
	if o.status != 1 || o.stderr != "a.replay: there is no tick 241; the last is 240\n" {
		t.Errorf("got %+v", o)
	}
}

func TestLanguageChangesPicturesAndNothingElse(t *testing.T) {
	const path = "../../internal/replay/testdata/bricks-classic.replay"
	t.Cleanup(func() { lang.Use(lang.English) })
	shot := func(flags ...string) (said, picture string) {
		file := filepath.Join(t.TempDir(), "a.png")
		flags = append(flags, "replay", path, "--verify", "--window", "640x360", "--shot", "0:"+file)
		return succeed(t, "", flags...), contents(file)
	}
	said, english := shot()
	saidInGerman, german := shot("--language=de")
	t.Setenv("LC_ALL", "de_DE.UTF-8")
	_, system := shot()
	if said != saidInGerman || english == german || german != system {
		t.Errorf("it says %q; the pictures differ: %v, %v", saidInGerman, english != german, german != system)
	}
	if got := breakout(t, "", "--language", "tlh"); got.status != 2 || !strings.Contains(got.stderr, "pt-BR") {
		t.Errorf("got %+v", got)
	}
}
