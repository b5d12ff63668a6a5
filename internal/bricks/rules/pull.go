package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file has what a player can do while the ball is away.

const (
	// FullPull is a full meter, in ticks of pulling.
	FullPull = 4 * Hz
	// pullPerHit is what a hit adds to the meter, for each step of the combo's multiplier.
	pullPerHit = Hz / 20
	// pullStrength is the sideways acceleration, in field units a second squared. It eases off within
	// pullEase of the paddle's middle, so that the ball settles above the paddle.
	pullStrength, pullEase = 900, 90
	// turboFactor multiplies the speed of a ball that is away.
	turboFactor = 1.9
	// turboFloor is the height at which a falling ball slows down again, so that it can be caught.
	turboFloor = 330
)

// useControls notes whether the pull and the turbo work in this tick, and runs the meter.
func (g *Game) useControls() {
	inPlay := g.Mode.HasCombo && g.Phase() == InPlay
	for number, in := range g.inputs[:g.Seats()] {
		seat := g.Seat(number)
		pulling := inPlay && in.Pressed(PullButton) && g.PullMeter > 0
		hurrying := inPlay && in.Pressed(TurboButton)
		if pulling && !*seat.Pulling {
			g.emit(game.Event{Kind: PullBegun, Pos: seat.Paddle.Box().Center()})
		}
		if hurrying && !*seat.Hurrying {
			g.emit(game.Event{Kind: TurboBegun, Pos: seat.Paddle.Box().Center()})
		}
		*seat.Pulling = pulling
		*seat.Hurrying = hurrying
		if pulling {
			g.PullMeter--
		}
	}
	if inPlay && !g.jointInput().Pressed(PullButton) && g.left() <= fewBricks {
		// There is little left to feed a combo with, just when the pull is needed most.
		g.PullMeter = min(g.PullMeter+g.Tick%2, FullPull)
	}
}

// pull bends a ball towards its owner's paddle.
func (g *Game) pull(ball *Ball) {
	// Aiming at where the ball is about to be keeps it from swinging past the paddle.
	const lookAhead = 0.35
	off := g.PaddleOf(ball.Owner).X - ball.Pos.X - float64(ball.Vel.X*lookAhead)
	g.bend(ball, physics.V(pullStrength*physics.Clamp(off/pullEase, -1, 1), 0))
}

// IsHurried reports whether the turbo speeds a ball up.
func (g *Game) IsHurried(ball Ball) bool {
	return *g.Seat(ball.Owner).Hurrying && (ball.Vel.Y < 0 || ball.Pos.Y < turboFloor)
}

// flightSeconds returns how much of its flight a ball covers in this tick. The turbo gives a ball more
// time, so its path stays the same.
func (g *Game) flightSeconds(ball Ball) float64 {
	if g.IsHurried(ball) && ball.Pos.Y < level.LowestMoving {
		return turboFactor * tickSeconds
	}
	return float64(g.Pace(ball) * tickSeconds)
}
