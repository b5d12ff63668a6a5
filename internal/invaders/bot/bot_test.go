package bot_test

import (
	"testing"

	"breakout/internal/alloctest"
	"breakout/internal/game"
	"breakout/internal/invaders/bot"
	"breakout/internal/invaders/rules"
	"breakout/internal/replay"
)

func solve(t testing.TB, wave int) (*replay.Playlist, replay.Run) {
	playlist, err := replay.NewPlaylist(rules.Rules, rules.OnePlayer, nil)
	if err != nil {
		t.Fatal(err)
	}
	recorder := playlist.Begin(game.Start{Level: wave, Alone: true})
	player := bot.New(recorder.Game.(*rules.Game), 0)
	for tick := 0; !recorder.Over() && tick < 20*60*rules.Hz; tick++ {
		recorder.Step(player.Input())
	}
	return playlist, recorder.Run()
}

func TestBotClearsEachOfTheFirstNineWaves(t *testing.T) {
	for wave := 1; wave <= 9; wave++ {
		playlist, run := solve(t, wave)
		result, err := playlist.Verify(t.Context(), run)
		if err != nil || result.Outcome != game.Won || result.Level != wave || result.Score < 1100 {
			t.Errorf("wave %d: %+v, %v", wave, result, err)
		}
		t.Logf("%+v", run.Result)
	}
}

// firstWave returns a function that plays the whole of the bot's first wave, and its length in ticks.
func firstWave(t testing.TB) (func(), int) {
	playlist, run := solve(t, 1)
	g, start := playlist.Levels.Begin(run.Start), playlist.Levels.Begin(run.Start)
	return func() {
		g.CopyFrom(start)
		for inputs := range run.Inputs.EachTick {
			g.Step(inputs...)
		}
	}, run.Result.Ticks
}

func TestTicksDoNotAllocate(t *testing.T) {
	play, _ := firstWave(t)
	if allocations := alloctest.Count(play); allocations > 0 {
		t.Errorf("%v allocations in a wave", allocations)
	}
}

func BenchmarkWave(b *testing.B) {
	play, ticks := firstWave(b)
	b.ReportAllocs()
	for b.Loop() {
		play()
	}
	b.ReportMetric(float64(b.N*ticks)/b.Elapsed().Seconds(), "ticks/s")
}
