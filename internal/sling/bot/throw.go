package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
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

// turned returns the throw with its aim raised by some degrees.
func (t throw) turned(degrees float64) throw {
	t.velocity = rigid.Turn(t.velocity, rigid.Direction(-rigid.Radians(degrees)))
	return t
}

// pullTicks is how long the bot takes from the first touch of the bird to letting it go.
const pullTicks = 19

// pull returns the input of the pointer, some ticks into the pull for this throw.
func (t throw) pull(rest physics.Vec, ticks int) game.Input {
	drawn := min(float64(ticks)/10, 1)
	return pointAt(rest.Lerp(t.pouch(rest), drawn), ticks < pullTicks)
}
