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

// seated is a bot's place in a game, and what every bot sees from there.
type seated struct {
	game *rules.Game
	seat int
}

func (s seated) paddle() *rules.Paddle { return s.game.PaddleOf(s.seat) }

// upright returns a place as it is seen from the bot's own end, which is then the bottom.
func (s seated) upright(place physics.Vec) physics.Vec {
	if s.paddle().End == rules.FarEnd {
		place.Y = rules.Field.Max.Y - place.Y
	}
	return place
}

// uprightBall is upright for a ball.
func (s seated) uprightBall(ball rules.Ball) rules.Ball {
	ball.Vel = ball.Vel.Scale(s.game.Pace(ball))
	ball.Vel.Y *= -s.paddle().Facing()
	ball.Pos = s.upright(ball.Pos)
	return ball
}

// face returns the y of the paddle's face, upright.
func (s seated) face() float64 { return s.upright(s.paddle().Ahead(0)).Y }

// withHabits adds what every bot does beside following the ball.
func (s seated) withHabits(in game.Input) game.Input {
	g := s.game
	stats := g.Seat(s.seat).Stats
	// An expedition is about making the lives last, so there the bot can lose.
	if g.Mode.CountsLives && !g.Mode.HasPerks {
		in.Assists = game.EndlessLives
	}
	if g.Helped() || g.Mode.IsVersus {
		in.Fire = in.Fire || stats.Gun
		impatient := g.Progress.Stall > patienceTicks || g.Progress.Shown > lastChanceTicks
		in.Press(rules.WarpButton, g.Progress.Warp && impatient)
	}
	if stats.Ghost && in.Pointing {
		// A paddle that trembles never vanishes, not even against a wall.
		x := physics.Clamp(in.X.Float(), s.paddle().Within(0)+1, s.paddle().Within(rules.Field.Max.X)-1)
		in.X = game.Quantise(x + float64(g.Tick%2) - 0.5)
	}
	// A tally is for the people who play beside the bot.
	in.Fire = in.Fire && g.Phase() != rules.Tallying
	return in
}

// nextBall returns the ball that the bot has to return next, upright. Of two on one side, the nearer takes
// the ball that comes down first, and the other the second.
func (s seated) nextBall() (next rules.Ball, ok bool) {
	first, ok := s.soonestBall(0)
	if !ok || !s.game.IsTogether() {
		return first, ok
	}
	x := landingPlace(first, s.face())
	own := math.Abs(s.paddle().X - x)
	partners := math.Abs(s.game.PaddleOf(1-s.seat).X - x)
	if own < partners || own == partners && s.seat == first.Owner {
		return first, true
	}
	return s.soonestBall(first.ID)
}

// soonestBall returns the ball in flight that looks to come down first, leaving one out by its id.
func (s seated) soonestBall(except int) (next rules.Ball, ok bool) {
	soonest := math.Inf(1)
	face := s.face()
	for _, ball := range s.game.Balls {
		ball = s.uprightBall(ball)
		fall := face - ball.Pos.Y
		if ball.Vel.Y < 0 {
			fall += face
		}
		seconds := fall / (math.Abs(ball.Vel.Y) + 1)
		if ball.Hold == rules.Flying && fall > 0 && seconds < soonest && ball.ID != except {
			next = ball
			soonest = seconds
			ok = true
		}
	}
	return next, ok
}

// landingPlace returns roughly where a ball comes down to a y. For a ball that rises, that is where it is.
func landingPlace(ball rules.Ball, y float64) float64 {
	if ball.Vel.Y < 1 {
		return ball.Pos.X
	}
	seconds := min((y-ball.Pos.Y)/ball.Vel.Y, longestFall)
	return foldAtWalls(ball.Pos.X+float64(ball.Vel.X*seconds), ball.Size)
}

func (s seated) holdsABall() bool {
	isHeld := func(ball rules.Ball) bool { return ball.Hold != rules.Flying && ball.Owner == s.seat }
	return slices.ContainsFunc(s.game.Balls, isHeld)
}

// wants reports whether a falling power-up is worth catching.
func (s seated) wants(drop rules.Drop) bool {
	g := s.game
	if g.Mode.IsVersus {
		return drop.Rises == (s.paddle().End == rules.FarEnd) && (drop.Power.Good() || drop.Power.IsAttack())
	}
	return drop.Power.Good()
}

// nextCoin returns where and when the first coin lands that the paddle can get to at a speed.
func (s seated) nextCoin(speed float64) (x, seconds float64, found bool) {
	g := s.game
	fallSpeed := g.Perks.CoinSlowing.Less(g.Mode.CoinSpeed)
	for _, coin := range g.Coins {
		lands := (rules.PaddleTop - coin.Pos.Y) / fallSpeed
		way := math.Abs(coin.Pos.X-s.paddle().X) - float64(s.paddle().Width/2)
		if lands > 0 && way < float64(speed*lands) && (!found || lands < seconds) {
			x = coin.Pos.X
			seconds = lands
			found = true
		}
	}
	return x, seconds, found
}
