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
	// flaws are zero for the perfect bot. late is how many seconds behind it now sees the aircraft.
	flaws
	rand   game.Rand
	late   float64
	goal   physics.Vec
	trial  flight.State
	events []game.Event
}

func (p *pilot) input(g *rules.Game) game.Input {
	const lookAhead, columns, rows = 70, 3, 9
	// A player changes their mind less often than the perfect bot, and strays by this much for each degree.
	const strayMetres = 0.15
	thinkEvery := 10 + int(p.seconds*100)
	if g.Flight.Ticks%thinkEvery == 0 {
		p.late = float64(p.seconds * (2 + p.rand.Normal()))
		best := math.Inf(-1)
		for i := range columns * rows {
			goal := physics.V(float64(7+3*(i%columns)), 1.2+float64(1.2*float64(i/columns)))
			worth := p.try(g, goal, lookAhead) - goal.Sub(g.Flight.Pos).Len()
			if worth > best {
				p.goal = goal
				best = worth
			}
		}
		p.goal.Y += float64(strayMetres * p.degrees * p.rand.Normal())
	}
	// With no way out, it rolls at the last moment.
	return pointAt(p.goal, p.try(g, p.goal, 3) < 0)
}

// try returns what heading for a place for some ticks is worth.
func (p *pilot) try(g *rules.Game, goal physics.Vec, ticks int) float64 {
	const hitWorth = -100_000
	stage := g.Stage()
	p.trial.CopyFrom(&g.Flight)
	for i, craft := range p.trial.Crafts {
		p.trial.Crafts[i].Pos = craft.Pos.Sub(craft.Vel.Scale(p.late))
	}
	for tick := range ticks {
		hearts := p.trial.Hearts
		p.events = p.trial.Step(&stage.Level, stage.Edition.Flight, pointAt(goal, false), false, p.events[:0])
		if p.trial.Hearts < hearts {
			return float64(hitWorth + 100*tick)
		}
	}
	return float64(p.trial.Points - g.Flight.Points)
}
