package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// A ball that breaks nothing for long is in a rut. It glows from ChargeTicks on, and from
// SteerTicks on it is turned towards a brick. That happens in open air, so every bounce stays exact.
const (
	ChargeTicks = 9 * Hz
	SteerTicks  = 10 * Hz
	// urgentTicks is when a ball that never comes into the open is steered wherever it is.
	urgentTicks = 13 * Hz
)

const (
	// openAir is the least distance from the walls and from the paddle's height, in field units.
	openAir = 50
	// steerChoices is how many slants are tried, each both up and down.
	steerChoices = 32
	// steerSeconds is how far ahead each of them is followed.
	steerSeconds = 5
)

func (g *Game) watchProgress() {
	if g.Mode.IsVersus {
		g.recallBallsInARut()
		return
	}
	if g.Helped() {
		g.Progress.Shown++
		g.watchStall()
		g.watchBalls()
	}
	ball := g.flyingBall()
	if ball == nil {
		return
	}
	g.Progress.Ticks += g.oneIfTallied()
	if ball.Guided > 0 || g.MiniGame.On() {
		return
	}
	if g.Helped() && g.Stats.BreaksWalls && g.Progress.Stall > Hz && g.Tick%(Hz/4) == 0 && !g.inReach(false) &&
		g.guide(ball) {
		// The energy was needed, and is too short to be wasted.
		return
	}
	g.Idle++
	if g.Idle == ChargeTicks {
		g.happenAt(BallCharging, ball)
	}
	if g.Idle < SteerTicks || g.eventfulTick || ball.Pos.Y > PaddleTop-openAir {
		return
	}
	inTheOpen := Field.Grow(physics.V(-openAir, -openAir)).Contains(ball.Pos)
	if inTheOpen && ball.Vel.Y < 0 || g.Idle >= urgentTicks {
		g.steer(ball)
	}
}

// steer turns the ball the way that reaches a brick soonest. If no way does, it is guided
// there on a level with help. Failing that it picks one at random, which at least breaks a loop.
func (g *Game) steer(ball *Ball) {
	speed := g.ballSpeed()
	velocity := upward(g.Rand.Between(-curvedSlant, curvedSlant), speed)
	best := Path{Seconds: steerSeconds}
	// The fan of choices shifts each time, so that a narrow way in is found in the end.
	shift := g.Rand.Between(0, 1)
	for i := range 2 * steerChoices {
		trial := ball.Ball
		trial.Vel = upward(float64((float64(i/2)+shift)*(2*flattest/steerChoices))-flattest, speed)
		if i%2 == 1 {
			trial.Vel.Y = -trial.Vel.Y
		}
		path := g.Trace(trial, best.Seconds)
		if path.End == AtBrick {
			velocity = trial.Vel
			best = path
		}
	}
	ball.Vel = velocity
	g.Idle = 0
	if best.End != AtBrick && g.Helped() && g.guide(ball) {
		return
	}
	event := game.Event{Kind: BallSteered, Pos: ball.Pos}
	if best.End == AtBrick {
		event.Dir = best.Target.Sub(ball.Pos)
	}
	g.happen(event)
}

// guide starts to lead a ball round the walls to the nearest brick, if there is a way that it fits through.
func (g *Game) guide(ball *Ball) bool {
	const leastRoom, guideTicks = 8, 15 * Hz
	g.maze.measure(g, g.Stats.BreaksWalls)
	if g.maze.stepsFrom(g, ball.Pos) <= 0 || min(g.grid.CellSize.X, g.grid.CellSize.Y) < ball.Size+leastRoom ||
		g.Boss.Hits > 0 || g.Progress.Finale.Count > 0 {
		return false
	}
	ball.Guided = guideTicks
	g.Idle = 0
	g.happen(game.Event{Kind: BallSteered, Pos: ball.Pos})
	return true
}

// watchBalls turns those that are guided, and calls back to the paddle any that is shut in.
func (g *Game) watchBalls() {
	const recallTicks = 25 * Hz
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Hold != Flying {
			continue
		}
		if ball.Guided > 0 {
			g.maze.measure(g, g.Stats.BreaksWalls)
			way, ok := g.maze.heading(g, ball.Ball)
			if ok && ball.Guided > 1 && way != (physics.Vec{}) {
				ball.Vel = way.WithLen(g.ballSpeed())
				ball.Guided--
			} else {
				g.release(ball)
			}
			continue
		}
		ball.Away++
		if ball.Away >= recallTicks {
			g.recall(ball)
		}
	}
}

// release notes that a ball has done some good. One that was guided flies free again, and never too flat.
func (g *Game) release(ball *Ball) {
	ball.Away = 0
	if ball.Guided == 0 {
		return
	}
	speed := g.ballSpeed()
	slant := physics.Clamp(math.Abs(ball.Vel.X)/speed, 0.2, curvedSlant)
	free := upward(slant, speed)
	ball.Guided = 0
	ball.Vel = physics.V(math.Copysign(free.X, ball.Vel.X), math.Copysign(free.Y, ball.Vel.Y))
}
