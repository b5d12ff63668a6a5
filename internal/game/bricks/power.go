package bricks

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// Power is a kind of power-up, by the name that `drive` prints.
type Power string

// The power-ups.
const (
	// Fast and Slow change the ball's speed for a while.
	Fast Power = "fast"
	Slow Power = "slow"
	// Speed and BiggerPaddle add up, and last to the end of the level.
	Speed        Power = "speed"
	BiggerPaddle Power = "bigger-paddle"
	// Sticky keeps the ball on the paddle until the player fires.
	Sticky Power = "sticky"
	// PassThrough breaks bricks without a bounce. Solid ones still turn the ball.
	PassThrough Power = "pass-through"
	// Heart lets the ball touch the bottom once.
	Heart Power = "heart"
	// Confuse and Chaos spoil the picture. To the rules they are only timers.
	Confuse Power = "confuse"
	Chaos   Power = "chaos"
)

// Traits are the facts about a power-up.
type Traits struct {
	// Ticks is how long it lasts, or 0 if it has no timer.
	Ticks   int
	Harmful bool
	// Rival is a power-up during which this one has no effect.
	Rival Power
}

// Powers has the traits of every power-up.
var Powers = map[Power]Traits{
	Fast:         {Ticks: 10 * Hz},
	Slow:         {Ticks: 10 * Hz},
	Speed:        {},
	BiggerPaddle: {},
	Sticky:       {Ticks: 20 * Hz},
	PassThrough:  {Ticks: 10 * Hz},
	Heart:        {},
	Confuse:      {Ticks: 15 * Hz, Harmful: true, Rival: Chaos},
	Chaos:        {Ticks: 15 * Hz, Harmful: true, Rival: Confuse},
}

const (
	fastFactor, slowFactor = 1.35, 0.65
	speedFactor, mostBoost = 1.2, 2.5
	paddleGrowth, widest   = 50, 460
)

// Active reports whether a timed power-up is in force.
func (g *Game) Active(power Power) bool { return g.timerOf(power) >= 0 }

func (g *Game) timerOf(power Power) int {
	return slices.IndexFunc(g.Timers, func(t Timer) bool { return t.Power == power })
}

// gain puts a power-up in force. One that is already running starts its time again.
func (g *Game) gain(power Power, where physics.Vec) {
	traits := Powers[power]
	switch {
	case g.Active(traits.Rival):
		g.emit(game.Event{Kind: PowerMissed, Pos: where, Subject: string(power)})
		return
	case g.Active(power):
		g.Timers[g.timerOf(power)].Ticks = traits.Ticks
	case traits.Ticks > 0:
		g.Timers = append(g.Timers, Timer{power, traits.Ticks})
	case power == Speed:
		g.Boost = min(g.Boost*speedFactor, mostBoost)
	case power == BiggerPaddle:
		g.widenPaddle()
	case power == Heart:
		g.Heart = true
	}
	g.matchBallSpeed()
	g.emit(game.Event{Kind: PowerGained, Pos: where, Subject: string(power)})
}

func (g *Game) runTimers() {
	for i := len(g.Timers) - 1; i >= 0; i-- {
		if g.Timers[i].Ticks--; g.Timers[i].Ticks == 0 {
			g.emit(game.Event{Kind: PowerEnded, Pos: g.Paddle.Box().Center(), Subject: string(g.Timers[i].Power)})
			g.Timers = slices.Delete(g.Timers, i, i+1)
			g.matchBallSpeed()
		}
	}
}

func (g *Game) widenPaddle() {
	g.Paddle.Width = min(g.Paddle.Width+paddleGrowth, widest)
	g.Paddle.X = g.Paddle.Within(g.Paddle.X)
	for i := range g.Balls {
		if ball := &g.Balls[i]; ball.Box().Overlaps(g.Paddle.Box()) {
			ball.SqueezeOut(g.Paddle.Box())
		}
	}
}

// ballSpeed returns how fast a ball flies now, in field units a second.
func (g *Game) ballSpeed() float64 {
	// The rise ends at the fifth level, or a long set would become unplayable.
	rises := float64(min(g.Level-1, 4))
	speed := (g.Course.Mode.BallSpeed + float64(rises*g.Course.Mode.SpeedPerLevel)) * g.Boost
	if g.Active(Fast) {
		speed *= fastFactor
	}
	if g.Active(Slow) {
		speed *= slowFactor
	}
	return speed
}

func (g *Game) matchBallSpeed() {
	for i := range g.Balls {
		g.Balls[i].Vel = g.Balls[i].Vel.WithLen(g.ballSpeed())
	}
}
