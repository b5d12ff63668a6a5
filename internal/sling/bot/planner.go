package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// throw is one way to use a bird.
type throw struct {
	velocity physics.Vec
	// abilityAt is how far from the slingshot the bird's ability is used, in metres.
	abilityAt float64
}

func (t throw) pouch(rest physics.Vec) physics.Vec {
	return rest.Sub(t.velocity.Scale(rules.FullPull / rules.TopSpeed))
}

func (t throw) wantsAbility(g *rules.Game) bool {
	bird, airborne := g.Airborne()
	return airborne && g.Turn.Ready && math.Abs(bird.Pos.X-g.Stage().Rest.X) >= t.abilityAt
}

// planner looks for the best throw.
type planner struct {
	// base is the game as it will be when the bird is let go, and trial is scratch space.
	base, trial *rules.Game
	targets     []physics.Vec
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
	p.targets = p.targets[:0]
	p.rand = game.Rand(g.Turn.Thrown)
	p.best = throw{physics.V(7, -7), math.Inf(1)}
	p.worth = math.MinInt
	for i, piece := range p.base.Stage().Pieces {
		body := rigid.Body(i)
		if !p.base.World.Removed(body) && piece.Life > 0 && piece.Role != level.Block {
			p.targets = append(p.targets, p.base.World.Motion(body).Pos)
		}
	}
	if len(p.targets) == 0 {
		p.targets = append(p.targets, g.Stage().Built.Center())
	}
}

// weighOne tries a new idea or, later on, a small change to the best one.
func (p *planner) weighOne(newIdea bool) {
	t := p.best
	if newIdea {
		t = p.idea()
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

// idea aims at a place near a target, on a flat arc or a high one.
func (p *planner) idea() throw {
	way := p.targets[p.rand.Intn(len(p.targets))].Sub(p.base.Stage().Rest)
	spread := p.rand.Between(0, 2)
	half := float64(spread / 2)
	way = way.Add(physics.V(p.rand.Between(-spread, half), p.rand.Between(-spread, half)))
	t := throw{abilityAt: math.Inf(1)}
	switch p.base.Bird() {
	case level.White:
		t.abilityAt = math.Abs(way.X)
		way.Y -= p.rand.Between(1, 5)
	case level.Yellow, level.Blue:
		t.abilityAt = math.Abs(way.X) - p.rand.Between(0.5, 7)
		// After a dash the bird drops less, so it is thrown short.
		way.X = float64(way.X * p.rand.Between(0.7, 1))
	}
	t.velocity = launch(way, min(p.rand.Between(8, 14), rules.TopSpeed), p.rand.Intn(3) == 0)
	return t
}

// launch returns the velocity that reaches a place at a speed or, if none does, the one that comes nearest.
func launch(way physics.Vec, speed float64, high bool) physics.Vec {
	square := float64(speed * speed)
	slack := float64(square*square) -
		float64(rules.Gravity*(float64(rules.Gravity*way.X*way.X)-float64(2*way.Y*square)))
	root := math.Sqrt(max(slack, 0))
	if !high {
		root = -root
	}
	if slack < 0 {
		speed = rules.TopSpeed
	}
	return physics.V(float64(rules.Gravity*way.X), -(square + root)).WithLen(speed)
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
