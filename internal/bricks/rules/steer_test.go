package rules

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
	"breakout/internal/physics"
)

func TestRutsAreSteeredOutOfWithAWarning(t *testing.T) {
	for name, c := range map[string]struct {
		level        string
		x, y, dx, dy float64
	}{
		"straight up and down":      {farBrick, 400, 400, 0, -1},
		"between two solid bricks":  {"2 0 1 0 0\n0\n0\n0 0 1 0 0\n0\n0", 400, 100, 0, -1},
		"between the top and solid": {"0 0 0 0 0 0 0 2\n1 1 1 1 1 1 0 0\n0\n0\n0\n0", 100, 25, 0, -1},
	} {
		for _, mode := range append(oneBallModes, Campaign.Name) {
			g := begin(t, mode, 1, c.level)
			throw(g, c.x, c.y, c.dx, c.dy)
			warned, steered := 0, 0
			for g.Outcome == game.Unfinished && g.Tick < 20*Hz {
				g.Step(follow(g))
				if happened(g, BallCharging) {
					warned = g.Tick
				} else if happened(g, BallSteered) {
					steered = g.Tick
				}
			}
			if g.Outcome != game.Won || warned == 0 || steered < warned+Hz {
				t.Errorf("%s, %s: %s at tick %d, warned at %d, steered at %d", name, mode, g.Outcome, g.Tick, warned,
					steered)
			}
		}
	}
}

func TestAPlayerWhoNeverAimsStillFinishes(t *testing.T) {
	for _, mode := range oneBallModes {
		g := begin(t, mode, 1)
		for g.Outcome == game.Unfinished && g.Tick < 40*60*Hz {
			g.Step(follow(g))
			if g.Idle > urgentTicks+Hz {
				t.Fatalf("%s: %d ticks with no progress and no steering", mode, g.Idle)
			}
		}
		if g.Outcome != game.Won {
			t.Errorf("%s: %v", mode, g.Status())
		}
	}
}

func TestAnyPlayKeepsTheBallSteepFastAndFree(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		mode := rapid.SampledFrom(oneBallModes).Draw(rt, "mode")
		g := begin(t, mode, rapid.Uint64().Draw(rt, "seed"))
		g.Mode.BallSpeed *= rapid.SampledFrom([]float64{1, 1, 3, 50}).Draw(rt, "speed")
		hand := game.Rand(rapid.Uint64().Draw(rt, "hand"))
		for g.Outcome == game.Unfinished && g.Tick < 40*Hz {
			g.Heart = true
			before, in := g.Balls[0], follow(g)
			in.X += game.Quantise(hand.Between(-130, 130))
			g.Step(in)
			if g.Outcome == game.Unfinished && g.Balls[0].Hold == Flying {
				checkBall(rt, g, before)
			}
		}
	})
}

func checkBall(t *rapid.T, g *Game, before Ball) {
	ball := g.Balls[0]
	if degrees := math.Atan(math.Abs(ball.Vel.Y/ball.Vel.X)) * 180 / math.Pi; degrees < 15 {
		t.Fatalf("the ball flies %.1f degrees off the horizontal", degrees)
	}
	if math.Abs(ball.Vel.Len()/g.ballSpeed()-1) > 1e-9 {
		t.Fatalf("the ball flies at %v, not %v", ball.Vel.Len(), g.ballSpeed())
	}
	if ball.Box().Overlaps(g.Paddle.Box()) || !Field.Grow(physics.V(1, 1).Scale(1e-6-ball.Size/2)).Contains(ball.Pos) {
		t.Fatalf("%v is in a wall or in the paddle %v", ball, g.Paddle)
	}
	for cell, filled := range g.grid.Filled {
		if filled && ball.Box().Overlaps(g.CellBox(cell)) {
			t.Fatalf("%v is inside cell %d", ball, cell)
		}
	}
	onlyWall := len(g.Events()) == 1 && happened(g, WallHit)
	if onlyWall && g.ballSpeed() < 1000 &&
		(math.Abs(ball.Vel.X) != math.Abs(before.Vel.X) || math.Abs(ball.Vel.Y) != math.Abs(before.Vel.Y)) {
		t.Fatalf("a wall turned %v into %v", before.Vel, ball.Vel)
	}
}

func TestEventForTheEyeAloneDoesNotHoldSteeringOff(t *testing.T) {
	g := begin(t, Classic.Name, 1, farBrick)
	throw(g, 400, 400, 1, -1)
	g.Step(game.Input{})
	g.Idle = SteerTicks
	g.emit(game.Event{Kind: "sparkle"})
	g.watchProgress()
	if !happened(g, BallSteered) {
		t.Error("the ball is not steered")
	}
}
