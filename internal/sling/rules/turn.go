package rules

import (
	"math"
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// A turn ends after stillTicks in which nothing is faster than stillSpeed, or after longestTurn.
	stillSpeed, stillTicks, longestTurn = 0.2, Hz / 2, 8 * Hz
	// A toy that is slower than swaySpeed only sways, and holds nothing up.
	swaySpeed = 0.9
	// A verdict waits for the world to sleep. From patience on it waits only for what falls faster
	// than fallingSpeed, and at longestVerdict for nothing.
	patience, fallingSpeed, longestVerdict = 4 * Hz, 0.5, 15 * Hz
	// settleTicks is when a level has surely settled, so that even a gentle push may hurt.
	settleTicks = 5 * Hz
)

// followTurn moves from phase to phase as things come to rest.
func (g *Game) followTurn(assists game.Assists) {
	moving, falling, awake := g.survey()
	g.StillTicks++
	if moving {
		g.StillTicks = 0
	}
	if g.Turn.Landed > 0 {
		g.Turn.Landed++
	}
	g.Disturbed = g.Disturbed || g.Turn.Thrown > 0 && g.StageTicks >= settleTicks
	stage := g.Stage()
	beaten := g.beaten()
	switch {
	case beaten && g.Phase != Judging:
		if g.Phase == Flying {
			g.emitAt(TurnEnded, stage.Rest)
		}
		g.enter(Judging)
	case stage.IsDuel() && g.Duel.Hearts == 0 && !beaten:
		g.fail()
	case g.Phase == Flying && g.turnIsOver():
		g.endTurn(assists)
	case g.Phase == Judging && g.PhaseTicks >= g.ticksToVerdict() && !g.fuseBurning():
		restless := awake && g.PhaseTicks < patience || falling || moving && !beaten
		if !restless || g.PhaseTicks >= longestVerdict {
			g.judge(beaten)
		}
	}
}

// beaten reports whether the stage's aim has been reached.
func (g *Game) beaten() bool {
	if g.Stage().IsLanding() {
		return g.Arrived
	}
	isFoe := func(p level.Piece) bool { return p.Role == level.Pig || p.Role == level.King }
	return g.PigsLeft() == 0 && slices.ContainsFunc(g.Stage().Pieces, isFoe)
}

// ticksToVerdict returns the least time that judging takes.
func (g *Game) ticksToVerdict() int {
	if g.Stage().IsDuel() {
		return max(Hz, g.Stage().Edition.DefeatTicks)
	}
	return Hz
}

// survey tells whether anything moves, falls, or is not asleep. The king's things and windmills never
// rest, and do not count. A keg that waits to go off, and a pig that is being crushed, count as falling.
func (g *Game) survey() (moving, falling, awake bool) {
	for i, piece := range g.Stage().Cast {
		body := rigid.Body(i)
		if g.Things[i].Squeezed && !g.World.Removed(body) || g.Ripple > 0 {
			return true, true, true
		}
		restless := piece.Role == level.King || piece.Role == level.Shield || piece.Kind == level.Windmill
		if g.World.Asleep(body) || restless {
			continue
		}
		motion := g.World.Motion(body)
		speed := motion.Vel.Len() + float64(math.Abs(motion.Spin)*piece.Size.X/2)
		awake = true
		if piece.Role != level.Toy || speed > swaySpeed {
			moving = moving || speed > stillSpeed
			falling = falling || motion.Vel.Y > fallingSpeed
		}
	}
	return moving, falling, awake
}

func (g *Game) turnIsOver() bool {
	if g.Stage().IsDuel() {
		// The next bird must not be loaded right under a cabbage.
		return !g.Duel.Cabbage.InTheAir() &&
			(g.Turn.Landed > Hz || g.StillTicks >= stillTicks || g.PhaseTicks >= longestTurn)
	}
	return !g.fuseBurning() && (g.StillTicks >= stillTicks || g.PhaseTicks >= longestTurn)
}

func (g *Game) endTurn(assists game.Assists) {
	g.emitAt(TurnEnded, g.Stage().Rest)
	endless := assists&game.EndlessLives != 0 || g.Stage().IsDuel()
	if g.BirdsLeft() == 0 && !endless {
		// The last bird stays, as it may yet roll into something.
		g.enter(Judging)
		return
	}
	g.clearBirds()
	g.loadBird()
}

func (g *Game) judge(beaten bool) {
	g.clearBirds()
	switch {
	case !beaten:
		g.fail()
	case g.Stage().IsDuel():
		g.win(heartBonus*g.Duel.Hearts + throwBonus*max(goodThrows-g.Turn.Thrown, 0))
	default:
		g.win(BirdBonus * g.BirdsLeft())
	}
}

func (g *Game) clearBirds() {
	for i, piece := range g.Stage().Cast {
		body := rigid.Body(i)
		if (piece.Role == level.Bird || piece.Role == level.Egg) && !g.World.Removed(body) {
			g.destroy(body)
		}
	}
}

// loadBird puts the next bird in the slingshot. When they do not run out, they take turns.
func (g *Game) loadBird() {
	stage := g.Stage()
	kind := level.Red
	if len(stage.Birds) > 0 {
		kind = stage.Birds[g.Turn.Thrown%len(stage.Birds)]
	}
	g.enter(Aiming)
	g.Turn = Turn{Thrown: g.Turn.Thrown, Bird: int(stage.bodyOf(kind))}
	g.Things[g.Turn.Bird].ID = g.newID()
	g.emit(game.Event{Kind: BirdLoaded, Pos: stage.Rest, Subject: kind.Name})
}

// Bird returns the kind of the bird that is loaded or flying.
func (g *Game) Bird() *level.Kind { return g.Stage().Cast[g.Turn.Bird].Kind }

// Airborne returns how the thrown bird moves, if it has touched nothing yet.
func (g *Game) Airborne() (motion rigid.Motion, ok bool) {
	body := rigid.Body(g.Turn.Bird)
	if g.Phase == Flying && g.Turn.Landed == 0 && !g.World.Removed(body) {
		return g.World.Motion(body), true
	}
	return rigid.Motion{}, false
}

// Preview fills path with where a bird that is thrown now would be, every few ticks until it
// touches something or there are enough places. It plays that out on a twin.
func (g *Game) Preview(twin *Game, path []physics.Vec, enough int) []physics.Vec {
	const ticksApart = 5
	path = path[:0]
	if g.Phase != Aiming {
		return path
	}
	twin.CopyFrom(g)
	twin.throw()
	for len(path) < enough {
		twin.Step(game.Input{})
		motion, airborne := twin.Airborne()
		if !airborne {
			break
		}
		if twin.PhaseTicks%ticksApart == 0 {
			path = append(path, motion.Pos)
		}
	}
	return path
}
