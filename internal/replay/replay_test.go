package replay

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"breakout/internal/bricks/bot"
	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
)

// record has the bot play two games of the given length.
func record(t testing.TB, ticks int) *Recording {
	t.Helper()
	playlist, err := NewPlaylist(bricksrules.Rules, "gauntlet", []game.File{
		{Name: "my/own.lvl", Data: []byte("2 3 4 5 6 2 3\n2 3 4 1 6 2 3\n2 2 2 2 2 2 2")},
	})
	if err != nil {
		t.Fatal(err)
	}
	recording := &Recording{Header: playlist.Header}
	for seed := range uint64(2) {
		recorder := playlist.Begin(game.Start{Seed: seed, Level: 1})
		player := bot.New(recorder.Game.(*bricksrules.Game), 0)
		for range ticks {
			recorder.Step(player.Input())
		}
		recording.Runs = append(recording.Runs, recorder.Run())
	}
	return recording
}

func encode(t testing.TB, r *Recording) []byte {
	t.Helper()
	file, err := r.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func verify(file []byte, rules game.Rules) error {
	r, err := Decode(file)
	if err != nil {
		return err
	}
	return verifyAll(r, rules)
}

func verifyAll(r *Recording, rules game.Rules) error {
	playlist, err := r.Playlist(rules)
	for i := 0; err == nil && i < len(r.Runs); i++ {
		_, err = playlist.Verify(context.Background(), r.Runs[i])
	}
	return err
}

func unpack(t testing.TB, file []byte) []byte {
	t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(unpacker)
	return text
}

func TestRoundTrip(t *testing.T) {
	for _, ticks := range []int{0, 1, 1200, 3000, 100_000} {
		want := record(t, ticks)
		got, err := Decode(encode(t, want))
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Fatalf("%d ticks: %v\n%s", ticks, err, diff)
		}
		if err := verifyAll(got, bricksrules.Rules); err != nil || got.Levels[0].Name != "own.lvl" {
			t.Errorf("%d ticks: %v, with the level named %q", ticks, err, got.Levels[0].Name)
		}
	}
}

func TestEveryPartOfAnInputIsStored(t *testing.T) {
	in := game.Input{
		Move:     -1,
		MoveY:    2,
		X:        3,
		Y:        -4,
		Pointing: true,
		Buttons:  game.Button1 | game.Button6,
		Values:   [2]game.Fixed{5, 6},
		Assists:  game.Slowed,
	}
	for stored, want := range map[string]InputLog{
		"[[7,-1,2,3,-4,645,5,6]]":               {[]int32{7}, []game.Input{in}},
		"[[7,0,0,0,0,2],[1,0,0,0,0,0]]":         {[]int32{7, 1}, []game.Input{{Fire: true}, {}}},
		"[[7,0,0,0,0,2,0,0,-1,2,3,-4,645,5,6]]": {[]int32{7}, []game.Input{{Fire: true}, in}},
	} {
		var got InputLog
		text, _ := want.MarshalJSON()
		if err := got.UnmarshalJSON(text); err != nil || !cmp.Equal(got, want) || string(text) != stored {
			t.Errorf("%s gave %+v, %v", text, got, err)
		}
	}
}

func TestDamageAnywhereIsRefused(t *testing.T) {
	const gzipHeader = 10
	file := encode(t, record(t, 100))
	for at := range file {
		if verify(file[:at], bricksrules.Rules) == nil {
			t.Errorf("cut off at byte %d, it still verifies", at)
		}
		spoiled := bytes.Clone(file)
		spoiled[at] ^= 0xff
		err := verify(spoiled, bricksrules.Rules)
		if at >= gzipHeader && (err == nil || !strings.Contains(err.Error(), "damaged")) {
			t.Errorf("with byte %d changed: %v", at, err)
		}
	}
}

func TestTamperingIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*Recording){
		"by tick 1200 the game differs": func(r *Recording) { r.Runs[1].Inputs.Inputs[0].Fire = true },
		"with 9999 points":              func(r *Recording) { r.Runs[0].Result.Score = 9999 },
		"starts at level 2 of 1":        func(r *Recording) { r.Runs[0].Start.Level = 2 },
		"it has 99 players":             func(r *Recording) { r.Runs[0].Start.Players = 99 },
		"do not fit its seats":          func(r *Recording) { r.Runs[0].Start.Seats = 2 },
		`no difficulty "odd"`:           func(r *Recording) { r.Runs[0].Start.Difficulty = "odd" },
		"differ in length":              func(r *Recording) { r.Runs[0].Inputs.Ticks[0]++ },
		"not between 0 and the limit":   func(r *Recording) { r.Runs[0].Inputs.Ticks[0] = 2_000_000_000 },
		"key frames are out of order":   func(r *Recording) { r.Runs[0].KeyFrames[1].Tick = 5 },
		"newer breakout (rules 3":       func(r *Recording) { r.Rules++ },
		`has no mode "golf"`:            func(r *Recording) { r.Mode = "golf" },
		`own.lvl:1: not a level file`:   func(r *Recording) { r.Levels[0].Data = []byte("x") },
		"the recording is damaged: EOF": func(r *Recording) { r.Runs = nil },
	} {
		r := record(t, 3000)
		spoil(r)
		if err := verify(encode(t, r), bricksrules.Rules); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNewerFormatIsRefused(t *testing.T) {
	_, err := decodeText([]byte(`{"format":"breakout-replay","version":99}`))
	if err == nil || !strings.Contains(err.Error(), "newer breakout") {
		t.Errorf("got %v", err)
	}
}

func TestOlderRulesCatchUpAtEachKeyFrame(t *testing.T) {
	r := record(t, 3000)
	newer := bricksrules.Rules
	newer.Version++
	newer.LoadUnder = nil
	newer.Load = func(mode string, files []game.File) (game.Levels, error) {
		levels, err := bricksrules.Rules.Load(mode, files)
		faster := bricksrules.Gauntlet
		faster.BallSpeed *= 2
		levels.(*bricksrules.LevelSet).Mode = &faster
		return levels, err
	}
	playlist, err := r.Playlist(newer)
	if err != nil || !playlist.OlderRules() {
		t.Fatalf("got %v", err)
	}
	if result, err := playlist.Verify(t.Context(), r.Runs[0]); err != nil || result.Result != r.Runs[0].Result ||
		result.Strays == 0 {
		t.Errorf("got %+v, %v; want %+v", result, err, r.Runs[0].Result)
	}
	r.Runs[0].KeyFrames[0].State = []byte(`{"version":1}`)
	if _, err := playlist.Verify(t.Context(), r.Runs[0]); err == nil || !strings.Contains(err.Error(), "impossible") {
		t.Errorf("an absurd key frame gave %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	saved := newRecorder(f)
	f.Add(unpack(f, save(f, saved, save(f, saved, nil))))
	f.Add(unpack(f, encode(f, record(f, 80))))
	f.Fuzz(func(t *testing.T, text []byte) {
		r, err := decodeText(text)
		if err != nil || r.Ticks() > 10_000 || verifyAll(r, bricksrules.Rules) != nil {
			return
		}
		if _, err := Decode(encode(t, r)); err != nil {
			t.Errorf("what was read cannot be written and read again: %v", err)
		}
	})
}

func TestVerifyGivesUpWhenItIsAskedTo(t *testing.T) {
	r := record(t, 3000)
	playlist, _ := r.Playlist(bricksrules.Rules)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := playlist.Verify(ctx, r.Runs[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
