package rules

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

func TestClassicHasTwoRowsAndOneSpecialBrick(t *testing.T) {
	for seed := range uint64(20) {
		g := begin(t, "classic", seed)
		rows, specials := map[float64]int{}, 0
		for _, object := range g.Observation().Objects {
			if object.Kind == "brick" {
				rows[object.Y]++
			}
			if object.Special {
				specials++
			}
		}
		for y, count := range rows {
			if count < 7 {
				t.Errorf("the row at %v has %d bricks", y, count)
			}
		}
		if len(rows) != 2 || specials != 1 || g.LevelSet.Count() != 1 {
			t.Errorf("seed %d: %d rows, %d special bricks, %d levels", seed, len(rows), specials, g.LevelSet.Count())
		}
	}
}

// hitFromBelow throws the ball straight up at a cell, after clearing the way.
func hitFromBelow(t *testing.T, g *Game, cell int) {
	t.Helper()
	for below := cell + g.Layout().Columns; below < len(g.Bricks); below += g.Layout().Columns {
		g.Bricks[below] = level.Brick{}
	}
	g.indexBricks()
	throw(g, g.CellBox(cell).Center().X, 400, 0, -1)
	until(t, g, BrickBroken)
}

func cellOf(g *Game, kind level.Kind) int {
	return slices.IndexFunc(g.Bricks, func(b level.Brick) bool { return b.Kind == kind })
}

func TestBrickDisappearsBouncesAndScores(t *testing.T) {
	g := begin(t, "classic", 1)
	cell := cellOf(g, level.Plain)
	hitFromBelow(t, g, cell)
	if g.Bricks[cell].Kind != level.Empty || g.Balls[0].Vel != physics.V(0, 340) || g.Score != 10 {
		t.Errorf("brick %v, velocity %v, score %d", g.Bricks[cell], g.Balls[0].Vel, g.Score)
	}
}

func TestSpecialBrickPaysDoubleAndSetsOffAPowerUp(t *testing.T) {
	speeds := map[powerup.Kind]float64{powerup.Fast: 459, powerup.Slow: 221, powerup.PassThrough: 340}
	seen := map[powerup.Kind]bool{}
	for seed := range uint64(20) {
		g := begin(t, "classic", seed)
		hitFromBelow(t, g, cellOf(g, level.Special))
		if g.Score != 20 || len(g.Timers) != 1 || !happened(g, PowerGained) || len(g.Drops) != 0 {
			t.Fatalf("seed %d: score %d, timers %v, events %v", seed, g.Score, g.Timers, g.Events())
		}
		power := g.Timers[0].Power
		seen[power] = true
		if got := g.Balls[0].Vel.Y; math.Abs(got-speeds[power]) > 1e-9 {
			t.Errorf("%s: the ball falls at %v, want %v", power, got, speeds[power])
		}
		g.Timers[0].Ticks = 1
		g.Step(game.Input{})
		if g.Active(power) || math.Abs(g.Balls[0].Vel.Len()-340) > 1e-9 {
			t.Errorf("%s did not wear off", power)
		}
	}
	if len(seen) != 3 {
		t.Errorf("only %v came up", seen)
	}
}

func TestWallsReverseOneAxisAndKeepTheOther(t *testing.T) {
	for _, c := range []struct{ x, y, dx, dy, keepX, keepY float64 }{
		{400, 30, 3, -4, 1, -1}, {30, 400, -3, -4, -1, 1}, {770, 400, 5, 2, -1, 1},
	} {
		g := begin(t, "classic", 1)
		before := throw(g, c.x, c.y, c.dx, c.dy)
		until(t, g, WallHit)
		if want := physics.V(before.X*c.keepX, before.Y*c.keepY); g.Balls[0].Vel != want {
			t.Errorf("from %v: got %v, want %v", before, g.Balls[0].Vel, want)
		}
	}
}

func TestBottomEndsTheGameForGood(t *testing.T) {
	for _, mode := range oneBallModes {
		g := begin(t, mode, 1)
		throw(g, 50, 500, 0, 1)
		until(t, g, GameLost)
		before := g.Snapshot()
		g.Step(game.Input{Move: game.One, Fire: true})
		status := g.Status()
		if status.Outcome != game.Lost || status.Lives != 0 || !bytes.Equal(before, g.Snapshot()) ||
			len(g.Events()) > 0 {
			t.Errorf("%s: %v, or the state went on changing", mode, status)
		}
	}
}

func TestPaddleThirds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		slant := rapid.Float64Range(-0.95, 0.95).Draw(rt, "slant")
		within := rapid.Float64Range(-19, 19).Draw(rt, "place within the third")
		var arrival physics.Vec
		var leaving [3]physics.Vec
		for third := range leaving {
			g := begin(t, "classic", 1)
			arrival = throw(g, 400+float64(third-1)*40+within, PaddleTop-8, slant, math.Sqrt(1-slant*slant))
			until(t, g, PaddleHit)
			leaving[third] = g.Balls[0].Vel
			if leaving[third].Y >= 0 || math.Abs(leaving[third].Len()-340) > 1e-9 {
				rt.Fatalf("third %d sent the ball off at %v", third, leaving[third])
			}
		}
		if leaving[1] != physics.V(arrival.X, -arrival.Y) || leaving[0].X >= arrival.X || leaving[2].X <= arrival.X {
			rt.Fatalf("arriving at %v, the ball left the thirds at %v", arrival, leaving)
		}
	})
}

func TestPaddleObeysKeysAndPointerInsideTheWalls(t *testing.T) {
	for _, c := range []struct {
		in    game.Input
		ticks int
		want  float64
	}{
		{game.Input{Move: game.One}, 30, 590},
		{game.Input{Move: -game.One / 2}, 30, 305},
		{game.Input{Move: 9 * game.One}, 30, 590},
		{game.Input{Move: -game.One}, 200, 60},
		{game.Input{Pointing: true, X: 123_456}, 1, 123.456},
		{game.Input{Pointing: true, X: 9000 * game.One}, 1, 740},
	} {
		g := begin(t, "classic", 1)
		for range c.ticks {
			g.Step(c.in)
		}
		ball := g.Balls[0]
		if math.Abs(g.Paddle.X-c.want) > 1e-6 || ball.Pos.X != g.Paddle.X || ball.Vel != (physics.Vec{}) {
			t.Errorf("%+v: paddle at %v with ball %v, want both at %v", c.in, g.Paddle.X, ball, c.want)
		}
	}
}

func TestLastBrickWins(t *testing.T) {
	g := begin(t, "classic", 1, "1 2")
	hitFromBelow(t, g, 1)
	if g.Outcome != game.Won || !happened(g, GameWon) {
		t.Errorf("the game is %s with events %v", g.Outcome, g.Events())
	}
}

func TestSealedLevelOffersTheWarpBeforeTheLaunch(t *testing.T) {
	for _, mode := range oneBallModes {
		g := begin(t, mode, 1, "1 1 1\n1 2 1\n1 1 1")
		g.Step(game.Input{})
		g.Step(game.Input{Buttons: WarpButton})
		if g.Outcome != game.Won {
			t.Errorf("%s: the game is %s", mode, g.Outcome)
		}
	}
}
