package rules

import (
	"slices"

	"breakout/internal/game"
)

// Snapshot returns the whole state as JSON.
func (g *Game) Snapshot() []byte { return game.EncodeState(&g.State) }

// Restore goes back to a snapshot. One with impossible values is refused, and changes nothing.
func (g *Game) Restore(snapshot []byte) error {
	state, err := game.DecodeState(snapshot, upgrades, g.impossiblePart)
	if err == nil {
		g.adopt(&state)
	}
	return err
}

// CopyFrom takes on the state of another game of Bricks on the same level set.
func (g *Game) CopyFrom(other game.Game) {
	from := other.(*Game)
	g.Start = from.Start
	g.Mode = from.Mode
	g.route = from.route
	g.layout = from.layout
	g.laidOut = from.laidOut
	g.adopt(&from.State)
}

// adopt copies a state into the room that the game has.
func (g *Game) adopt(state *State) {
	own := g.State
	s := *state
	s.Bricks = into(own.Bricks, s.Bricks)
	s.Balls = into(own.Balls, s.Balls)
	s.Drops = into(own.Drops, s.Drops)
	s.Timers = into(own.Timers, s.Timers)
	s.Fuses = into(own.Fuses, s.Fuses)
	s.Shots = into(own.Shots, s.Shots)
	s.Coins = into(own.Coins, s.Coins)
	s.Bolts = into(own.Bolts, s.Bolts)
	s.Waiting = slices.Grow(own.Waiting[:0], len(state.Waiting))[:len(state.Waiting)]
	for i, waiting := range state.Waiting {
		waiting.Bricks = into(s.Waiting[i].Bricks, waiting.Bricks)
		s.Waiting[i] = waiting
	}
	g.State = s
	g.events = g.events[:0]
	g.indexBricks()
	g.addUpStats()
	g.addUpPerks()
}

func into[T any](room, from []T) []T { return append(room[:0], from...) }
