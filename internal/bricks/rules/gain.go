package rules

import (
	"slices"

	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/physics"
)

const (
	// mostBoost and widest are the limits of what gifts can do to the ball's speed and the paddle's width.
	mostBoost, widest = 2.5, 460
	// longestTimer is the most ticks that adding to a timer can lead to.
	longestTimer = 600 * Hz
	// gentleFactor is how many times as long things last for kids.
	gentleFactor = 4
)

// Active reports whether a timed power-up is in force.
func (g *Game) Active(power powerup.Kind) bool {
	return slices.ContainsFunc(g.Timers, func(t Timer) bool { return t.Power == power })
}

// Lasts returns the ticks for which one of a power-up is in force.
func (g *Game) Lasts(power powerup.Kind) int {
	if g.Mode.Gentle {
		return gentleFactor * power.Entry().Seconds * Hz
	}
	return power.Entry().Seconds * Hz
}

func (g *Game) addUpStats() {
	g.Stats = powerup.BaseStats
	g.seatStats = [MostSeats]powerup.Stats{}
	for _, timer := range g.Timers {
		effect := timer.Power.Entry().Effect
		if effect != nil {
			effect(&g.Stats)
			effect(&g.seatStats[timer.Seat])
		}
	}
}

// gain puts a power-up in force.
func (g *Game) gain(power powerup.Kind, where physics.Vec) {
	for power == powerup.Mystery || g.spared(power) {
		power = powerup.Kind(1 + g.Rand.Intn(int(powerup.Mystery)))
	}
	entry := power.Entry()
	if g.Active(entry.Rival) {
		g.happen(game.Event{Kind: PowerMissed, Pos: where, Subject: power.String()})
		return
	}
	if g.Mode.IsVersus && power.IsAttack() {
		g.sendAttack(power, where)
		return
	}
	g.putInForce(power)
	g.happen(game.Event{Kind: PowerGained, Pos: where, Subject: power.String(), Points: g.earn(entry.Points)})
}

// sendAttack puts a power-up in force on the paddle that has not caught it.
func (g *Game) sendAttack(power powerup.Kind, from physics.Vec) {
	g.actFor(otherSeat(g.Pair.Acting))
	g.putInForce(power)
	way := g.actingPaddle().Box().Center().Sub(from)
	g.actFor(otherSeat(g.Pair.Acting))
	g.happen(game.Event{Kind: AttackSent, Pos: from, Dir: way, Subject: power.String()})
}

func (g *Game) putInForce(power powerup.Kind) {
	entry := power.Entry()
	if entry.Seconds > 0 {
		g.startTimer(power)
	}
	g.receive(entry.Gift)
	g.applyStats()
}

// spared reports whether the difficulty leaves a power-up out.
func (g *Game) spared(power powerup.Kind) bool {
	return g.Mode.Gentle && (power.Entry().Harmful || power == powerup.Reset)
}

func (g *Game) startTimer(power powerup.Kind) {
	seat := 0
	if power.Entry().Personal {
		seat = g.Pair.Acting
	}
	group := power.Entry().Group
	if group != "" {
		g.Timers = slices.DeleteFunc(g.Timers, func(t Timer) bool {
			return t.Power != power && t.Power.Entry().Group == group && t.Seat == seat
		})
	}
	at := slices.IndexFunc(g.Timers, func(t Timer) bool { return t.Power == power && t.Seat == seat })
	switch {
	case at < 0:
		g.Timers = append(g.Timers, Timer{Power: power, Ticks: g.Lasts(power), Seat: seat})
	case g.Mode.AddsTimes && !power.Entry().Restarts:
		g.Timers[at].Ticks = min(g.Timers[at].Ticks+g.Lasts(power), longestTimer)
	default:
		g.Timers[at].Ticks = g.Lasts(power)
	}
}

// receive does what a power-up does at once.
func (g *Game) receive(gift powerup.Gift) {
	if gift.Boost != 0 {
		g.Boost = min(g.Boost*gift.Boost, mostBoost)
	}
	if gift.Width != 0 {
		g.resizePaddle(gift.Width)
	}
	g.Heart = g.Heart || gift.Heart
	g.SpareLives = min(g.SpareLives+gift.Lives, g.Mode.MostLives-1)
	for range min(gift.Balls, mostBalls-len(g.Balls)) {
		g.Balls = append(g.Balls, g.newBall())
		g.launch(&g.Balls[len(g.Balls)-1])
	}
	if gift.EndsTimers {
		g.Timers = g.Timers[:0]
	}
	for i := range g.Timers {
		g.Timers[i].Ticks = min(g.Timers[i].Ticks+gift.ExtraSeconds*Hz, longestTimer)
	}
	if gift.GathersDrops {
		g.gatherDrops()
	}
}

// gatherDrops gains twice each good bonus that is falling, and sweeps all else away.
func (g *Game) gatherDrops() {
	for len(g.Drops) > 0 {
		drop := g.Drops[0]
		g.Drops = slices.Delete(g.Drops, 0, 1)
		if drop.Power.Good() && drop.Power != powerup.Joker || drop.Power == powerup.MoreTime {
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
			place := g.PaddleOf(g.Timers[i].Seat).Box().Center()
			g.happen(game.Event{Kind: PowerEnded, Pos: place, Subject: g.Timers[i].Power.String()})
			g.Timers = slices.Delete(g.Timers, i, i+1)
			g.applyStats()
		}
	}
	if g.Mode.Gain > 0 && !g.Match.IsRally && g.Tick%gainTicks == 0 && g.flyingBall() != nil {
		g.SpeedGained = min(g.SpeedGained+g.Mode.Gain, g.Mode.TopSpeed-g.Mode.BallSpeed)
		g.applyStats()
	}
}
