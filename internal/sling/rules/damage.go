package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// harmlessSpeed is taken off the speed of every impact, in metres a second.
	harmlessSpeed = 1
	// heaviestBlow is the most that the other body's weight multiplies the damage by.
	heaviestBlow = 1.25
	// damagePoints is what each unit of life that is taken earns.
	damagePoints = 50
	// blastRadius is in metres. At a distance d, a blast does blastDamage/d and gives an impulse
	// of blastImpulse/d, but no more speed than blastSpeed.
	blastRadius                           = 2
	blastDamage, blastImpulse, blastSpeed = 5, 3, 8
)

// moveBodies lets the physics play a tick, and acts on what collided in it.
func (g *Game) moveBodies() {
	stage := g.Stage()
	bird := rigid.Body(g.Turn.Bird)
	if g.Turn.Ready && g.Turn.Landed >= FuseTicks {
		g.useAbility()
	}
	for i := range g.velocities {
		g.velocities[i] = g.World.Motion(bird + rigid.Body(i)).Vel
	}
	g.World.Step(tickSeconds)
	for _, impact := range g.World.Impacts {
		g.strike(impact.A, impact.B, impact)
		g.strike(impact.B, impact.A, impact)
	}
	for i, piece := range stage.Cast {
		body := rigid.Body(i)
		if g.World.Removed(body) || piece.Role == level.Platform {
			continue
		}
		x := g.World.Motion(body).Pos.X
		if x < 0 || x > stage.Field.X || piece.Life > 0 && g.Things[i].Life <= 0 {
			g.destroy(body)
		}
	}
}

// strike acts on one of the two bodies of an impact.
func (g *Game) strike(body, by rigid.Body, impact rigid.Impact) {
	kind := g.Stage().kindOf(body)
	other := g.Stage().kindOf(by)
	thrown := other.Role == level.Bird || other.Role == level.Egg
	g.Disturbed = g.Disturbed || thrown && kind.Role != level.Platform
	switch {
	case g.World.Removed(body) || kind.Role == level.Bird && other.Role == level.Bird:
	case kind.Role == level.Bird:
		g.land()
		g.knock(BirdHit, body, impact, 0)
	case kind.Role == level.Egg && other.Role != level.Bird:
		g.explode(body)
	case kind.Role == level.King && thrown:
		g.hurtKing(impact.Speed, impact.Point)
	case kind.Role == level.Shield && thrown:
		g.knock(ShieldHit, body, impact, 0)
	case kind.Life > 0 && kind.Role != level.King && g.Disturbed:
		g.wear(body, by, impact)
	}
}

// wear damages a block, a pig or TNT. A light thing does less harm than a heavy one at the same speed.
func (g *Game) wear(body, by rigid.Body, impact rigid.Impact) {
	kind := g.Stage().kindOf(body)
	other := g.Stage().kindOf(by)
	life := g.Things[body].Life
	own := g.World.InverseMass(body)
	weight := min(2*own/(own+g.World.InverseMass(by)), heaviestBlow)
	damage := float64((impact.Speed - harmlessSpeed) * weight * knack(other, kind.Stuff))
	knock := BlockHit
	if kind.Role == level.Pig {
		knock = PigHit
	}
	g.knock(knock, body, impact, g.hurt(body, damage))
	// The physics has stopped the bird as if the thing had held. It keeps the speed it did not need.
	shard := int(by) - g.Turn.Bird
	if other.Role == level.Bird && life > 0 && damage >= life && shard >= 0 && shard < shards {
		g.velocities[shard] = g.velocities[shard].Scale(physics.Clamp(math.Sqrt(1-life/damage), 0.35, 0.85))
		g.World.Throw(by, g.velocities[shard], g.World.Motion(by).Spin)
	}
}

// hurt takes life from a body, and returns the points for that.
func (g *Game) hurt(body rigid.Body, damage float64) int {
	damage = min(damage, g.Things[body].Life)
	g.Things[body].Life -= damage
	return 10 * int(damage*(damagePoints/10))
}

func (g *Game) knock(kind game.EventKind, body rigid.Body, impact rigid.Impact, points int) {
	g.Score += points
	if len(g.events) >= mostKnocks {
		return
	}
	event := g.eventOf(kind, body)
	event.Pos = impact.Point
	event.Force = min(impact.Speed/TopSpeed, 1)
	event.Points = points
	g.emit(event)
}

// destroy takes a body out of the game.
func (g *Game) destroy(body rigid.Body) {
	kind := g.Stage().kindOf(body)
	what := BlockBroken
	switch kind.Role {
	case level.Explosive, level.Egg:
		g.explode(body)
		return
	case level.Pig, level.King:
		what = PigPopped
	case level.Bird:
		what = BirdGone
		g.Turn.Ready = g.Turn.Ready && int(body) != g.Turn.Bird
	default:
	}
	g.remove(what, body)
}

func (g *Game) remove(what game.EventKind, body rigid.Body) {
	event := g.eventOf(what, body)
	points := g.Stage().kindOf(body).Points
	g.Score += points
	event.Points = points
	g.emit(event)
	g.World.Remove(body)
}

// explode removes a body, and hurts and flings all round it but the birds.
func (g *Game) explode(source rigid.Body) {
	center := g.World.Motion(source).Pos
	g.remove(Exploded, source)
	g.Disturbed = true
	for i, piece := range g.Stage().Pieces {
		body := rigid.Body(i)
		motion := g.World.Motion(rigid.Body(i))
		away := motion.Pos.Sub(center)
		if g.World.Removed(body) || piece.Life == 0 || away.Len() > blastRadius {
			continue
		}
		distance := max(away.Len(), 0.4)
		if piece.Role == level.King {
			g.hurtKing(TopSpeed, center)
			continue
		}
		g.Score += g.hurt(body, blastDamage/distance)
		push := away.WithLen(min(blastImpulse/distance*g.World.InverseMass(body), blastSpeed))
		g.World.Throw(body, motion.Vel.Add(push), motion.Spin+push.X)
	}
}
