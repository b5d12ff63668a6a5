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
	// An expedition is about making the lives last, so there the bot can lose.
	if g.Mode.CountsLives && !g.Mode.HasPerks {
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

// nextCoin returns where and when the first coin lands that the paddle can get to at a speed.
func nextCoin(g *rules.Game, speed float64) (x, seconds float64, found bool) {
	fallSpeed := g.Perks.CoinSlowing.Less(g.Mode.CoinSpeed)
	for _, coin := range g.Coins {
		lands := (rules.PaddleTop - coin.Pos.Y) / fallSpeed
		way := math.Abs(coin.Pos.X-g.Paddle.X) - float64(g.Paddle.Width/2)
		if lands > 0 && way < float64(speed*lands) && (!found || lands < seconds) {
			x = coin.Pos.X
			seconds = lands
			found = true
		}
	}
	return x, seconds, found
}
