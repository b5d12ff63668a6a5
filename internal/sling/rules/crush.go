package rules

import (
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// A pig bears leastBearable newtons, and bearablePerLife more for each unit of its kind's life. So a
	// stone beam crushes any pig without a helmet, and a wooden one none.
	leastBearable, bearablePerLife = 2, 0.75
	// Each newton more takes crushRate of its life in a second, from slowestCrush to fastestCrush in all.
	crushRate, slowestCrush, fastestCrush = 2, 3, 12
)

// crushPigs hurts those that are pressed harder than they can bear.
func (g *Game) crushPigs() {
	stage := g.Stage()
	if !stage.Edition.Crushes {
		return
	}
	for i, piece := range stage.Pieces {
		body := rigid.Body(i)
		thing := &g.Things[i]
		if piece.Role != level.Pig || g.World.Removed(body) {
			continue
		}
		squeeze := g.World.Squeeze(body)
		if !g.Disturbed {
			// What a pig was built to carry does it no harm.
			thing.Burden = squeeze
			continue
		}
		excess := squeeze - thing.Burden - leastBearable - float64(bearablePerLife*piece.Life)
		if excess > 0 && !thing.Squeezed {
			g.emit(g.eventOf(PigSqueezed, body))
		}
		thing.Squeezed = excess > 0
		if thing.Squeezed {
			rate := min(max(float64(crushRate*excess), slowestCrush), fastestCrush)
			g.Score += g.hurt(body, float64(rate*tickSeconds))
		}
	}
}
