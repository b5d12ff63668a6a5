package rules

import (
	"cmp"

	"breakout/internal/game"
)

const (
	startLives     = 3
	extraLifeScore = 1500
	waveOverTicks  = 48
	handOverTicks  = 128
	// AnnounceTicks is how long a player's number is shown before their turn.
	AnnounceTicks = 176
)

// Turns returns how many players there are, and whose turn it is, from 1.
func (g *Game) Turns() (players, current int) { return g.PlayerCount, g.Current + 1 }

// Standing returns how a player's own game stands.
func (g *Game) Standing(player int) game.Standing {
	p := &g.Players[player-1]
	return game.Standing{Score: p.Score, Level: p.Wave, Outcome: g.Outcome, Playing: p.Lives > 0}
}

func (g *Game) pause(interlude Interlude, ticks int) {
	g.Interlude = interlude
	g.InterludeLeft = ticks
}

func (g *Game) waitOutInterlude() {
	g.InterludeLeft--
	if g.InterludeLeft > 0 {
		return
	}
	ended := g.Interlude
	g.pause(Playing, 0)
	switch ended {
	case WaveOver:
		g.dealWave(g.Player(), g.Player().Wave+1)
		g.beginTurn(entryTicks)
	case HandingOver:
		g.Current = cmp.Or(game.NextPlayer(g), g.Current+1) - 1
		g.beginTurn(1)
		g.pause(Announcing, AnnounceTicks)
		g.announce(PlayerChanged)
	default:
	}
}

// beginTurn removes all shots, and has the cannon enter after some ticks.
func (g *Game) beginTurn(away int) {
	g.Turn = Turn{}
	for seat := range g.Seats() {
		*g.ShotOf(seat) = Projectile{}
		if !g.CannonOf(seat).Wrecked {
			*g.CannonOf(seat) = CannonState{X: entrances[seat], Away: away}
		}
	}
}

// endTurn removes all shots for an interlude, and leaves only the saucer's prize.
func (g *Game) endTurn() {
	g.settlePrize()
	s := g.Turn.Saucer
	g.Turn = Turn{}
	for seat := range g.Seats() {
		*g.ShotOf(seat) = Projectile{}
		g.CannonOf(seat).Moved = 0
	}
	if s.Wreck > 0 {
		g.Turn.Saucer = SaucerState{X: s.X, Wreck: s.Wreck, Prize: s.Prize}
	}
}

// settlePrize pays at once for a saucer that is still exploding.
func (g *Game) settlePrize() {
	if s := &g.Turn.Saucer; s.Wreck > prizeTicks {
		s.Wreck = prizeTicks
		g.paySaucer()
	}
}

func (g *Game) checkWave() {
	exploding := g.anyCannon(func(c CannonState) bool { return c.Exploding > 0 })
	if g.Player().Rack.Alive > 0 || g.Turn.Stunned > 0 || exploding {
		return
	}
	g.endTurn()
	g.announce(WaveCleared)
	if g.Start.Alone {
		g.Outcome = game.Won
	} else {
		g.pause(WaveOver, waveOverTicks)
	}
}

// afterDeath decides who goes on, once the cannon's explosion is over.
func (g *Game) afterDeath(seat int) {
	if g.Seats() > 1 {
		g.afterDeathTogether(seat)
		return
	}
	// The prize may bring the extra life.
	g.settlePrize()
	p := g.Player()
	handOver := game.NextPlayer(g) > 0
	if p.Rack.Alive == 0 && (handOver || p.Lives == 0) {
		// The last alien went with the cannon, and this turn will not go on to notice.
		g.announce(WaveCleared)
		if p.Lives > 0 {
			g.dealWave(p, p.Wave+1)
		}
	}
	switch {
	case handOver:
		g.endTurn()
		g.pause(HandingOver, handOverTicks)
	case p.Lives > 0:
		g.Cannon.Away = entryTicks
	default:
		g.endGame()
	}
	if p.Rack.Landed && p.Lives > 0 {
		// Only endless lives outlast a landing. The wave starts again.
		g.dealWave(p, p.Wave)
		g.endTurn()
	}
}

func (g *Game) endGame() {
	g.endTurn()
	g.Outcome = game.Lost
	g.announce(GameLost)
}

func (g *Game) score(seat, points int) {
	p := g.PlayerIn(seat)
	// A shot that was in the air at the last death still scores, but it cannot undo a landing.
	p.Score += points
	if p.Score >= extraLifeScore && !p.ExtraGiven && !g.Player().Rack.Landed {
		p.Lives++
		p.ExtraGiven = true
		g.announce(ExtraLife)
	}
}
