package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
)

// planner looks for the best throw.
type planner struct {
	// base is the game as it will be when the bird is let go, and trial is scratch space.
	base, trial *rules.Game
	eye         eye
	// rand does not come from the game's seed: a stage that the bot wins, it wins with any.
	rand  game.Rand
	best  throw
	worth int
}

// begin starts on a throw that will be made after some ticks.
func (p *planner) begin(g *rules.Game, ticks int) {
	p.base.CopyFrom(g)
	for range ticks {
		p.base.Step(game.Input{})
	}
	p.rand = game.Rand(g.Turn.Thrown)
	p.best = throw{physics.V(7, -7), math.Inf(1)}
	p.worth = math.MinInt
	p.eye.look(p.base)
}

// weighOne tries a new idea or, later on, a small change to the best one.
func (p *planner) weighOne(newIdea bool) {
	t := p.best
	if newIdea {
		t = p.eye.bestOf(1+p.rand.Intn(4), &p.rand)
	} else {
		t.velocity = t.velocity.Add(physics.V(p.rand.Between(-0.3, 0.3), p.rand.Between(-0.3, 0.3)))
		t.abilityAt += p.rand.Between(-0.5, 0.5)
	}
	worth := p.try(t)
	if worth > p.worth {
		p.best = t
		p.worth = worth
	}
}

// try plays a throw out, and returns what it is worth.
func (p *planner) try(t throw) int {
	const pigWorth, aftermathTicks = 10000, 4 * rules.Hz
	g := p.trial
	rest := p.base.Stage().Rest
	g.CopyFrom(p.base)
	g.Step(pointAt(rest, true))
	g.Step(pointAt(t.pouch(rest), false))
	for g.Phase == rules.Flying && g.Turn.Landed < aftermathTicks {
		g.Step(game.Input{Fire: t.wantsAbility(g)})
	}
	return g.Score - pigWorth*g.PigsLeft()
}
