package bot

import (
	"math"

	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// This file is a model of a person. The levels are tuned by it, so it must never be tuned to fit a level.

// limits are what keeps a person from playing perfectly.
type limits struct {
	// lateTicks is how old the picture is that the player acts on.
	lateTicks int
	// misjudges is the standard deviation of the guess at where a ball lands, in field units, for a ball
	// that falls straight at a speed of 400.
	misjudges float64
	// topSpeed is how fast the player can move the paddle, in field units a second.
	topSpeed float64
}

var limitsOf = map[game.Skill]limits{
	game.Novice:  {lateTicks: 300 * rules.Hz / 1000, misjudges: 28, topSpeed: 700},
	game.Average: {lateTicks: 200 * rules.Hz / 1000, misjudges: 18, topSpeed: 1000},
	game.Expert:  {lateTicks: 150 * rules.Hz / 1000, misjudges: 10, topSpeed: 1400},
	// This one plays only versus.
	game.Perfect: {lateTicks: 1, misjudges: 4, topSpeed: 1400},
}

const (
	// The error grows by slantPenalty for a ball that flies level, and by wallPenalty for a ball that will
	// meet a wall first. Both are shares of the plain error.
	slantPenalty, wallPenalty = 0.3, 0.2
	// boldestAim is the furthest from its centre that the paddle is meant to meet the ball, as a share of
	// half its width.
	boldestAim = 0.3
	// longestFall is in seconds.
	longestFall = 30
	// safetySeconds must be left over for a bonus to be worth the trip.
	safetySeconds = 0.4
)

// glimpse is what the player notices in one tick: the ball that needs them first, and the next good bonus
// or coin, which lands at dropX in dropSeconds.
type glimpse struct {
	ball               rules.Ball
	hasBall            bool
	dropX, dropSeconds float64
	hasDrop            bool
}

type fallible struct {
	limits
	seated
	rand game.Rand
	// glimpses is a ring buffer of the last lateTicks of them.
	glimpses []glimpse
	// judged is the ball as it was when the player last guessed, and luck is that guess's error in
	// standard deviations.
	judged rules.Ball
	luck   float64
	// target is what the player means to send the ball at.
	target physics.Vec
	// held counts the ticks for which a ball has been on the paddle.
	held int
}

// NewFallible returns a bot that plays as a person of some skill does. It sees the field late,
// misjudges, and moves at a limited speed. It chases good bonuses and coins, dodges nothing, and uses
// neither the pull nor the turbo.
func NewFallible(g *rules.Game, seat int, skill game.Skill) game.Bot {
	return Picking(newFallible(g, seat, skill), g, styleOf(g, skill))
}

func newFallible(g *rules.Game, seat int, skill game.Skill) *fallible {
	limits := limitsOf[skill]
	// The bot's luck must not follow the game's own random numbers.
	rand := game.Rand(^g.Start.Seed - uint64(g.Level)<<32 - uint64(seat)<<48)
	return &fallible{limits: limits, seated: seated{g, seat}, rand: rand, glimpses: make([]glimpse, limits.lateTicks)}
}

// Input returns the bot's choice for the next tick.
func (f *fallible) Input() game.Input {
	g := f.game
	slot := &f.glimpses[g.Tick%f.lateTicks]
	seen := *slot
	*slot = f.look()

	step := f.topSpeed / rules.Hz
	move := physics.Clamp(f.goal(seen)-f.paddle().X, -step, step)
	in := game.Input{Pointing: true, X: game.Quantise(f.paddle().X + move)}
	f.held++
	if !f.holdsABall() {
		f.held = 0
	}
	in.Fire = f.held > serveTicks+f.lateTicks
	return f.withHabits(in)
}

func (f *fallible) look() glimpse {
	g := f.game
	var now glimpse
	now.ball, now.hasBall = f.nextBall()
	now.hasBall = now.hasBall && g.Phase() != rules.Settling
	now.dropX, now.dropSeconds, now.hasDrop = f.nextCoin(f.topSpeed)
	for _, drop := range g.Drops {
		seconds := (f.face() - f.upright(drop.Pos).Y) / g.Mode.DropSpeed
		if f.wants(drop) && seconds > 0 && (!now.hasDrop || seconds < now.dropSeconds) {
			now.dropX = drop.Pos.X
			now.dropSeconds = seconds
			now.hasDrop = true
		}
	}
	return now
}

// goal returns where the player wants the paddle.
func (f *fallible) goal(seen glimpse) float64 {
	if f.game.Phase() == rules.Settling && seen.hasDrop {
		return seen.dropX
	}
	if !seen.hasBall {
		return f.paddle().X
	}
	x, seconds := f.judge(seen.ball)
	if seen.hasDrop {
		backSeconds := math.Abs(x-seen.dropX) / f.topSpeed
		if seen.dropSeconds+backSeconds+safetySeconds < seconds {
			return seen.dropX
		}
	}
	return x
}

// judge guesses where and when a ball comes down. Like a person, it reckons with the walls and not with bricks.
func (f *fallible) judge(ball rules.Ball) (x, seconds float64) {
	fall := f.face() - float64(ball.Size/2) - ball.Pos.Y
	if ball.Vel.Y <= 0 {
		// A rising ball is only followed. It is expected back from the middle of the bricks.
		const turnY = 150
		return ball.Pos.X, (fall + float64(2*max(ball.Pos.Y-turnY, 0))) / (1 - ball.Vel.Y)
	}
	if ball.ID != f.judged.ID || f.judged.Pos.Y > ball.Pos.Y || ball.Vel.X*f.judged.Vel.X < 0 {
		f.luck = f.rand.Normal()
		f.target = f.pickTarget()
	}
	f.judged = ball

	seconds = fall / ball.Vel.Y
	// A ball that is led round the walls can fly all but level, and has no landing place worth guessing.
	if seconds > longestFall {
		return ball.Pos.X, seconds
	}
	straight := ball.Pos.X + float64(ball.Vel.X*seconds)
	x = foldAtWalls(straight, ball.Size)
	speed := ball.Vel.Len()
	difficulty := 1 + slantPenalty*math.Abs(ball.Vel.X)/speed
	if x != straight {
		difficulty += wallPenalty
	}
	x += f.luck * f.misjudges * difficulty * speed / 400
	return x - f.aimingOffset(x), seconds
}

// pickTarget returns the boss, the open corner of a rally, or else any one of the bricks that are left.
func (f *fallible) pickTarget() physics.Vec {
	g := f.game
	if g.Boss.Hits > 0 {
		return g.Boss.Box().Center()
	}
	if g.Match.IsRally {
		middle := rules.Field.Center().X
		awayFromTheOther := math.Copysign(middle, middle-g.PaddleOf(1-f.seat).X)
		return physics.V(middle+awayFromTheOther, 0)
	}
	skip := f.rand.Intn(max(g.BricksLeft(), 1))
	for cell, brick := range g.Bricks {
		if !brick.MustClear() {
			continue
		}
		if skip == 0 {
			return f.upright(g.CellBox(cell).Center())
		}
		skip--
	}
	return rules.Field.Center()
}

// aimingOffset returns how far right of the paddle's centre the player wants a ball that lands at x.
func (f *fallible) aimingOffset(x float64) float64 {
	slant := f.target.Sub(physics.V(x, f.face())).WithLen(1).X
	return physics.Clamp(slant, -boldestAim, boldestAim) * f.paddle().Width / 2
}

// foldAtWalls mirrors a place that lies beyond a side wall back into the field, as bounces do.
func foldAtWalls(x, ballSize float64) float64 {
	left := float64(ballSize / 2)
	right := rules.Field.Max.X - left
	for x < left || x > right {
		wall := physics.Clamp(x, left, right)
		x = wall + (wall - x)
	}
	return x
}
