package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
)

// pilot flies the eagle. A few times a second it tries a grid of places to head for.
type pilot struct {
	goal   physics.Vec
	trial  flight.State
	events []game.Event
}

func (p *pilot) input(g *rules.Game) game.Input {
	const thinkEvery, lookAhead, columns, rows = 10, 70, 3, 9
	if g.Flight.Ticks%thinkEvery == 0 {
		best := math.Inf(-1)
		for i := range columns * rows {
			goal := physics.V(float64(7+3*(i%columns)), 1.2+float64(1.2*float64(i/columns)))
			worth := p.try(g, goal, lookAhead) - goal.Sub(g.Flight.Pos).Len()
			if worth > best {
				p.goal = goal
				best = worth
			}
		}
	}
	// With no way out, it rolls at the last moment.
	return pointAt(p.goal, p.try(g, p.goal, 3) < 0)
}

// try returns what heading for a place for some ticks is worth.
func (p *pilot) try(g *rules.Game, goal physics.Vec, ticks int) float64 {
	const hitWorth = -100_000
	p.trial.CopyFrom(&g.Flight)
	for tick := range ticks {
		hearts := p.trial.Hearts
		p.events = p.trial.Step(&g.Stage().Level, pointAt(goal, false), false, p.events[:0])
		if p.trial.Hearts < hearts {
			return float64(hitWorth + 100*tick)
		}
	}
	return float64(p.trial.Points - g.Flight.Points)
}
