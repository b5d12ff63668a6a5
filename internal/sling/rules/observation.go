package rules

import (
	"math"

	"breakout/internal/game"
	"breakout/internal/physics/rigid"
)

// eagleID is the one id that is not dealt out.
const eagleID = 1

// Observed has the fields of an observation that only Sling has.
type Observed struct {
	// Phase says what the game is waiting for.
	Phase Phase `json:"phase,omitempty"`
}

// Observation describes all that is on the field. Birds that wait their turn are not on it.
func (g *Game) Observation() game.Observation {
	stage := g.Stage()
	observation := game.Observation{
		Field:   [2]float64{stage.Field.X, stage.Field.Y},
		Objects: []game.Object{},
		Effects: []game.Effect{},
		Own:     Observed{Phase: g.Phase},
	}
	if stage.IsFlight() {
		observation.Objects = g.Flight.Objects(eagleID)
	}
	for i, piece := range stage.Cast {
		body := rigid.Body(i)
		thing := g.Things[i]
		place := g.World.Origin(body)
		motion := g.World.Motion(body)
		if g.Phase == Aiming && i == g.Turn.Bird {
			place = stage.Rest
			motion = rigid.Motion{}
		} else if g.World.Removed(body) {
			continue
		}
		object := game.NewObject(thing.ID, string(piece.Role), place, piece.Size, motion.Vel)
		object.Type = piece.Name
		object.Material = piece.Stuff
		object.Points = piece.Points
		// Subtracting keeps an angle of nothing from being printed as -0.
		object.Rigid = &game.Rigid{Angle: 0 - float64(motion.Angle*(180/math.Pi)), Asleep: g.World.Asleep(body)}
		if piece.Life > 0 {
			object.Health = thing.Life / piece.Life
		}
		observation.Objects = append(observation.Objects, object)
	}
	if c := g.Duel.Cabbage; c.InTheAir() {
		object := game.NewObject(c.ID, "cabbage", c.Pos, cabbageSize, c.Vel)
		object.Rigid = &game.Rigid{}
		observation.Objects = append(observation.Objects, object)
	}
	return observation
}
