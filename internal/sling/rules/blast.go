package rules

import (
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// BlastRadius is in metres.
	BlastRadius = 2
	// At a distance d, a blast does blastDamage/d and gives an impulse of blastImpulse/d, but no more
	// speed than blastSpeed.
	blastDamage, blastImpulse, blastSpeed = 5, 3, 8
)

// explode removes a body, and hurts and flings all round it but the birds.
func (g *Game) explode(source rigid.Body) {
	center := g.World.Motion(source).Pos
	g.remove(Exploded, source)
	g.Disturbed = true
	g.Ripple = g.Stage().Edition.RippleTicks
	g.cutRopes(center, BlastRadius/2)
	for i, piece := range g.Stage().Pieces {
		body := rigid.Body(i)
		motion := g.World.Motion(rigid.Body(i))
		away := motion.Pos.Sub(center)
		if g.World.Removed(body) || !piece.Loose() || away.Len() > BlastRadius {
			continue
		}
		distance := max(away.Len(), 0.4)
		if piece.Role == level.King {
			g.hurtKing(TopSpeed, center)
			continue
		}
		if piece.Kind == level.GoldenEgg {
			g.findEgg(body)
			continue
		}
		g.Score += g.hurt(body, blastDamage/distance)
		push := away.WithLen(min(blastImpulse/distance*g.World.InverseMass(body), blastSpeed))
		g.World.Throw(body, motion.Vel.Add(push), motion.Spin+push.X)
	}
}
