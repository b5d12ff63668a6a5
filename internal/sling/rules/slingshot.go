package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

const (
	// TopSpeed is what a full pull gives, in metres a second.
	TopSpeed = 10
	// GrabReach is how near the bird the pointer takes hold, in metres.
	GrabReach = 1.5
	// FullPull is as far as it draws.
	FullPull = 1.6
	// LeastPower is the power under which letting go throws nothing.
	LeastPower = 1.0 / 6
	// Held keys turn the aim by keyDegrees and change the power by keyPower in a second.
	keyDegrees, keyPower = 45, 0.5
	// A tap moves them by tapDegrees and tapPower. A key counts as held after tapTicks.
	tapDegrees, tapPower, tapTicks = 0.5, 0.01, 7
	// hurryTicks is how long after a bird has landed a press calls the next one.
	hurryTicks = Hz
)

// aimAt returns the direction that lies some degrees above level.
func aimAt(degrees float64) physics.Vec { return rigid.Direction(-rigid.Radians(degrees)) }

// FirstAim returns the slingshot as it is when a game begins.
func FirstAim() Slingshot { return Slingshot{Aim: aimAt(30), Power: 0.8} }

// handleSling obeys the input: it aims and throws a bird that is loaded, and urges on one that flies.
func (g *Game) handleSling(in game.Input, pressed bool) {
	degrees := in.Values[0].Float()
	power := physics.Clamp(in.Values[1].Float(), 0, 1)
	switch {
	case g.Phase != Aiming && g.Turn.Ready && (pressed || in.Assists&game.AutoFire != 0 && g.abilityIsDue()):
		g.useAbility()
	case g.Phase == Flying && pressed && g.Turn.Landed > hurryTicks && !g.Duel.Cabbage.InTheAir():
		g.endTurn(in.Assists)
	case g.Phase != Aiming:
	case in.Pressed(AimButton):
		g.Sling = Slingshot{Aim: aimAt(degrees), Power: power, Grip: Slack}
	case in.Pressed(ThrowButton):
		g.Sling.Aim = aimAt(degrees)
		g.Sling.Power = power
		g.throw()
		// Fire that is held along with the throw is a press in the next tick.
		g.FireHeld = false
	case in.Pointing || g.Sling.Grip == ByPointer:
		g.drag(in, pressed)
	case pressed:
		g.Sling.Power = max(g.Sling.Power, LeastPower)
		g.throw()
	default:
		g.aimByKeys(in.Move.Axis(), in.MoveY.Axis())
	}
}

func (g *Game) drag(in game.Input, pressed bool) {
	s := &g.Sling
	pull := g.Stage().Rest.Sub(physics.V(in.X.Float(), in.Y.Float()))
	if pressed && pull.Len() <= GrabReach {
		s.Grip = ByPointer
	}
	if s.Grip != ByPointer {
		return
	}
	if in.Pointing {
		s.Power = min(pull.Len()/FullPull, 1)
		if s.Power > 0 {
			s.Aim = pull.WithLen(1)
		}
	}
	if !in.Fire {
		s.Grip = Slack
		if s.Power >= LeastPower {
			g.throw()
		}
	}
}

// aimByKeys raises the aim with up, and pulls further back with left.
func (g *Game) aimByKeys(right, down float64) {
	s := &g.Sling
	if right == 0 && down == 0 {
		s.KeyTicks = 0
		return
	}
	s.Grip = ByKeys
	s.KeyTicks = min(s.KeyTicks+1, Hz)
	share := float64(physics.Clamp(float64(s.KeyTicks-tapTicks)/tapTicks, 0, 1) * tickSeconds)
	degrees := float64(down * keyDegrees * share)
	power := float64(right * keyPower * share)
	if s.KeyTicks == 1 {
		degrees = float64(sign(down) * tapDegrees)
		power = float64(sign(right) * tapPower)
	}
	s.Aim = rigid.Turn(s.Aim, aimAt(-degrees)).WithLen(1)
	s.Power = physics.Clamp(s.Power-power, LeastPower, 1)
}

func sign(x float64) float64 {
	if x == 0 {
		return 0
	}
	return math.Copysign(1, x)
}

func (g *Game) throw() {
	body := rigid.Body(g.Turn.Bird)
	g.World.Return(body, rigid.Motion{Pos: g.Stage().Rest, Vel: g.Sling.Aim.Scale(g.Sling.Power * TopSpeed)})
	g.enter(Flying)
	g.Turn.Thrown++
	g.Turn.Ready = hasAbility(g.Bird())
	g.Sling.Grip = Slack
	g.Sling.KeyTicks = 0
	event := g.eventOf(BirdThrown, body)
	event.Force = g.Sling.Power
	g.emit(event)
}

// Pouch returns where the loaded bird is, as far back as it is drawn.
func (g *Game) Pouch() physics.Vec {
	if g.Sling.Grip == Slack {
		return g.Stage().Rest
	}
	return g.Stage().Rest.Sub(g.Sling.Aim.Scale(g.Sling.Power * FullPull))
}
