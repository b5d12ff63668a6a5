package rules

import (
	"breakout/internal/game"
)

// soar plays a tick of the eagle's stage, whose own rules are in package flight.
func (g *Game) soar(in game.Input, pressed bool) {
	g.Flight.LastID = g.LastID
	g.events = g.Flight.Step(&g.Stage().Level, g.Stage().Edition.Flight, in, pressed, g.events)
	g.Score = g.Banked + g.Flight.Points
	g.LastID = g.Flight.LastID
	if g.Flight.Hearts == 0 {
		g.fail()
	} else if g.Flight.Share(&g.Stage().Level) == 1 {
		g.win(heartBonus * g.Flight.Hearts)
	}
}
