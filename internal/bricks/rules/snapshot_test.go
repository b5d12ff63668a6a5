package rules

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

func playOn(g *Game, ticks int) {
	for ; ticks > 0 && len(g.Balls) > 0; ticks-- {
		in := follow(g)
		in.X += game.Fixed(g.Tick%61-30) * game.One
		g.Step(in)
	}
}

func TestRestoredGameGoesOnTheSame(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		mode := rapid.SampledFrom(Rules.ModeNames()).Draw(rt, "mode")
		g, twin := begin(t, mode, rapid.Uint64().Draw(rt, "seed")), begin(t, mode, 0)
		twin = twin.LevelSet.Begin(g.Start).(*Game)
		playOn(g, rapid.IntRange(0, 20_000).Draw(rt, "ticks"))
		if err := twin.Restore(g.Snapshot()); err != nil {
			rt.Fatal(err)
		}
		playOn(g, 2000)
		playOn(twin, 2000)
		if !bytes.Equal(g.Snapshot(), twin.Snapshot()) {
			rt.Fatalf("they differ:\n%s\n%s", g.Snapshot(), twin.Snapshot())
		}
	})
}

func TestRestoreRefusesTheAbsurd(t *testing.T) {
	for want, spoil := range map[string]func(*State){
		"version":  func(s *State) { s.Version++ },
		"outcome":  func(s *State) { s.Outcome = "drawn" },
		"level":    func(s *State) { s.Level = 6 },
		"counter":  func(s *State) { s.Score = -1 },
		"brick":    func(s *State) { s.Bricks[0].Hits = 9 },
		"paddle":   func(s *State) { s.Paddle.X = 1e300 },
		"speed":    func(s *State) { s.Boost = 1e9 },
		"ball":     func(s *State) { s.Balls[0].Vel.X = 1e200 },
		"power-up": func(s *State) { s.Drops = []Drop{{}} },
		"timer":    func(s *State) { s.Timers = []Timer{{Power: powerup.Sticky, Ticks: 1 << 30}} },
	} {
		g, spoiled := begin(t, "gauntlet", 1), begin(t, "gauntlet", 2)
		spoil(&spoiled.State)
		before := g.Snapshot()
		err := g.Restore(spoiled.Snapshot())
		if err == nil || !strings.HasSuffix(err.Error(), want) || !bytes.Equal(before, g.Snapshot()) {
			t.Errorf("%s: got %v, or the game changed", want, err)
		}
	}
}

func FuzzRestore(f *testing.F) {
	const small = "2 1 3\n0 4 0"
	g := begin(f, "gauntlet", 1, small)
	for range 4 {
		f.Add(g.Snapshot())
		catch(g, powerup.Sticky)
		playOn(g, 100)
	}
	f.Fuzz(func(t *testing.T, snapshot []byte) {
		g := begin(t, "gauntlet", 1, small)
		if g.Restore(snapshot) == nil {
			playOn(g, 200)
			if len(g.Snapshot()) == 0 || len(g.Observation().Objects) == 0 {
				t.Error("the game has no state")
			}
		}
	})
}
