package rules

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/game"
	"breakout/internal/physics"
)

func TestEveryMiniGameGrowsHarderUntilItIsFailedAndCostsNoLife(t *testing.T) {
	levelSet := begin(t, MiniGames.Name, 1).LevelSet
	rapid.Check(t, func(t *rapid.T) {
		start := game.Start{
			Seed:  rapid.Uint64().Draw(t, "seed"),
			Level: rapid.IntRange(1, minigame.Count).Draw(t, "game"),
		}
		idle := rapid.Bool().Draw(t, "idle")
		g := levelSet.Begin(start).(*Game)
		for g.Outcome == game.Unfinished {
			before := g.MiniGame
			in := juggle(g)
			in.Assists = 0
			in.Pointing = !idle
			g.Step(in)
			now := &g.MiniGame
			if before.RoundWon && now.TimeLimit+now.Beat >= before.TimeLimit+before.Beat {
				t.Fatalf("round %d is no harder than the one before", now.Rounds+1)
			}
			arena := g.arena()
			if happened(g, LifeLost) || g.Tick > 6*60*Hz ||
				!arena.IsFree(g.Balls[0].Box().Grow(physics.V(-0.1, -0.1))) {
				t.Fatalf("tick %d: %v, with the ball at %v", g.Tick, g.Events(), g.Balls[0].Pos)
			}
		}
		if !g.MiniGame.Failed || (g.Outcome == game.Won) != (g.MiniGame.Rounds > 0) || g.Restore(g.Snapshot()) != nil {
			t.Fatalf("%s after %d rounds", g.Outcome, g.MiniGame.Rounds)
		}
	})
}

func TestMiniGameFollowsEveryFourthLevelOnlyIfTheStartAsks(t *testing.T) {
	levelSet := begin(t, Campaign.Name, 1, slices.Repeat([]string{farBrick}, 12)...).LevelSet
	for asks, want := range map[bool][]int{false: nil, true: {4, 8}} {
		g := levelSet.Begin(game.Start{Level: 1, MiniGames: asks}).(*Game)
		var after []int
		for g.Outcome == game.Unfinished {
			if !g.MiniGame.On() {
				g.put(0, level.Brick{})
			}
			g.Step(game.Input{Fire: true, Move: game.One})
			if happened(g, MiniGameBegun) {
				after = append(after, g.Level)
			}
		}
		if !slices.Equal(after, want) || g.Outcome != game.Won || g.Tally.LivesLost > 0 {
			t.Errorf("mini-games after %v, want %v; %s with %d lives lost", after, want, g.Outcome, g.Tally.LivesLost)
		}
	}
}
