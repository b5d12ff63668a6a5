package bricks

import (
	"slices"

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
	at := slices.IndexFunc(g.Balls, func(b Ball) bool { return b.Hold == Flying })
	if at < 0 {
		return
	}
	ball := &g.Balls[at]
	g.Idle++
	if g.Idle == ChargeTicks {
		g.emitAt(BallCharging, ball)
	}
	// A tick with any other event may hold a bounce.
	if g.Idle < SteerTicks || len(g.events) > 0 || ball.Pos.Y > PaddleTop-openAir {
		return
	}
	inTheOpen := Field.Grow(physics.V(-openAir, -openAir)).Contains(ball.Pos)
	if inTheOpen && ball.Vel.Y < 0 || g.Idle >= urgentTicks {
		g.steer(ball)
	}
}

// steer turns the ball the way that reaches a brick soonest. If no way does, it picks one at
// random, which at least breaks a loop.
func (g *Game) steer(ball *Ball) {
	speed := g.ballSpeed()
	velocity, best := upward(g.Rand.Between(-curvedSlant, curvedSlant), speed), Path{Seconds: steerSeconds}
	// The fan of choices shifts each time, so that a narrow way in is found in the end.
	shift := g.Rand.Between(0, 1)
	for i := range 2 * steerChoices {
		trial := ball.Ball
		trial.Vel = upward(float64((float64(i/2)+shift)*(2*flattest/steerChoices))-flattest, speed)
		if i%2 == 1 {
			trial.Vel.Y = -trial.Vel.Y
		}
		if path := g.Trace(trial, best.Seconds); path.End == AtBrick {
			velocity, best = trial.Vel, path
		}
	}
	ball.Vel, g.Idle = velocity, 0
	event := game.Event{Kind: BallSteered, Pos: ball.Pos}
	if best.End == AtBrick {
		event.Dir = g.grid.Box(best.Cell).Center().Sub(ball.Pos)
	}
	g.emit(event)
}
