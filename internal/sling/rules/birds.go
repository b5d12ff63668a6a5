package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// DashSpeed is what the yellow bird gains, in metres a second.
	DashSpeed = 8
	// ShardDegrees is how far apart the blue bird's shards fly.
	ShardDegrees = 10
	shards       = 3
	// The white bird's egg drops at eggSpeed, and she rises at hopSpeed.
	eggSpeed, hopSpeed = 6, 8
	// arrivalPoints is what landing in the palace earns.
	arrivalPoints = 20000
	// FuseTicks is how long after landing the black bird goes off by himself.
	FuseTicks = 3 * Hz / 2
)

func hasAbility(bird *level.Kind) bool { return bird != level.Red }

// Knack returns how many times the usual damage a bird does to a stuff.
func Knack(bird *level.Kind, stuff string) float64 {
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
		g.World.Throw(body, motion.Vel.WithLen(motion.Vel.Len()+DashSpeed), 0)
		g.emit(g.eventOf(BirdDashed, body))
	case level.Black:
		g.land()
		g.explode(body)
	case level.Blue:
		for i, side := range [...]float64{-1, 1} {
			shard := motion
			shard.Vel = rigid.Turn(motion.Vel, aimAt(side*ShardDegrees))
			shard.Pos = motion.Pos.Add(rigid.Turn(motion.Vel, aimAt(side*90)).WithLen(g.Stage().SizeOf(level.Blue).X))
			g.bringOn(body+rigid.Body(i+1), shard)
		}
		g.emit(g.eventOf(BirdSplit, body))
	case level.White:
		below := physics.V(0, float64((g.Stage().SizeOf(level.White).Y+level.LaidEgg.Extent.Y)/2))
		g.bringOn(g.Stage().bodyOf(level.LaidEgg),
			rigid.Motion{Pos: motion.Pos.Add(below), Vel: physics.V(0, eggSpeed)})
		g.World.Throw(body, physics.V(motion.Vel.X, -hopSpeed), 0)
		g.emit(g.eventOf(EggLaid, body))
	}
}

// followBirds has those in the field cut the ropes that they pass, and notes one that reaches the palace.
func (g *Game) followBirds() {
	stage := g.Stage()
	for i := len(stage.Pieces); i < len(stage.Cast); i++ {
		body := rigid.Body(i)
		if stage.Cast[i].Role != level.Bird || g.World.Removed(body) {
			continue
		}
		place := g.World.Motion(body).Pos
		g.cutRopes(place, stage.Cast[i].Size.X/2)
		if stage.IsLanding() && !g.Arrived && g.Turn.Landed > 0 && stage.Terrace.Contains(place) {
			g.Arrived = true
			g.Score += arrivalPoints
			g.emit(game.Event{Kind: PalaceReached, Pos: place, Points: arrivalPoints})
		}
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
