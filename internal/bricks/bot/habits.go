package bot

import (
	"math"
	"slices"

	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// The warp is taken only after a stall of patienceTicks, or when time is about to run out.
const patienceTicks, lastChanceTicks = 3 * 60 * rules.Hz, 19 * 60 * rules.Hz

// withHabits adds what every bot does beside following the ball.
func withHabits(g *rules.Game, in game.Input) game.Input {
	if g.Mode.CountsLives {
		in.Assists = game.EndlessLives
	}
	if g.Helped() {
		in.Fire = in.Fire || g.Stats.Gun
		impatient := g.Progress.Stall > patienceTicks || g.Progress.Shown > lastChanceTicks
		in.Press(rules.WarpButton, g.Progress.Warp && impatient)
	}
	if g.Stats.Ghost && in.Pointing {
		// A paddle that trembles never vanishes, not even against a wall.
		in.X = game.Quantise(physics.Clamp(in.X.Float(), g.Paddle.Within(0)+1,
			g.Paddle.Within(rules.Field.Max.X)-1) + float64(g.Tick%2) - 0.5)
	}
	return in
}

// nextBall returns the ball in flight that looks to come down first.
func nextBall(g *rules.Game) (next rules.Ball, ok bool) {
	soonest := math.Inf(1)
	for _, ball := range g.Balls {
		fall := rules.PaddleTop - ball.Pos.Y
		if ball.Vel.Y < 0 {
			fall += rules.PaddleTop
		}
		seconds := fall / (math.Abs(ball.Vel.Y) + 1)
		if ball.Hold == rules.Flying && fall > 0 && seconds < soonest {
			next = ball
			soonest = seconds
			ok = true
		}
	}
	return next, ok
}

func holdsABall(g *rules.Game) bool {
	return slices.ContainsFunc(g.Balls, func(ball rules.Ball) bool { return ball.Hold != rules.Flying })
}
