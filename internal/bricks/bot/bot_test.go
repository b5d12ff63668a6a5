package bot_test

import (
	"slices"
	"testing"

	"breakout/assets"
	"breakout/internal/alloctest"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/replay"
)

func playlist(t testing.TB, mode string) *replay.Playlist {
	t.Helper()
	files, err := assets.Levels("bricks", rules.Rules.LevelFolder(mode))
	if err != nil {
		t.Fatal(err)
	}
	c, err := replay.NewPlaylist(rules.Rules, mode, files)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func solve(c *replay.Playlist, start game.Start) replay.Run {
	recorder := c.Begin(start)
	player := bot.New(recorder.Game.(*rules.Game), 0)
	for tick := 0; !recorder.Over() && tick < 20*60*rules.Hz; tick++ {
		recorder.Step(player.Input())
	}
	return recorder.Run()
}

func TestBotWinsEveryLevelOnManySeeds(t *testing.T) {
	for mode, seeds := range map[string]uint64{"classic": 20, "gauntlet": 20, "daily": 20, "campaign": 1} {
		c := playlist(t, mode)
		for level := 1; level <= c.Levels.Count(); level++ {
			seconds := 0.0
			for seed := range seeds {
				run := solve(c, game.Start{Seed: seed + 1, Level: level, Alone: true})
				result, err := c.Verify(t.Context(), run)
				if err != nil || result.Outcome != game.Won || result.Warped || result.Level != level {
					t.Errorf("%s level %d, seed %d: %+v, %v", mode, level, seed+1, result, err)
				}
				seconds += run.Result.Seconds / float64(seeds)
			}
			t.Logf("%s level %d: %.0f s on average", mode, level, seconds)
		}
	}
}

func TestBotWinsTheWholeGauntlet(t *testing.T) {
	result := solve(playlist(t, "gauntlet"), game.Start{Seed: 1, Level: 1}).Result
	if result.Outcome != game.Won || result.Level != 5 {
		t.Errorf("got %+v", result)
	}
}

// wholeGauntlet returns a function that plays the next tick of a winning run, over and over.
func wholeGauntlet(t testing.TB) func() {
	c := playlist(t, "gauntlet")
	start := game.Start{Seed: 1, Level: 1}
	inputs := slices.Collect(solve(c, start).Inputs.EachTick)
	g := c.Levels.Begin(start)
	return func() {
		tick := g.Status().Tick
		if tick == len(inputs) {
			g, tick = c.Levels.Begin(start), 0
		}
		g.Step(inputs[tick]...)
	}
}

func TestTicksDoNotAllocate(t *testing.T) {
	step := wholeGauntlet(t)
	// Count plays one stretch to warm up, and counts the second.
	allocations := alloctest.Count(func() {
		for range 25 * rules.Hz {
			step()
		}
	})
	if allocations > 0 {
		t.Errorf("%v allocations in 25 seconds of play", allocations)
	}
}

func BenchmarkTick(b *testing.B) {
	step := wholeGauntlet(b)
	b.ReportAllocs()
	for b.Loop() {
		step()
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "ticks/s")
}
