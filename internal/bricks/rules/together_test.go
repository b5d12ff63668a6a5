package rules

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/alloctest"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// beginPair is begin for two seats. It plays on until balls may be launched.
func beginPair(t testing.TB, mode string, levels ...string) *Game {
	t.Helper()
	g := begin(t, mode, 1, levels...).LevelSet.Begin(game.Start{Seed: 1, Level: 1, Seats: 2}).(*Game)
	for g.Match.Intro > 0 {
		g.Step(game.Input{}, game.Input{})
	}
	return g
}

// bothUntil plays two seats with no input up to an event.
func bothUntil(t *testing.T, g *Game, kind game.EventKind) {
	t.Helper()
	for range 30 * Hz {
		g.Step(game.Input{}, game.Input{})
		if happened(g, kind) {
			return
		}
	}
	t.Fatalf("no %s", kind)
}

// flail returns the input of a player who moves and fires at random.
func flail(hand *game.Rand) game.Input {
	return game.Input{Pointing: true, X: game.Quantise(hand.Between(0, Field.Max.X)), Fire: hand.Intn(4) == 0}
}

func TestTogetherHasAPaddleAndABallEach(t *testing.T) {
	for _, mode := range []string{Campaign.Name, Endless.Name} {
		g := beginPair(t, mode)
		if len(g.Balls) != 2 || g.Balls[0].Owner == g.Balls[1].Owner || g.Paddle.X >= g.Pair.Paddle.X {
			t.Errorf("%s begins with %+v", mode, g.Balls)
		}
	}
}

func TestPaddlesPassThroughEachOther(t *testing.T) {
	g := beginPair(t, Campaign.Name, farBrick)
	for range 2 * Hz {
		g.Step(game.Input{Move: game.One}, game.Input{Move: -game.One})
	}
	if g.Paddle.Box().Max.X < Field.Max.X-1 || g.Pair.Paddle.Box().Min.X > 1 {
		t.Errorf("the paddles stopped at %v and %v", g.Paddle.X, g.Pair.Paddle.X)
	}
}

func TestOnlyAPassFeedsTheCombo(t *testing.T) {
	for catcher, passes := range []int{0, 1} {
		g := beginPair(t, Campaign.Name, farBrick)
		throw(g, g.PaddleOf(catcher).X+20, 480, 0, 1)
		bothUntil(t, g, PaddleHit)
		fed := g.Combo.Hits > 0
		if g.Pair.Shares[catcher].Passes != passes || g.Balls[0].Owner != catcher || fed != (passes > 0) {
			t.Errorf("seat %d: %+v, a combo of %+v", catcher, g.Pair.Shares, g.Combo)
		}
	}
}

func TestALostBallCostsASharedLifeAndComesBack(t *testing.T) {
	g := beginPair(t, Campaign.Name, farBrick)
	lives := g.Status().Lives
	throw(g, 20, 560, 0, 1)
	bothUntil(t, g, BallLost)
	if g.Status().Lives != lives-1 || len(g.Balls) != 2 {
		t.Errorf("%d of %d lives, and %d balls", g.Status().Lives, lives, len(g.Balls))
	}
}

func TestAPaddleBonusGoesToWhoeverCatchesIt(t *testing.T) {
	for catcher := range MostSeats {
		g := beginPair(t, Campaign.Name, farBrick)
		width := g.Paddle.Width
		g.drop(powerup.Named("wider"), physics.V(g.PaddleOf(catcher).X, PaddleTop))
		for range Hz {
			g.Step(game.Input{}, game.Input{})
		}
		if g.PaddleOf(catcher).Width <= width || g.PaddleOf(otherSeat(catcher)).Width != width {
			t.Errorf("seat %d caught it, and the widths are %v and %v", catcher, g.Paddle.Width, g.Pair.Paddle.Width)
		}
	}
}

func TestTwoPickPerksInTurn(t *testing.T) {
	g := beginPair(t, Expedition.Name)
	for picks := range 4 {
		g.Pair.Picks = picks
		if g.Picker() != picks%2 {
			t.Errorf("after %d picks it is the turn of seat %d", picks, g.Picker())
		}
	}
}

func TestSharesAddUpAndAGameForTwoIsRestored(t *testing.T) {
	levels := begin(t, Campaign.Name, 1).LevelSet
	rapid.Check(t, func(t *rapid.T) {
		start := game.Start{Seed: rapid.Uint64().Draw(t, "seed"), Seats: 2}
		start.Level = rapid.IntRange(1, levels.Count()).Draw(t, "level")
		g := levels.Begin(start).(*Game)
		hand := game.Rand(start.Seed)
		for range 4 * Hz {
			g.Step(flail(&hand), flail(&hand))
		}
		if g.Pair.Points[0]+g.Pair.Points[1] != g.Score {
			t.Fatalf("the shares %v of %d points", g.Pair.Points, g.Score)
		}
		restored := levels.Begin(start).(*Game)
		err := restored.Restore(g.Snapshot())
		for range Hz {
			first, second := flail(&hand), flail(&hand)
			g.Step(first, second)
			restored.Step(first, second)
		}
		if err != nil || string(restored.Snapshot()) != string(g.Snapshot()) {
			t.Fatalf("the restored game went its own way: %v", err)
		}
	})
}

func TestTicksForTwoDoNotAllocate(t *testing.T) {
	for _, mode := range []string{Campaign.Name, Versus.Name} {
		g := beginPair(t, mode)
		hand := game.Rand(1)
		allocations := alloctest.Count(func() {
			for range 3 * Hz {
				g.Step(flail(&hand), flail(&hand))
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", mode, allocations)
		}
	}
}

func TestPaddlesInOnePlaceShareWhatFalls(t *testing.T) {
	g := beginPair(t, Campaign.Name, farBrick)
	g.Pair.Paddle.X = g.Paddle.X
	var caught [MostSeats]int
	for range 10 {
		g.Step(game.Input{}, game.Input{})
		caught[g.nearestSeat(physics.V(300, 500))]++
	}
	if caught[0] != caught[1] {
		t.Errorf("the seats catch %v", caught)
	}
}
