package replay

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"breakout/internal/alloctest"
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
		recorder.Step(game.Input{
			Move:    game.Fixed(tick/7*37%2000 - 1000),
			Fire:    tick%500 == 0,
			Assists: game.EndlessLives,
		})
		tick = recorder.Game.Status().Tick
		if tick%50 == 0 && hashes != nil {
			hashes[tick] = recorder.Result().Hash
		}
	}
}

// save returns a save file after one more autosave, which must append unless it is the first.
func save(t testing.TB, recorder *Recorder, file []byte) []byte {
	twin := recorder.Twin()
	data, written := twin.EncodeAddition()
	if file == nil {
		data, written, _ = twin.EncodeSave()
	}
	if data == nil || written.Size != len(file)+len(data) {
		t.Fatal("it cannot be appended to")
	}
	twin.SaveFile = written
	return append(file, data...)
}

func TestTornAdditionCostsOnlyItself(t *testing.T) {
	recorder := newRecorder(t)
	wander(recorder, 300, nil)
	file := save(t, recorder, nil)
	wander(recorder, 300, nil)
	file = save(t, recorder, file)
	whole, want := len(file), recorder.Result()
	wander(recorder, 300, nil)
	file = save(t, recorder, file)
	for cut := whole + 1; cut < len(file); cut++ {
		resumed, err := Resume(bricksrules.Rules, file[:cut])
		if err != nil || resumed.Result() != want || resumed.SaveFile.Size != 0 {
			t.Fatalf("cut at byte %d of %d: %v", cut, len(file), err)
		}
	}
	file[whole-20] ^= 0xff
	if _, err := Resume(bricksrules.Rules, file); err == nil {
		t.Error("damage in the middle goes unnoticed")
	}
}

func TestAnyMixOfPlayRewindSaveAndResumeVerifies(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		recorder, hashes := newRecorder(t), map[int]string{}
		var file []byte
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
			file = save(t, recorder, file)
			resumed, err := Resume(bricksrules.Rules, file)
			if err != nil || resumed.Result() != recorder.Result() {
				rt.Fatalf("resumed as %+v, %v; want %+v", resumed, err, recorder.Result())
			}
			if rapid.IntRange(0, 3).Draw(rt, "resume") == 0 {
				recorder = resumed
			}
		}
		stored, _ := Decode(file)
		err := verify(file, bricksrules.Rules)
		if err != nil || !cmp.Equal(stored.Runs[0].Inputs.clone(), recorder.inputs.clone()) {
			rt.Fatalf("%v, or the inputs differ", err)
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
	recorder.Twin()
	if allocations := alloctest.Count(func() {
		wander(recorder, 1500, nil)
		recorder.Twin()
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
