package bot

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// What hitting a thing is worth, by the rules of thumb that a player soon learns.
const (
	pigWorth, palaceWorth = 10, 100
	// A trigger is a rope, a balloon, a weight, a seesaw, a wheel or a bridge, with a pig not far off.
	triggerWorth, triggerReach = 7, 5
	// A block may hold a pig up, or topple onto one.
	supportWorth, toppleWorth = 3, 1.5
)

// eye judges throws as a player does: it imagines the bird's arc, and not the collapse that follows.
type eye struct {
	game *rules.Game
	// worths has what each body of the cast is worth hitting, and ropeWorths the same for each tie.
	worths, ropeWorths []float64
	// targets are the pigs and the weak points.
	pigs, targets []physics.Vec
	// met and cut mark the bodies and the ropes that an imagined bird has been through.
	met, cut []bool
}

// look takes in how a game stands.
func (e *eye) look(g *rules.Game) {
	stage := g.Stage()
	*e = eye{
		game: g, worths: e.worths[:0], ropeWorths: e.ropeWorths[:0], pigs: e.pigs[:0], targets: e.targets[:0],
		met: e.met[:0], cut: e.cut[:0],
	}
	for i := range stage.Pieces {
		if isStandingPig(g, i) {
			e.pigs = append(e.pigs, g.World.Motion(rigid.Body(i)).Pos)
		}
	}
	if stage.IsLanding() {
		// Whatever is on the terrace is in the way, as a pig's cover is.
		e.pigs = append(e.pigs[:0], stage.Terrace.Center())
	}
	// A pig is aimed at twice as often as a weak point.
	e.targets = append(append(e.targets, e.pigs...), e.pigs...)
	for i, piece := range stage.Cast {
		place := g.World.Motion(rigid.Body(i)).Pos
		worth := 0.0
		if !g.World.Removed(rigid.Body(i)) {
			worth = e.worthOf(piece, place)
		}
		e.worths = append(e.worths, worth)
		e.met = append(e.met, false)
		if worth >= supportWorth && piece.Role != level.Pig || piece.Kind == level.Trampoline {
			e.targets = append(e.targets, place)
		}
	}
	e.lookAtRopes()
	if len(e.targets) == 0 {
		e.targets = append(e.targets, stage.Built.Center())
	}
}

func (e *eye) lookAtRopes() {
	for _, tie := range e.game.Stage().Ties {
		from, to := e.game.World.Ends(tie.ID)
		middle := from.Lerp(to, 0.5)
		worth := 0.0
		if tie.Kind == level.Rope && !e.game.World.Broken(tie.ID) {
			worth = e.worthOfTrigger(middle)
			e.targets = append(e.targets, middle)
		}
		e.ropeWorths = append(e.ropeWorths, worth)
		e.cut = append(e.cut, false)
	}
}

func (e *eye) worthOf(piece level.Piece, place physics.Vec) (worth float64) {
	switch {
	case piece.Role == level.Pig || piece.Role == level.King:
		return pigWorth
	case piece.Role == level.Explosive:
		worth = triggerWorth
		for _, pig := range e.pigs {
			if pig.Sub(place).Len() < rules.BlastRadius {
				worth += pigWorth
			}
		}
		return worth
	case piece.Kind == level.Windmill:
		return 0
	case piece.Role == level.Toy || piece.Kind == level.Slat || piece.Role == level.Block && piece.Round:
		return e.worthOfTrigger(place)
	case piece.Role == level.Block:
		return e.worthOfBlock(place)
	}
	return 0
}

// worthOfTrigger counts a trigger only above a pig or level with it. One that has fallen is spent.
func (e *eye) worthOfTrigger(place physics.Vec) float64 {
	for _, pig := range e.pigs {
		if math.Abs(pig.X-place.X) < triggerReach && place.Y < pig.Y+1 {
			return triggerWorth
		}
	}
	return 1
}

func (e *eye) worthOfBlock(place physics.Vec) (worth float64) {
	for _, pig := range e.pigs {
		way := pig.Sub(place)
		switch {
		case math.Abs(way.X) < 1.2 && way.Y < 0:
			worth += supportWorth
		case way.X > -1 && way.X < 1.5+way.Y:
			worth += toppleWorth
		default:
			worth += 0.5 / (1 + way.Len())
		}
	}
	return worth
}

// bestOf thinks of some throws, and returns the one that looks best. It favours one that would still
// be good if the hand slipped a little.
func (e *eye) bestOf(count int, rand *game.Rand) (best throw) {
	const slipDegrees = 2
	most := -1.0
	for range count {
		t := e.idea(rand)
		worth := e.imagine(t) + e.imagine(t.turned(slipDegrees)) + e.imagine(t.turned(-slipDegrees))
		// No two people see a level quite alike.
		worth = float64(worth * rand.Between(0.7, 1))
		if worth > most {
			best = t
			most = worth
		}
	}
	return best
}

// idea aims at a place near a target, on a flat arc or a high one.
func (e *eye) idea(rand *game.Rand) throw {
	way := e.targets[rand.Intn(len(e.targets))].Sub(e.game.Stage().Rest)
	spread := rand.Between(0, 1.5)
	half := float64(spread / 2)
	way = way.Add(physics.V(rand.Between(-spread, half), rand.Between(-spread, half)))
	t := throw{abilityAt: math.Inf(1)}
	switch e.game.Bird() {
	case level.White:
		t.abilityAt = math.Abs(way.X)
		way.Y -= rand.Between(1, 5)
	case level.Yellow:
		t.abilityAt = math.Abs(way.X) - rand.Between(0.5, 7)
		// After a dash the bird drops less, so it is thrown short.
		way.X = float64(way.X * rand.Between(0.7, 1))
	case level.Blue:
		t.abilityAt = math.Abs(way.X) - rand.Between(1.5, 5)
	}
	t.velocity = launch(way, min(rand.Between(7.5, 14), rules.TopSpeed), rand.Intn(5) < 2)
	return t
}
