package rules

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// Torques are in newton metres.
const (
	motorTorque = 150
	// Friction keeps a hinge from swinging for ever, and a seesaw that is nearly balanced from tipping.
	hingeFriction, seesawFriction = 0.02, 0.6
)

// Tie is one of a level's joints, set up in the world.
type Tie struct {
	// Joint has its ends in the field.
	level.Joint
	ID rigid.Joint
	// A and B are its bodies, of which one may be rigid.Fixed.
	A, B rigid.Body
}

// Holds reports whether a body is one of the tie's two.
func (t Tie) Holds(body rigid.Body) bool { return t.A == body || t.B == body }

func (s *Stage) findTies() {
	bodyAt := func(piece int) rigid.Body {
		if piece == level.NoPiece {
			return rigid.Fixed
		}
		return rigid.Body(piece)
	}
	for _, joint := range s.Joints {
		a, b := s.Holds(joint)
		joint.From = s.ToField(joint.From)
		joint.To = s.ToField(joint.To)
		if a != b {
			s.Ties = append(s.Ties, Tie{Joint: joint, A: bodyAt(a), B: bodyAt(b)})
		}
	}
}

func (s *Stage) addTies() {
	for i := range s.Ties {
		t := &s.Ties[i]
		switch t.Kind {
		case level.Rope, level.Chain:
			t.ID = s.world.AddRope(t.A, t.B, t.From, t.To, t.To.Sub(t.From).Len())
		case level.Spring:
			t.ID = s.world.AddSpring(t.A, t.B, t.From, t.To, s.springOf(*t))
		case level.Hinge:
			t.ID = s.world.AddHinge(t.A, t.B, t.From, hingeOf(t.Joint))
		case level.Weld:
			t.ID = s.world.AddWeld(t.A, t.B, t.From)
			s.world.SetStrength(t.ID, t.Strength)
		}
	}
}

// hingeOf turns a level's angles round, as the field's y points down.
func hingeOf(joint level.Joint) rigid.Hinge {
	hinge := rigid.Hinge{
		MotorSpeed:  -rigid.Radians(joint.Motor),
		MotorTorque: hingeFriction,
		Least:       -rigid.Radians(joint.Most),
		Most:        -rigid.Radians(joint.Least),
	}
	if joint.Motor != 0 {
		hinge.MotorTorque = motorTorque
	}
	return hinge
}

// springOf returns a spring that is already stretched, or pressed, by its share of the weight of
// the body on it. So that body starts at rest.
func (s *Stage) springOf(t Tie) rigid.Spring {
	const damping = 1
	body := t.B
	way := t.To.Sub(t.From)
	if body == rigid.Fixed {
		body = t.A
		way = way.Scale(-1)
	}
	springs := 0.0
	for _, other := range s.Ties {
		if other.Kind == level.Spring && other.Holds(body) {
			springs++
		}
	}
	load := float64(Gravity*way.WithLen(1).Y) / float64(s.world.InverseMass(body)*springs)
	return rigid.Spring{Length: way.Len() - load/t.Strength, Stiffness: t.Strength, Damping: damping}
}

// mountToys gives seesaws and windmills their pins, and keeps balloons from flying away.
func (s *Stage) mountToys() {
	const seesawDegrees, mooringMetres = 35, 6
	for i, piece := range s.Cast {
		body := rigid.Body(i)
		switch piece.Kind {
		case level.Seesaw:
			tilt := physics.Clamp(piece.Degrees, -seesawDegrees, seesawDegrees)
			hinge := hingeOf(level.Joint{Least: -seesawDegrees - tilt, Most: seesawDegrees - tilt})
			hinge.MotorTorque = seesawFriction
			s.world.AddHinge(rigid.Fixed, body, piece.Pos, hinge)
		case level.Windmill:
			hinge := hingeOf(level.Joint{Motor: piece.Spin})
			s.world.AddHinge(rigid.Fixed, body, piece.Pos, hinge)
			s.world.Throw(body, physics.Vec{}, hinge.MotorSpeed)
		case level.Balloon:
			// A rope that nobody sees lets it sway and sink, and brings it back to its place.
			s.world.AddRope(rigid.Fixed, body, piece.Pos.Add(physics.V(0, mooringMetres)), piece.Pos, mooringMetres)
		}
	}
}

// cutRopes cuts those that pass within a distance of a point.
func (g *Game) cutRopes(point physics.Vec, distance float64) {
	for _, tie := range g.Stage().Ties {
		if tie.Kind != level.Rope || g.World.Broken(tie.ID) {
			continue
		}
		from, to := g.World.Ends(tie.ID)
		if rigid.DistanceToSegment(point, from, to) <= distance {
			g.World.Break(tie.ID)
			g.Disturbed = true
			g.emit(game.Event{Kind: RopeCut, Pos: from.Lerp(to, 0.5), Dir: to.Sub(from)})
		}
	}
}

func (g *Game) reportBrokenWelds() {
	for _, id := range g.World.Snapped {
		place, _ := g.World.Ends(id)
		g.emitAt(WeldBroken, place)
	}
}
