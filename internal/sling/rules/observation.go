package rules

import (
	"cmp"
	"math"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// eagleID is the one id that is not dealt out.
const eagleID = 1

// Observed has the fields of an observation that only Sling has.
type Observed struct {
	// Phase says what the game is waiting for.
	Phase Phase `json:"phase,omitempty"`
	// Birds are the types of those that wait, and Stars grades a level that is cleared.
	Birds []string `json:"birds"`
	Stars int      `json:"stars,omitempty"`
}

// Observation describes all that is on the field. Birds that wait their turn are not on it.
func (g *Game) Observation() game.Observation {
	stage := g.Stage()
	observation := game.Observation{
		Field:   [2]float64{stage.Field.X, stage.Field.Y},
		Objects: []game.Object{},
		Effects: []game.Effect{},
		Own:     g.observed(),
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
		object.Material = cmp.Or(piece.Stuff, piece.Gear)
		object.Points = piece.Points
		// Subtracting keeps an angle of nothing from being printed as -0.
		object.Rigid = &game.Rigid{Angle: 0 - float64(motion.Angle*(180/math.Pi)), Asleep: g.World.Asleep(body)}
		if piece.Life > 0 {
			object.Health = thing.Life / piece.Life
		}
		observation.Objects = append(observation.Objects, object)
	}
	observation.Objects = append(observation.Objects, g.tieObjects()...)
	if c := g.Duel.Cabbage; c.InTheAir() {
		object := game.NewObject(c.ID, "cabbage", c.Pos, cabbageSize, c.Vel)
		object.Rigid = &game.Rigid{}
		observation.Objects = append(observation.Objects, object)
	}
	return observation
}

func (g *Game) observed() Observed {
	observed := Observed{Phase: g.Phase, Birds: []string{}}
	for _, bird := range g.WaitingBirds() {
		observed.Birds = append(observed.Birds, bird.Name)
	}
	if g.Phase == Cleared {
		observed.Stars = g.Stars()
	}
	return observed
}

// tieObjects describes each joint that holds as a line of no width, from one of its ends to the other.
func (g *Game) tieObjects() (objects []game.Object) {
	for i, tie := range g.Stage().Ties {
		// beginLevel deals their ids out just before those of the pieces.
		firstID := g.Things[0].ID - len(g.Stage().Ties)
		if g.World.Broken(tie.ID) {
			continue
		}
		from, to := g.World.Ends(tie.ID)
		way := to.Sub(from)
		object := game.NewObject(firstID+i, "joint", from.Lerp(to, 0.5), physics.V(way.Len(), 0), physics.Vec{})
		object.Type = string(tie.Kind)
		// The rounding hides the last bits of math.Atan2, which differ between processors.
		object.Rigid = &game.Rigid{Angle: 0 - math.Round(math.Atan2(way.Y, way.X)*18000/math.Pi)/100}
		objects = append(objects, object)
	}
	return objects
}
