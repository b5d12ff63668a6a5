package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	fastFactor, slowFactor = 1.35, 0.65
	speedFactor, mostBoost = 1.2, 2.5
	// BiggerPaddle adds paddleGrowth, and Wider and Narrower change it by paddleStep.
	paddleGrowth, paddleStep, widest = 50, 25, 460
	// extraTicks is what MoreTime adds, and longestTimer the most that adding can lead to.
	extraTicks, longestTimer = 7 * Hz, 600 * Hz
	// gentleFactor is how many times as long things last for kids.
	gentleFactor = 4
)

// Active reports whether a timed power-up is in force.
func (g *Game) Active(power Power) bool { return g.timerOf(power) >= 0 }

func (g *Game) timerOf(power Power) int {
	for i := range g.Timers {
		if g.Timers[i].Power == power {
			return i
		}
	}
	return -1
}

// Lasts returns the ticks for which one of a power-up is in force.
func (g *Game) Lasts(power Power) int {
	if g.Mode.Gentle {
		return gentleFactor * Powers[power].Ticks
	}
	return Powers[power].Ticks
}

// gain puts a power-up in force.
func (g *Game) gain(power Power, where physics.Vec) {
	for power == Mystery || g.spared(power) {
		power = Power(level.Bonus(1 + g.Rand.Intn(int(level.Mystery))).String())
	}
	traits := Powers[power]
	if g.Active(traits.Rival) {
		g.happen(game.Event{Kind: PowerMissed, Pos: where, Subject: string(power)})
		return
	}
	if traits.Ticks > 0 {
		g.startTimer(power)
	} else {
		g.actAtOnce(power)
	}
	g.matchBallSpeed()
	g.happen(game.Event{Kind: PowerGained, Pos: where, Subject: string(power), Points: g.earn(traits.Points)})
}

// spared reports whether the difficulty leaves a power-up out.
func (g *Game) spared(power Power) bool {
	return g.Mode.Gentle && (Powers[power].Harmful || power == Reset)
}

func (g *Game) startTimer(power Power) {
	if group := Powers[power].Group; group != "" {
		g.Timers = slices.DeleteFunc(g.Timers, func(t Timer) bool {
			return t.Power != power && Powers[t.Power].Group == group
		})
	}
	at := g.timerOf(power)
	switch {
	case at < 0:
		g.Timers = append(g.Timers, Timer{power, g.Lasts(power)})
	case g.Mode.AddsTimes && power != Freeze:
		g.Timers[at].Ticks = min(g.Timers[at].Ticks+g.Lasts(power), longestTimer)
	default:
		g.Timers[at].Ticks = g.Lasts(power)
	}
}

func (g *Game) actAtOnce(power Power) {
	switch power {
	case Speed:
		g.Boost = min(g.Boost*speedFactor, mostBoost)
	case BiggerPaddle:
		g.resizePaddle(paddleGrowth)
	case Wider:
		g.resizePaddle(paddleStep)
	case Narrower:
		g.resizePaddle(-paddleStep)
	case Heart:
		g.Heart = true
	case Life:
		g.Spare = min(g.Spare+1, g.Mode.MostLives-1)
	case ExtraBall:
		if len(g.Balls) < mostBalls {
			g.Balls = append(g.Balls, g.newBall())
			g.launch(&g.Balls[len(g.Balls)-1])
		}
	case Reset:
		g.Timers = g.Timers[:0]
	case MoreTime:
		for i := range g.Timers {
			g.Timers[i].Ticks = min(g.Timers[i].Ticks+extraTicks, longestTimer)
		}
	case Joker:
		g.playJoker()
	default:
	}
}

// playJoker gains twice each good bonus that is falling, and sweeps all else away.
func (g *Game) playJoker() {
	for len(g.Drops) > 0 {
		drop := g.Drops[0]
		g.Drops = slices.Delete(g.Drops, 0, 1)
		if Powers[drop.Power].Good() && drop.Power != Joker || drop.Power == MoreTime {
			g.gain(drop.Power, drop.Pos)
			g.gain(drop.Power, drop.Pos)
		}
	}
}

func (g *Game) runTimers() {
	const gainTicks = 2 * Hz
	for i := len(g.Timers) - 1; i >= 0; i-- {
		g.Timers[i].Ticks--
		if g.Timers[i].Ticks == 0 {
			g.happen(game.Event{Kind: PowerEnded, Pos: g.Paddle.Box().Center(), Subject: string(g.Timers[i].Power)})
			g.Timers = slices.Delete(g.Timers, i, i+1)
			g.matchBallSpeed()
		}
	}
	if g.Mode.Gain > 0 && g.Tick%gainTicks == 0 && g.flyingBall() != nil {
		g.Gained = min(g.Gained+g.Mode.Gain, g.Mode.TopSpeed-g.Mode.BallSpeed)
		g.matchBallSpeed()
	}
}
