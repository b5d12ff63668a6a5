package rules

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// The rounds of the duel. The king lobs cabbages from his throne, then from under a balloon, and at
// last closes in behind the shield of a cart.
const (
	OnThrone = 1 + iota
	InBalloon
	InCart
)

// Hearts is how many blows the red bird can take in a round.
const Hearts = 3

const (
	// At the end, each heart earns heartBonus, and each throw fewer than goodThrows earns throwBonus.
	heartBonus, throwBonus, goodThrows = 5000, 2000, 20
	// leastBlow is the least of the king's life that a hit takes.
	leastBlow = 3
	// He cannot be hurt for dazeTicks after a hit, nor for rageTicks at the start of a round.
	dazeTicks, rageTicks = Hz, 2 * Hz
	// cabbageTicks is how long a cabbage flies.
	cabbageTicks = 12 * Hz / 5
	// The cart rams from within ramMetres of the slingshot.
	ramMetres = 4.5
	// A throw is the same as another if their velocities differ by less than this share of TopSpeed.
	sameThrow = 0.04
	// kingSpeed is the fastest that he moves, in metres a second.
	kingSpeed = 7
)

// attackTicks is how long the king lets a loaded bird take aim in each round.
var attackTicks = [...]int{OnThrone: 4 * Hz, InBalloon: 3 * Hz, InCart: 6 * Hz}

// cabbageSize is the size of a cabbage's hit box.
var cabbageSize = physics.V(0.5, 0.5)

// stands are how far from his throne's first place a wary king waits. Each hit sends him to the next.
var stands = [...]float64{0, -4, 2.5, -2}

// Duel is the fight with the king. His life is kept in his Thing.
type Duel struct {
	Round  int `json:"round,omitzero"`
	Hearts int `json:"hearts,omitzero"`
	// Dazed counts down while he can neither act nor be hurt. Windup counts up to his next attack.
	Dazed  int `json:"dazed,omitzero"`
	Windup int `json:"windup,omitzero"`
	// Lunges is how many steps the cart has come, and Thrown how many birds he has answered with one.
	Lunges  int     `json:"lunges,omitzero"`
	Thrown  int     `json:"thrown,omitzero"`
	Cabbage Cabbage `json:"cabbage"`
	// Stand is his place in stands, and LastThrow the throw that last hurt him.
	Stand     int         `json:"stand,omitzero"`
	LastThrow physics.Vec `json:"last_throw,omitzero"`
}

// Cabbage is the king's shot. It lands in the slingshot.
type Cabbage struct {
	ID  int         `json:"id,omitzero"`
	Pos physics.Vec `json:"pos"`
	Vel physics.Vec `json:"vel"`
	// Ticks is the time until it lands.
	Ticks int `json:"ticks,omitzero"`
}

// InTheAir reports whether there is a cabbage.
func (c Cabbage) InTheAir() bool { return c.Ticks > 0 }

// Threat returns how near the king's next attack is, from 0 to 1.
func (d Duel) Threat() float64 { return float64(d.Windup) / float64(attackTicks[max(d.Round, 1)]) }

// roundLife returns the king's life at the start of a round.
func roundLife(round int) float64 { return level.KingTruffle.Life * float64(InCart+1-round) / InCart }

func (g *Game) beginRound(round int) {
	g.Duel = Duel{Round: round, Hearts: Hearts, Thrown: g.Turn.Thrown, LastThrow: g.Duel.LastThrow}
	g.Things[g.Stage().King].Life = roundLife(round)
	if round > OnThrone {
		g.Duel.Dazed = rageTicks
		g.emit(g.eventOf(KingEnraged, g.Stage().King))
	}
}

func (g *Game) hurtKing(speed float64, where physics.Vec) {
	d := &g.Duel
	king := g.Stage().King
	if d.Dazed > 0 || g.Turn.Spent {
		return
	}
	if g.Stage().Edition.WaryKing {
		throw := g.Sling.Aim.Scale(g.Sling.Power)
		// A bird hurts him once at most.
		g.Turn.Spent = true
		if throw.Sub(d.LastThrow).Len() < sameThrow {
			g.emitAt(KingParried, where)
			return
		}
		d.LastThrow = throw
		d.Stand = (d.Stand + 1) % len(stands)
	}
	d.Dazed = dazeTicks
	d.Windup = 0
	d.Lunges = max(d.Lunges-1, 0)
	d.Thrown = g.Turn.Thrown
	points := 4 * g.hurt(king, physics.Clamp(speed, leastBlow, g.Stage().Edition.MostBlow))
	g.Score += points
	g.emit(game.Event{Kind: KingHit, Pos: where, Force: min(speed/TopSpeed, 1), Points: points})
	if d.Round < InCart && g.Things[king].Life <= roundLife(d.Round+1) {
		g.beginRound(d.Round + 1)
	}
}

// moveKing plays the king's side of a tick.
func (g *Game) moveKing(assists game.Assists) {
	stage := g.Stage()
	d := &g.Duel
	if !stage.IsDuel() {
		return
	}
	shield := stage.bodyOf(level.CartShield)
	if g.World.Removed(stage.King) {
		d.Cabbage = (Cabbage{})
		if !g.World.Removed(shield) {
			g.World.Remove(shield)
		}
		return
	}
	g.moveCabbage(assists)
	if d.Dazed > 0 {
		d.Dazed--
	} else {
		g.attack(assists)
	}
	goal := g.kingsGoal()
	king := g.World.Motion(stage.King)
	g.steer(stage.King, goal)
	if d.Round == InCart && g.World.Removed(shield) && king.Pos.Sub(goal).Len() < 0.3 {
		g.bringOn(shield, rigid.Motion{Pos: king.Pos.Add(stage.Edition.ShieldOffset)})
	}
	g.steer(shield, goal.Add(stage.Edition.ShieldOffset))
}

// kingsGoal returns where he wants to be.
func (g *Game) kingsGoal() physics.Vec {
	const cartHeight = 1.15
	stage := g.Stage()
	throne := stage.Cast[stage.King].Pos
	stand := throne.Add(physics.V(stands[g.Duel.Stand], 0))
	switch g.Duel.Round {
	case InBalloon:
		// He drifts in a slow figure of eight.
		swing := rigid.Direction(float64(g.StageTicks) * (0.55 * tickSeconds))
		return stand.Add(physics.V(float64(1.6*swing.X)-3, float64(1.6*swing.X*swing.Y)-2.6))
	case InCart:
		lunged := float64(stage.Edition.LungeMetres * float64(g.Duel.Lunges))
		return physics.V(max(throne.X-lunged, stage.Rest.X+ramMetres/2),
			stage.Field.Y-cartHeight)
	}
	return stand
}

// steer drives a heavy body towards a place, and keeps it upright.
func (g *Game) steer(body rigid.Body, goal physics.Vec) {
	const eagerness = 4
	motion := g.World.Motion(body)
	way := goal.Sub(motion.Pos)
	velocity := way.WithLen(min(way.Len()*eagerness, kingSpeed)).Sub(physics.V(0, Gravity*tickSeconds/2))
	g.World.Throw(body, velocity, -2*eagerness*motion.Angle)
}

func (g *Game) attack(assists game.Assists) {
	d := &g.Duel
	stage := g.Stage()
	if g.Phase != Aiming || d.Cabbage.InTheAir() {
		d.Windup = 0
		return
	}
	// The cart also answers each miss.
	d.Windup++
	if d.Windup < attackTicks[d.Round] && (d.Round != InCart || d.Thrown == g.Turn.Thrown) {
		return
	}
	d.Windup = 0
	d.Thrown = g.Turn.Thrown
	from := g.World.Motion(stage.King).Pos
	switch {
	case d.Round != InCart:
		const seconds = cabbageTicks * tickSeconds
		velocity := stage.Rest.Sub(from).Scale(1 / seconds).Sub(physics.V(0, Gravity*seconds/2))
		d.Cabbage = Cabbage{ID: g.newID(), Pos: from, Vel: velocity, Ticks: cabbageTicks}
		g.emitAt(CabbageThrown, from)
	case from.X-stage.Rest.X < ramMetres:
		d.Lunges = stage.Edition.LungesAfterRamming
		g.loseHeart(assists)
	default:
		d.Lunges++
		g.emitAt(KingLunged, from)
	}
}

func (g *Game) moveCabbage(assists game.Assists) {
	const points = 500
	c := &g.Duel.Cabbage
	if !c.InTheAir() {
		return
	}
	c.Vel.Y += Gravity * tickSeconds
	c.Pos = c.Pos.Add(c.Vel.Scale(tickSeconds))
	c.Ticks--
	bird, airborne := g.Airborne()
	if airborne && bird.Pos.Sub(c.Pos).Len() < cabbageSize.X {
		g.Score += points
		g.emit(game.Event{Kind: CabbageSmashed, Pos: c.Pos, Points: points})
		*c = Cabbage{}
	} else if c.Ticks == 0 {
		g.emitAt(CabbageSmashed, c.Pos)
		if g.Phase == Aiming {
			g.loseHeart(assists)
		}
	}
}

func (g *Game) loseHeart(assists game.Assists) {
	g.emitAt(HeartLost, g.Stage().Rest)
	if assists&game.EndlessLives == 0 {
		g.Duel.Hearts--
	}
}
