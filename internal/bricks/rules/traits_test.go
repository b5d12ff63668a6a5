package rules

import (
	"math"
	"slices"
	"testing"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
)

// bossActs has a boss take one hit, and reports what it does in the next eight seconds.
func bossActs(t *testing.T, name string) (bolts int, sowed, blinked, mended bool) {
	g := begin(t, Gauntlet.Name, 1, "bricks 1\nlevel A\nboss "+name+" 10\nend\n")
	throw(g, 400, 400, 0, -1)
	g.hitSimpleBoss(g.Boss.Box().Center(), g.Balls[0].Vel)
	for range 8 * Hz {
		x := g.Boss.X
		g.Bolts = g.Bolts[:0]
		throw(g, 400, 400, 0, -1)
		g.Step(game.Input{})
		bolts = max(bolts, len(g.Bolts))
		blinked = blinked || math.Abs(g.Boss.X-x) > 2
	}
	return bolts, g.BricksLeft() > 0, blinked, g.Boss.Hits == 10
}

func TestEachSimpleBossHasItsOwnTraits(t *testing.T) {
	type traits struct {
		bolts                  int
		sowed, blinked, mended bool
	}
	wanted := map[string]traits{
		"crab":    {bolts: 1},
		"furnace": {bolts: 3},
		"flytrap": {bolts: 1, sowed: true},
		"phantom": {bolts: 2, blinked: true},
		"core":    {bolts: 3, mended: true},
	}
	for name := range simpleBosses {
		var got traits
		got.bolts, got.sowed, got.blinked, got.mended = bossActs(t, name)
		if got != wanted[name] {
			t.Errorf("%s: got %+v, want %+v", name, got, wanted[name])
		}
	}
}

func TestScatterSendsTheBallAnyWayOffWallsAndBricks(t *testing.T) {
	// From these heights the ball flies up at the top wall, or at a row of solid bricks.
	for obstacle, height := range map[string]float64{"a wall": 30, "a brick": 280} {
		for _, scattered := range []bool{false, true} {
			ways := map[int]bool{}
			for seed := range uint64(8) {
				g := begin(t, Campaign.Name, seed,
					"bricks 1\nlevel A\n|r\n|\n|\n|\n|\n|\n|\n|\n|\n|..============\nend\n")
				if scattered {
					catch(g, powerup.Scatter)
				}
				throw(g, 400, height, 0.3, -1)
				for g.Balls[0].Vel.Y < 0 {
					g.Step(game.Input{})
				}
				ways[int(g.Balls[0].Vel.X)] = true
			}
			if (len(ways) > 4) != scattered {
				t.Errorf("off %s, with scatter %v, the ball goes %d ways", obstacle, scattered, len(ways))
			}
		}
	}
}

func TestNewestOfAGroupEndsTheOthers(t *testing.T) {
	for _, group := range [][]powerup.Kind{
		{powerup.Energy, powerup.Blast, powerup.Weak},
		{powerup.Calm, powerup.Rush},
		{powerup.Magnet, powerup.BadMagnet},
	} {
		g := begin(t, Campaign.Name, 1, rows(""))
		catch(g, powerup.Floor)
		for _, power := range group {
			catch(g, power)
			if len(g.Timers) != 2 || !g.Active(power) {
				t.Errorf("after %s, the timers are %v", power, g.Timers)
			}
		}
	}
}

func TestSimpleBossFightsBackAndEndsItsLevel(t *testing.T) {
	for _, boss := range level.Bosses {
		g := begin(t, Gauntlet.Name, 1, "bricks 1\nlevel\nboss "+boss+" 2\n|\n|\n|\n|\n|\n|\n|\n|r\nend")
		for !happened(g, PaddleStruck) && g.Tick < 60*Hz {
			throw(g, 700, 400, 0, 1)
			g.Step(game.Input{Pointing: true, X: game.Quantise(slices.Concat(g.Bolts, []Shot{{}})[0].Pos.X)})
		}
		narrowed := g.Paddle.Width < 110
		for tick := 0; g.Outcome == game.Unfinished && tick < 9*Hz; tick++ {
			throw(g, g.Boss.X, g.Boss.Box().Max.Y+14, 0, -1)
			g.Step(game.Input{})
		}
		if !narrowed || g.Outcome != game.Won || g.BricksLeft() == 0 {
			t.Errorf("%s: narrowed is %v, and it ends as %+v", boss, narrowed, g.Status())
		}
	}
}
