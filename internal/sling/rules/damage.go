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
	g.reportBrokenWelds()
	g.crushPigs()
	g.Ripple = max(g.Ripple-1, 0)
	for i, piece := range stage.Cast {
		body := rigid.Body(i)
		if g.World.Removed(body) || piece.Role == level.Platform {
			continue
		}
		x := g.World.Motion(body).Pos.X
		spent := piece.Life > 0 && g.Things[i].Life <= 0
		waitsItsTurn := piece.Role == level.Explosive && g.Ripple > 0
		if x < 0 || x > stage.Field.X || spent && !waitsItsTurn {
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
	case other == level.Trampoline:
		g.knock(Bounced, by, impact, 0)
	case kind.Role == level.Bird && other == level.GoldenEgg:
		g.flyOn(body, 1)
	case kind == level.GoldenEgg && thrown:
		g.findEgg(body)
	case kind.Role == level.Toy && kind.Life == 0:
		g.knock(ToyHit, body, impact, 0)
	case kind.Role == level.Bird:
		g.land()
		g.knock(BirdHit, body, impact, 0)
	case kind.Role == level.Egg && other.Role != level.Bird:
		g.explode(body)
	case kind.Role == level.King && thrown:
		g.hurtKing(impact.Speed, impact.Point)
	case kind.Role == level.Shield && thrown:
		g.Turn.Spent = g.Stage().Edition.WaryKing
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
	speed := impact.Speed - harmlessSpeed
	if other.Role != level.Bird && other != level.Weight {
		// So what only falls stays, as rubble.
		speed = max(speed-g.Stage().Edition.Sturdiness[kind.Stuff], 0)
	}
	damage := float64(speed * weight * Knack(other, kind.Stuff))
	knock := BlockHit
	if kind.Role == level.Pig {
		knock = PigHit
	}
	g.knock(knock, body, impact, g.hurt(body, damage))
	if other.Role == level.Bird && life > 0 && damage >= life {
		g.flyOn(by, physics.Clamp(math.Sqrt(1-life/damage), 0.35, 0.85))
	}
}

// flyOn gives a bird back a share of its speed. The physics has stopped it as if the thing that it
// broke had held.
func (g *Game) flyOn(bird rigid.Body, share float64) {
	shard := int(bird) - g.Turn.Bird
	if shard >= 0 && shard < shards {
		g.velocities[shard] = g.velocities[shard].Scale(share)
		g.World.Throw(bird, g.velocities[shard], g.World.Motion(bird).Spin)
	}
}

func (g *Game) findEgg(egg rigid.Body) {
	event := g.eventOf(GoldenEggFound, egg)
	event.Subject = g.Stage().EggID
	event.Stars = 1
	event.Points = level.GoldenEgg.Points
	g.Score += event.Points
	g.emit(event)
	g.World.Remove(egg)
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
	case level.Treasure:
		g.World.Remove(body)
		return
	case level.Toy:
		what = ToyBroken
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
