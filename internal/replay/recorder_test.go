package replay

import (
	"testing"

	"pgregory.net/rapid"

	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func newRecorder(t testing.TB) *Recorder {
	playlist, err := record(t, 0).Playlist(bricksrules.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return playlist.Begin(game.Start{Seed: 1, Level: 1})
}

func wander(recorder *Recorder, ticks int, hashes map[int]string) {
	for range ticks {
		recorder.Remember()
		tick := recorder.Game.Status().Tick
		recorder.Step(game.Input{Move: game.Fixed(tick/7*37%2000 - 1000), Fire: tick%500 == 0, Assists: game.EndlessLives})
		tick = recorder.Game.Status().Tick
		if tick%50 == 0 && hashes != nil {
			hashes[tick] = recorder.Result().Hash
		}
	}
}

func TestAnyMixOfPlayRewindSaveAndResumeVerifies(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		recorder, hashes := newRecorder(t), map[int]string{}
		var twin *Recorder
		for range 12 {
			wander(recorder, rapid.IntRange(0, 2500).Draw(rt, "play"), hashes)
			for range rapid.SampledFrom([]int{0, 0, 1, 130, 1300}).Draw(rt, "rewind") {
				if !recorder.Rewind() {
					break
				}
				if tick := recorder.Game.Status().Tick; hashes[tick] != "" && hashes[tick] != recorder.Result().Hash {
					rt.Fatalf("rewound to tick %d, the game is not as it was", tick)
				}
			}
			twin = recorder.Copy(twin)
			file, err := twin.Encode()
			if err != nil {
				rt.Fatal(err)
			}
			resumed, err := Resume(bricksrules.Rules, file)
			if err != nil || resumed.Result() != recorder.Result() {
				rt.Fatalf("resumed as %+v, %v; want %+v", resumed, err, recorder.Result())
			}
			if rapid.IntRange(0, 3).Draw(rt, "resume") == 0 {
				recorder, twin = resumed, nil
			}
		}
		if file, _ := recorder.Copy(twin).Encode(); verify(file, bricksrules.Rules) != nil {
			rt.Fatal(verify(file, bricksrules.Rules))
		}
	})
}

func TestSkippingGivesTheSameGameAsPlaying(t *testing.T) {
	recorder, hashes := newRecorder(t), map[int]string{}
	wander(recorder, 4000, hashes)
	run := recorder.Run()
	for tick, want := range hashes {
		player := recorder.Playlist.Play(run)
		if err := player.SkipTo(tick); err != nil || bricksrules.Rules.Result(player.Game).Hash != want {
			t.Errorf("tick %d: %v", tick, err)
		}
	}
}

func TestKeepingAGameDoesNotAllocate(t *testing.T) {
	recorder := newRecorder(t)
	twin := recorder.Copy(nil)
	if allocations := testing.AllocsPerRun(1, func() {
		wander(recorder, 1500, nil)
		recorder.Copy(twin)
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestASaveWithAnAbsurdStateIsRefused(t *testing.T) {
	r := record(t, 100)
	r.Runs[1].KeyFrames[0].State = []byte(`{"version":1,"level":99}`)
	if _, err := Resume(bricksrules.Rules, encode(t, r)); err == nil {
		t.Error("it was resumed")
	}
}
