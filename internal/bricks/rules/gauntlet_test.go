package rules

import (
	"math"
	"testing"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

func TestGauntletGetsHarder(t *testing.T) {
	g := begin(t, "gauntlet", 1)
	if g.LevelSet.Count() != 5 {
		t.Fatalf("%d levels", g.LevelSet.Count())
	}
	for number := 2; number <= 5; number++ {
		before, speed := level.Count(g.Bricks), g.ballSpeed()
		g.beginLevel(number)
		now := level.Count(g.Bricks)
		if now.MustClear <= before.MustClear || now.Bricks-now.MustClear <= before.Bricks-before.MustClear ||
			g.ballSpeed() <= speed {
			t.Errorf("level %d has %+v at speed %v, after %+v at %v", number, now, g.ballSpeed(), before, speed)
		}
	}
}

func TestOneLevelLeadsToTheNextAndOnlyTheHeartComesAlong(t *testing.T) {
	g := begin(t, "gauntlet", 1, "0 2", "2 0")
	for _, power := range []powerup.Kind{
		powerup.Speed, powerup.BiggerPaddle, powerup.Sticky, powerup.Chaos, powerup.Heart,
	} {
		catch(g, power)
	}
	oldBrick := g.FirstBrickID
	hitFromBelow(t, g, 1)
	if g.Level != 2 || g.Outcome != game.Unfinished || !happened(g, LevelWon) || g.Balls[0].Hold != Serving ||
		g.FirstBrickID <= oldBrick+1 {
		t.Fatalf("after the first level: %+v", g.State)
	}
	if len(g.Timers)+len(g.Drops) > 0 || g.Boost != 1 || g.Paddle.Width != Gauntlet.PaddleWidth || !g.Heart {
		t.Errorf("power-ups on the second level: %+v", g.State)
	}
	hitFromBelow(t, g, 0)
	if g.Outcome != game.Won || g.Score != 20 {
		t.Errorf("after the last level: %v", g.Status())
	}
}

func TestDropRates(t *testing.T) {
	var helpful, harmful, levels float64
	counts := map[powerup.Kind]float64{}
	for seed := range uint64(200) {
		g := begin(t, "gauntlet", seed)
		for number := 1; number <= 5; number++ {
			g.beginLevel(number)
			levels++
			for _, brick := range g.Bricks {
				if power := brick.Bonus; power.Entry().Harmful {
					harmful++
					counts[power]++
				} else if power != powerup.None {
					helpful++
					counts[power]++
				}
			}
		}
	}
	if ratio := helpful / harmful; ratio < 1.8 || ratio > 2.3 || counts[powerup.Heart] != levels || len(counts) != 7 {
		t.Errorf("%.2f helpful drops to a harmful one; %v in %v levels", ratio, counts, levels)
	}
}

func TestBonusFallsAndIsCaughtOrMissed(t *testing.T) {
	for _, c := range []struct {
		paddleX float64
		want    game.EventKind
	}{{400, PowerGained}, {100, PowerMissed}} {
		g := begin(t, "gauntlet", 1, "2 2 2")
		g.Bricks[1].Bonus, g.Paddle.X = powerup.Sticky, c.paddleX
		hitFromBelow(t, g, 1)
		g.Balls[0].Hold = Serving
		until(t, g, c.want)
		if len(g.Drops) != 0 || g.Active(powerup.Sticky) != (c.want == PowerGained) {
			t.Errorf("after %s: drops %v, timers %v", c.want, g.Drops, g.Timers)
		}
	}
}

func TestSpeedAndPaddleSizeAddUpWithNoTimer(t *testing.T) {
	g := begin(t, "gauntlet", 1, farBrick)
	throw(g, 400, 400, 0, -1)
	for range 2 {
		catch(g, powerup.Speed)
		catch(g, powerup.BiggerPaddle)
	}
	if speed := g.Balls[0].Vel.Len(); math.Abs(speed-330*1.44) > 1e-9 || g.Paddle.Width != 210 || len(g.Timers) > 0 {
		t.Errorf("speed %v, width %v, timers %v", speed, g.Paddle.Width, g.Timers)
	}
}

func TestTimedPowerUpsRunOutAndStartAgain(t *testing.T) {
	for power, seconds := range map[powerup.Kind]int{
		powerup.Sticky: 20, powerup.PassThrough: 10, powerup.Confuse: 15, powerup.Chaos: 15,
	} {
		g := begin(t, "gauntlet", 1, farBrick)
		catch(g, power)
		g.Step(game.Input{})
		catch(g, power)
		if ticks := until(t, g, PowerEnded); ticks != seconds*Hz || g.Active(power) {
			t.Errorf("%s lasted %d ticks, want %d", power, ticks, seconds*Hz)
		}
	}
}

func TestConfuseAndChaosShutEachOtherOut(t *testing.T) {
	for first, second := range map[powerup.Kind]powerup.Kind{
		powerup.Confuse: powerup.Chaos, powerup.Chaos: powerup.Confuse,
	} {
		g := begin(t, "gauntlet", 1, farBrick)
		catch(g, first)
		catch(g, second)
		if !g.Active(first) || g.Active(second) {
			t.Errorf("%s then %s: %v", first, second, g.Timers)
		}
	}
}

func TestStickyPaddleHoldsTheBallUntilFireOrItsEnd(t *testing.T) {
	for _, fire := range []bool{true, false} {
		g := begin(t, "gauntlet", 1, farBrick)
		catch(g, powerup.Sticky)
		throw(g, 430, 500, 0, 1)
		until(t, g, BallStuck)
		g.Step(game.Input{Pointing: true, X: 200 * game.One})
		if ball := g.Balls[0]; ball.Pos.X != 230 || ball.Vel != (physics.Vec{}) {
			t.Fatalf("the held ball is %v", ball)
		}
		g.Step(game.Input{Fire: fire})
		if !fire {
			until(t, g, PowerEnded)
		}
		if vel := g.Balls[0].Vel; vel.X <= 0 || vel.Y >= 0 {
			t.Errorf("fire %v: the ball left at %v, want up and to the right", fire, vel)
		}
	}
}

func TestPassThroughBreaksBricksAndBouncesOffSolidOnes(t *testing.T) {
	g := begin(t, "gauntlet", 1, "2 1 2\n0 2 0\n0 2 0")
	catch(g, powerup.PassThrough)
	throw(g, 400, 400, 0, -1)
	until(t, g, SolidHit)
	if g.Score != 20 || g.Balls[0].Vel.Y <= 0 || g.Bricks[1].Kind != level.Solid {
		t.Errorf("score %d, ball %v, bricks %v", g.Score, g.Balls[0], g.Bricks)
	}
}

func TestHeartSavesTheBallOnce(t *testing.T) {
	g := begin(t, "gauntlet", 1, farBrick)
	catch(g, powerup.Heart)
	catch(g, powerup.Heart)
	throw(g, 700, 500, 0, 1)
	until(t, g, BallRescued)
	if g.Heart || g.Balls[0].Vel.Y >= 0 {
		t.Fatalf("heart %v, ball %v", g.Heart, g.Balls[0])
	}
	until(t, g, GameLost)
}

func TestRescuedBallGetsOutFromUnderAPaddleThatFollowsIt(t *testing.T) {
	for _, x := range []float64{55, 400, 745} {
		g := begin(t, "gauntlet", 1, farBrick)
		g.Heart, g.Paddle.X = true, x
		throw(g, x, 580, 0, 1)
		for range Hz / 4 {
			g.Step(follow(g))
		}
		if g.Outcome != game.Unfinished || g.Balls[0].Pos.Y > PaddleTop || g.Balls[0].Vel.Y >= 0 {
			t.Errorf("paddle at %v: the game is %s with %v", x, g.Outcome, g.Balls)
		}
	}
}

func TestGrowingPaddleDoesNotSwallowTheBall(t *testing.T) {
	g := begin(t, "gauntlet", 1, farBrick)
	throw(g, 475, 545, 0, -1)
	catch(g, powerup.BiggerPaddle)
	if g.Balls[0].Box().Overlaps(g.Paddle.Box()) {
		t.Errorf("%v is inside %v", g.Balls[0], g.Paddle.Box())
	}
}

func TestRestartClearsEveryPowerUp(t *testing.T) {
	g := begin(t, "gauntlet", 1)
	fresh := string(g.Snapshot())
	for _, power := range powerup.All() {
		catch(g, power)
	}
	g.drop(powerup.Speed, physics.V(100, 100))
	hitFromBelow(t, g, cellOf(g, level.Plain))
	if again := string(g.LevelSet.Begin(g.Start).Snapshot()); again != fresh {
		t.Errorf("a restart gave\n%s\nwant\n%s", again, fresh)
	}
}
