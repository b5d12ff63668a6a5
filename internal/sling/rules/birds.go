package rules

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// dashSpeed is what the yellow bird gains, in metres a second.
	dashSpeed = 8
	// The blue bird splits into shards that fly shardDegrees apart.
	shards, shardDegrees = 3, 10
	// The white bird's egg drops at eggSpeed, and she rises at hopSpeed.
	eggSpeed, hopSpeed = 6, 8
	// FuseTicks is how long after landing the black bird goes off by himself.
	FuseTicks = 3 * Hz / 2
)

func hasAbility(bird *level.Kind) bool { return bird != level.Red }

// knack returns how many times the usual damage a bird does to a stuff.
func knack(bird *level.Kind, stuff string) float64 {
	switch {
	case bird == level.Yellow && stuff == "wood", bird == level.Black && stuff == "stone",
		bird == level.Blue && stuff == "ice":
		return 2
	case bird == level.Blue && stuff == "wood":
		return 0.25
	case bird == level.Blue && stuff == "stone":
		return 0
	}
	return 1
}

func (g *Game) fuseBurning() bool { return g.Turn.Ready && g.Turn.Landed > 0 }

// land notes the bird's first touch. Only the black one keeps his ability after it.
func (g *Game) land() {
	if g.Turn.Landed == 0 {
		g.Turn.Landed = 1
		g.Turn.Ready = g.Turn.Ready && g.Bird() == level.Black
	}
}

func (g *Game) useAbility() {
	body := rigid.Body(g.Turn.Bird)
	motion := g.World.Motion(body)
	g.Turn.Ready = false
	switch g.Bird() {
	case level.Yellow:
		g.World.Throw(body, motion.Vel.WithLen(motion.Vel.Len()+dashSpeed), 0)
		g.emit(g.eventOf(BirdDashed, body))
	case level.Black:
		g.land()
		g.explode(body)
	case level.Blue:
		for i, side := range [...]float64{-1, 1} {
			shard := motion
			shard.Vel = rigid.Turn(motion.Vel, aimAt(side*shardDegrees))
			shard.Pos = motion.Pos.Add(rigid.Turn(motion.Vel, aimAt(side*90)).WithLen(level.Blue.Extent.X))
			g.bringOn(body+rigid.Body(i+1), shard)
		}
		g.emit(g.eventOf(BirdSplit, body))
	case level.White:
		below := physics.V(0, float64((level.White.Extent.Y+level.LaidEgg.Extent.Y)/2))
		g.bringOn(g.Stage().bodyOf(level.LaidEgg),
			rigid.Motion{Pos: motion.Pos.Add(below), Vel: physics.V(0, eggSpeed)})
		g.World.Throw(body, physics.V(motion.Vel.X, -hopSpeed), 0)
		g.emit(g.eventOf(EggLaid, body))
	}
}

// bringOn puts one of the cast into the world, as a new object.
func (g *Game) bringOn(body rigid.Body, motion rigid.Motion) {
	g.Things[body].ID = g.newID()
	g.World.Return(body, motion)
}

// abilityIsDue is the auto-fire assist: the white bird lays over a pig, and the yellow and blue
// ones act when something is close ahead. The black one has his fuse.
func (g *Game) abilityIsDue() bool {
	bird := g.World.Motion(rigid.Body(g.Turn.Bird))
	ahead := bird.Pos.Add(bird.Vel.WithLen(3))
	for body, piece := range g.Stage().Pieces {
		if g.World.Removed(rigid.Body(body)) || piece.Role == level.Platform || g.Bird() == level.Black {
			continue
		}
		place := g.World.Motion(rigid.Body(body)).Pos
		if g.Bird() == level.White && piece.Role == level.Pig && math.Abs(place.X-bird.Pos.X) < 0.2 ||
			g.Bird() != level.White && place.Sub(ahead).Len() < 1 {
			return true
		}
	}
	return false
}
