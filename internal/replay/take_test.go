package replay

import (
	"testing"

	"pgregory.net/rapid"

	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func newTake(t testing.TB) *Take {
	course, err := record(t, 0).Course(bricksrules.Rules)
	if err != nil {
		t.Fatal(err)
	}
	return course.Begin(game.Start{Seed: 1, Level: 1})
}

func wander(take *Take, ticks int, hashes map[int]string) {
	for range ticks {
		take.Remember()
		tick := take.Game.Status().Tick
		take.Step(game.Input{Move: game.Fixed(tick/7*37%2000 - 1000), Fire: tick%500 == 0, Assists: game.EndlessLives})
		tick = take.Game.Status().Tick
		if tick%50 == 0 && hashes != nil {
			hashes[tick] = take.Result().Hash
		}
	}
}

func TestAnyMixOfPlayRewindSaveAndResumeVerifies(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		take, hashes := newTake(t), map[int]string{}
		var twin *Take
		for range 12 {
			wander(take, rapid.IntRange(0, 2500).Draw(rt, "play"), hashes)
			for range rapid.SampledFrom([]int{0, 0, 1, 130, 1300}).Draw(rt, "rewind") {
				if !take.Rewind() {
					break
				}
				if tick := take.Game.Status().Tick; hashes[tick] != "" && hashes[tick] != take.Result().Hash {
					rt.Fatalf("rewound to tick %d, the game is not as it was", tick)
				}
			}
			twin = take.Copy(twin)
			file, err := twin.Encode()
			if err != nil {
				rt.Fatal(err)
			}
			resumed, err := Resume(bricksrules.Rules, file)
			if err != nil || resumed.Result() != take.Result() {
				rt.Fatalf("resumed as %+v, %v; want %+v", resumed, err, take.Result())
			}
			if rapid.IntRange(0, 3).Draw(rt, "resume") == 0 {
				take, twin = resumed, nil
			}
		}
		if file, _ := take.Copy(twin).Encode(); verify(file, bricksrules.Rules) != nil {
			rt.Fatal(verify(file, bricksrules.Rules))
		}
	})
}

func TestSkippingGivesTheSameGameAsPlaying(t *testing.T) {
	take, hashes := newTake(t), map[int]string{}
	wander(take, 4000, hashes)
	run := take.Run()
	for tick, want := range hashes {
		player := take.Course.Play(run)
		if err := player.SkipTo(tick); err != nil || bricksrules.Rules.Result(player.Game).Hash != want {
			t.Errorf("tick %d: %v", tick, err)
		}
	}
}

func TestKeepingAGameDoesNotAllocate(t *testing.T) {
	take := newTake(t)
	twin := take.Copy(nil)
	if allocations := testing.AllocsPerRun(1, func() {
		wander(take, 1500, nil)
		take.Copy(twin)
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
