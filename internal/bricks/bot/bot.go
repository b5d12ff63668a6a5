// Package bot plays Bricks. bot.go has a player who never misses, and fallible.go a model of a person.
// Both move the pointer as a player does.
package bot

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// strollSpeed is how fast the paddle moves when there is no hurry, in field units a second.
	strollSpeed = 900
	// lookAhead is how many seconds of a ball's path are followed.
	lookAhead = 6
	// aimChoices is how many landing places on the paddle are weighed.
	aimChoices = 25
	// reach keeps the ball off the paddle's very ends, as a share of half its width.
	reach = 0.92
	// serveTicks is how long a held ball is shown before it is launched.
	serveTicks = rules.Hz / 2
	// spareTicks must remain between catching a power-up and meeting the ball.
	spareTicks = rules.Hz / 2
)

type bot struct {
	seated
	rand game.Rand
	held int
	// The plan: to have the paddle at x by the tick due. It stands until something happens.
	x   float64
	due int
	// It is for one ball, as long as that keeps its velocity.
	ballID   int
	velocity physics.Vec
}

// New returns a bot for a seat of a game.
func New(g *rules.Game, seat int) game.Bot {
	if g.Mode.IsVersus {
		// A match between two who never miss would never be decided.
		return newFallible(g, seat, game.Perfect)
	}
	player := &bot{seated: seated{g, seat}, rand: game.Rand(g.Start.Seed + uint64(seat))}
	return Picking(player, g, styleOf(g, game.Perfect))
}

// Input returns the bot's choice for the next tick.
func (b *bot) Input() game.Input { return b.withHabits(b.move()) }

func (b *bot) move() game.Input {
	g := b.game
	b.held++
	if !b.holdsABall() {
		b.held = 0
	}
	ball, flying := b.nextBall()
	if g.Phase() == rules.Settling {
		return b.gather()
	}
	if !flying {
		return game.Input{Fire: b.held > serveTicks}
	}
	if ball.ID != b.ballID || ball.Vel != b.velocity || len(g.Balls) <= g.Seats() && g.Eventful() || g.Tick > b.due {
		b.ballID = ball.ID
		b.velocity = ball.Vel
		b.plan(ball.Ball)
	}
	x := b.x
	due := b.due
	drop, arrives, ok := b.wantedDrop()
	if ok {
		x = drop
		due = arrives
	}
	// Hurry only as much as it takes to be there in half the time that is left.
	distance := x - b.paddle().X
	step := max(strollSpeed/float64(rules.Hz), 2*math.Abs(distance)/float64(max(due-g.Tick, 2)))
	return game.Input{
		Fire:     b.held > serveTicks,
		Pointing: true,
		X:        game.Quantise(b.paddle().X + physics.Clamp(distance, -step, step)),
	}
}

// gather goes after the last coins of a level.
func (b *bot) gather() game.Input {
	const step = 2 * strollSpeed / float64(rules.Hz)
	x, _, found := b.nextCoin(step * rules.Hz)
	return game.Input{Pointing: found, X: game.Quantise(b.paddle().X + physics.Clamp(x-b.paddle().X, -step, step))}
}

func (b *bot) plan(ball physics.Ball) {
	path := b.game.Trace(ball, lookAhead)
	b.x = path.Ball.Pos.X
	b.due = b.game.Tick + int(path.Seconds*rules.Hz)
	if path.End == rules.AtPaddleHeight {
		b.x = b.aim(path.Ball)
	} else {
		// The ball still has to come all the way down from there.
		b.due += int((rules.PaddleTop - path.Ball.Pos.Y) / ball.Vel.Len() * rules.Hz)
	}
}

// aim returns the place for the paddle that sends a landing ball to a brick soonest. If none
// does, it is a random one, so that the bot does not repeat itself.
func (b *bot) aim(ball physics.Ball) float64 {
	paddle := b.paddle()
	span := float64(reach * paddle.Width / 2)
	best := ball.Pos.X + b.rand.Between(-span, span)
	soonest := float64(lookAhead)
	shift := b.rand.Between(0, 1)
	for i := range aimChoices {
		x := paddle.Within(ball.Pos.X - span + float64((float64(i)+shift)*(2*span/aimChoices)))
		trial := ball
		trial.Vel = b.game.Rebound(paddle, ball.Vel, ball.Pos.X-x)
		path := b.game.Trace(trial, soonest)
		if path.End == rules.AtBrick && path.Seconds+b.dullness(path.Brick) < soonest {
			best = x
			soonest = path.Seconds + b.dullness(path.Brick)
		}
	}
	return best
}

// dullness returns how many seconds the bot would give to hit the best of targets in place of this one.
func (b *bot) dullness(brick level.Brick) float64 {
	switch {
	case !b.game.Helped(), brick.Kind == level.Empty, brick.Kind == level.Explosive,
		brick.Kind == level.Healing && brick.Hits < level.MostHits:
		return 0
	case b.game.Boss.Hits > 0:
		return 2
	}
	return 1
}

// wantedDrop returns where and when the next helpful power-up or coin lands, if there is time to fetch it.
func (b *bot) wantedDrop() (x float64, tick int, ok bool) {
	tick = b.due - spareTicks
	for _, drop := range b.game.Drops {
		arrives := b.game.Tick + int((rules.PaddleTop-drop.Pos.Y)/b.game.Mode.DropSpeed*rules.Hz)
		if arrives < tick && b.wants(drop) {
			x = drop.Pos.X
			tick = arrives
			ok = true
		}
	}
	coin, seconds, found := b.nextCoin(2 * strollSpeed)
	arrives := b.game.Tick + int(float64(seconds*rules.Hz))
	if found && arrives < tick {
		return coin, arrives, true
	}
	return x, tick, ok
}
