package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// planner looks for the best throw, by playing throws out.
type planner struct {
	// base is the game as it will be when the bird is let go, and trial is scratch space.
	base, trial *rules.Game
	eye         eye
	// rand does not come from the game's seed: a stage that the bot wins, it wins with any.
	rand  game.Rand
	best  throw
	worth int
	// pigsLeft is how many the best throw leaves.
	pigsLeft int
	// work counts each body once for each tick that has been played out.
	work int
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
	p.pigsLeft = p.base.PigsLeft()
	p.eye.look(p.base)
}

// think uses one tick, which is a share of the way through the time for thinking. It tries new ideas at
// first, and then small changes to the best.
func (p *planner) think(share float64) {
	const searchWork = 500_000
	if share < 2.0/3 {
		p.weigh(p.eye.bestOf(1+p.rand.Intn(4), &p.rand))
	} else {
		p.weigh(p.near(p.best))
	}
	// The eye sees no rebound. Where its ideas lead nowhere, many throws of any kind are tried.
	for p.work = 0; share > 0.5 && p.stuck() && p.work < searchWork; {
		p.climb(p.anyThrow())
		p.climb(p.eye.idea(&p.rand))
		p.weigh(p.near(p.best))
	}
}

// climb tries some small changes to a throw, and goes on from each that is better.
func (p *planner) climb(t throw) {
	const steps = 8
	worth := p.weigh(t)
	for range steps {
		changed := p.near(t)
		changedWorth := p.weigh(changed)
		if changedWorth > worth {
			t = changed
			worth = changedWorth
		}
	}
}

// stuck reports whether the best throw pops no pig in a siege, or leaves one when no bird is to follow.
func (p *planner) stuck() bool {
	stage := p.base.Stage()
	if stage.IsDuel() || stage.IsLanding() || p.pigsLeft == 0 {
		return false
	}
	return p.pigsLeft == p.base.PigsLeft() || p.base.BirdsLeft() == 1
}

func (p *planner) anyThrow() throw {
	flat := throw{physics.V(p.rand.Between(0.4, 1)*rules.TopSpeed, 0), p.rand.Between(1, 25)}
	return flat.turned(p.rand.Between(-20, 88))
}

// near returns a throw, changed by a little or by very little.
func (p *planner) near(t throw) throw {
	size := [...]float64{0.4, 0.15, 0.04}[p.rand.Intn(3)]
	t.velocity = t.velocity.Add(physics.V(p.rand.Between(-size, size), p.rand.Between(-size, size)))
	t.abilityAt += float64(2 * p.rand.Between(-size, size))
	return t
}

// weigh plays a throw out, keeps it if it is the best so far, and returns its worth. Among throws that do no
// harm, the one that comes nearest a pig is the best, as a small change may mend it.
func (p *planner) weigh(t throw) int {
	const pigWorth, lifeWorth, metreWorth, aftermathTicks = 10000, 1000, 400, 5 * rules.Hz
	g := p.trial
	rest := p.base.Stage().Rest
	g.CopyFrom(p.base)
	g.Step(pointAt(rest, true))
	g.Step(pointAt(t.pouch(rest), false))
	nearest := 100.0
	for g.Phase == rules.Flying && g.Turn.Landed < aftermathTicks {
		g.Step(game.Input{Fire: t.wantsAbility(g)})
		nearest = min(nearest, distanceToPigs(g))
	}
	p.work += (g.Tick - p.base.Tick + 1) * len(g.Things)
	worth := g.Score - int(metreWorth*nearest)
	if !g.Arrived {
		worth -= pigWorth*g.PigsLeft() + int(lifeWorth*lifeOfPigs(g))
	}
	if worth > p.worth {
		p.best = t
		p.worth = worth
		p.pigsLeft = g.PigsLeft()
	}
	return worth
}

// distanceToPigs returns how far the bird is from the nearest pig, the king among them.
func distanceToPigs(g *rules.Game) float64 {
	nearest := math.Inf(1)
	bird := g.World.Motion(rigid.Body(g.Turn.Bird)).Pos
	for i := range g.Stage().Pieces {
		if isStandingPig(g, i) {
			nearest = min(nearest, g.World.Motion(rigid.Body(i)).Pos.Sub(bird).Len())
		}
	}
	return nearest
}

func lifeOfPigs(g *rules.Game) (life float64) {
	for i := range g.Stage().Pieces {
		if isStandingPig(g, i) {
			life += g.Things[i].Life
		}
	}
	return life
}

func isStandingPig(g *rules.Game, body int) bool {
	role := g.Stage().Pieces[body].Role
	return (role == level.Pig || role == level.King) && !g.World.Removed(rigid.Body(body))
}
