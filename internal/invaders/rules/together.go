package rules

import "breakout/internal/game"

// Together, two cannons stand against the first player's rack, behind the same shields. Each has its own
// shot, lives and score. A cannon with no lives left lies as a wreck, which the other can repair.

const (
	// RepairTicks is how long a cannon must stand by a wreck in all.
	RepairTicks = 2 * Hz
	// RepairReach is how near it must stand, in pixels.
	RepairReach = 9
)

// Partner is the second seat's cannon and shot.
type Partner struct {
	Cannon CannonState `json:"cannon"`
	Shot   Projectile  `json:"shot,omitzero"`
}

// Seats returns how many play at once.
func (g *Game) Seats() int { return g.Start.SeatCount() }

// CannonOf returns a seat's cannon. Seats count from 0.
func (s *State) CannonOf(seat int) *CannonState {
	if seat > 0 {
		return &s.Partner.Cannon
	}
	return &s.Cannon
}

// ShotOf returns a seat's shot.
func (s *State) ShotOf(seat int) *Projectile {
	if seat > 0 {
		return &s.Partner.Shot
	}
	return &s.Shot
}

// PlayerIn returns the player whose score and lives a seat plays for.
func (s *State) PlayerIn(seat int) *Player { return &s.Players[max(seat, s.Current)] }

// SeatScores returns each seat's score, where two play at once.
func (g *Game) SeatScores() game.Scores {
	if g.Seats() == 1 {
		return game.Scores{}
	}
	return game.PairScores([2]int{g.Players[0].Score, g.Players[1].Score})
}

// anyCannon reports whether something holds for the cannon of any seat.
func (g *Game) anyCannon(holds func(CannonState) bool) bool {
	return holds(g.Cannon) || g.Seats() > 1 && holds(g.Partner.Cannon)
}

// hasACannon reports whether any cannon is in play, or on its way in at the start of a turn.
func (g *Game) hasACannon() bool {
	return g.anyCannon(func(c CannonState) bool { return !c.Replacing })
}

// aimedAt returns the cannon that the next aimed bomb is for. Two take turns at that.
func (g *Game) aimedAt() *CannonState {
	seat := g.Turn.Shots % g.Seats()
	if !g.CannonOf(seat).Alive() {
		seat = g.Seats() - 1 - seat
	}
	return g.CannonOf(seat)
}

// CanBeRepaired reports whether a seat's cannon is a wreck, and has not been repaired in this wave.
func (g *Game) CanBeRepaired(seat int) bool {
	return g.CannonOf(seat).Wrecked && !g.Turn.Repaired[seat]
}

// lieWrecked plays a tick of a wreck.
func (g *Game) lieWrecked(seat int) {
	wreck := g.CannonOf(seat)
	helper := g.CannonOf(1 - seat)
	isNear := max(helper.X-wreck.X, wreck.X-helper.X) <= RepairReach
	if g.CanBeRepaired(seat) && helper.Alive() && isNear {
		wreck.Repair++
	}
	if wreck.Repair >= RepairTicks {
		g.Turn.Repaired[seat] = true
		g.PlayerIn(seat).Lives++
	}
	// The extra life, for a shot that was still in the air, brings it back too.
	if g.PlayerIn(seat).Lives > 0 {
		g.enter(seat, wreck.X)
		g.emit(CannonRepaired, Cannon, wreck.Place())
	}
}

// afterDeathTogether is afterDeath for one of two cannons.
func (g *Game) afterDeathTogether(seat int) {
	g.settlePrize()
	switch {
	case g.Players[0].Lives+g.Players[1].Lives == 0:
		g.endGame()
	case g.Player().Rack.Landed && g.PlayerIn(seat).Lives > 0:
		// Only endless lives outlast a landing. The wave starts again.
		g.dealWave(g.Player(), g.Player().Wave)
		g.beginTurn(entryTicks)
	case g.PlayerIn(seat).Lives > 0:
		g.CannonOf(seat).Away = entryTicks
	default:
		g.CannonOf(seat).Wrecked = true
	}
}
