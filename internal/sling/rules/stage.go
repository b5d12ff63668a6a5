package rules

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules/flight"
)

// Gravity is in metres a second squared. About half the Earth's gives the eye time to follow.
const Gravity = 4.7

// Stage is a level that has been set up in the field. It never changes.
type Stage struct {
	level.Level
	// Title is the level's name, or else the name of its file.
	Title string
	// ID is what its stars are kept by.
	ID string
	// Field is the size of the world, Rest where the loaded bird sits, and Built the box round
	// all that stands in it.
	Field, Rest physics.Vec
	Built       physics.Box
	// Cast has all the bodies that the stage can ever need: the level's pieces, placed in the field,
	// and then those that enter later. The ground comes after them.
	Cast []level.Piece
	// King is his body, or -1.
	King rigid.Body

	world rigid.World
}

// IsFlight reports whether the stage is the eagle's.
func (s *Stage) IsFlight() bool { return s.Seconds > 0 }

// IsDuel reports whether the stage is against the king.
func (s *Stage) IsDuel() bool { return s.King >= 0 }

// Stage returns the stage that is being played.
func (g *Game) Stage() *Stage { return g.LevelSet.Stages[g.Level-1] }

func readStage(file game.File) (*Stage, error) {
	l, err := level.Read(file)
	if err != nil {
		return nil, err
	}
	s := &Stage{
		Level: l,
		ID:    game.LevelID(file.Name),
		Title: cmp.Or(l.Name, strings.TrimSuffix(filepath.Base(file.Name), filepath.Ext(file.Name))),
		Field: flight.Field,
	}
	if !s.IsFlight() {
		s.layOut()
		s.build()
	}
	s.King = s.bodyOf(level.KingTruffle)
	if s.world.Crowded() {
		return nil, fmt.Errorf("%s: too many of its bodies lie in one another", file.Name)
	}
	return s, nil
}

// layOut finds a field that holds everything, and moves the pieces into it.
func (s *Stage) layOut() {
	built := physics.Box{Min: s.Sling, Max: s.Sling}
	for i, piece := range s.Pieces {
		bounds := piece.Bounds()
		if i == 0 {
			built = bounds
		} else {
			built = built.With(bounds.Min).With(bounds.Max)
		}
	}
	all := built.With(s.Sling)
	margin := 2.0
	if s.Left == s.Right {
		// With no size given, there is room for what topples outwards.
		margin = 8
	}
	left := min(s.Left, all.Min.X-margin)
	top := max(level.SkyHeight, all.Max.Y+4)
	toField := func(p physics.Vec) physics.Vec { return physics.V(p.X-left, top-p.Y) }
	s.Field = physics.V(max(s.Right, all.Max.X+margin)-left, top)
	s.Rest = toField(s.Sling)
	s.Built = physics.Box{Min: toField(built.Min), Max: toField(built.Min)}.With(toField(built.Max))
	for _, piece := range s.Pieces {
		piece.Pos = toField(piece.Pos)
		s.Cast = append(s.Cast, piece)
	}
}

// latecomers are the bodies that enter during play. The blue bird's shards follow each other.
var latecomers = []*level.Kind{
	level.Red, level.Yellow, level.Black, level.White, level.Blue, level.Blue, level.Blue, level.LaidEgg,
	level.CartShield,
}

// build makes the world that each try at the stage starts as a copy of.
func (s *Stage) build() {
	for _, kind := range latecomers {
		s.Cast = append(s.Cast, level.Piece{Kind: kind, Pos: s.Rest, Size: kind.Extent})
	}
	s.world.Gravity = physics.V(0, Gravity)
	for i, piece := range s.Cast {
		body := s.world.Add(piece.Pos, -rigid.Radians(piece.Degrees), piece.Material, piece.Shape())
		if i >= len(s.Pieces) {
			s.world.Remove(body)
		}
	}
	const depth = 40
	s.world.Add(physics.V(s.Field.X/2, s.Field.Y+depth/2), 0, level.Rock.Material,
		rigid.Box(physics.Vec{}, physics.V(s.Field.X+depth, depth)))
}

// bodyOf returns the first body of a kind, or -1.
func (s *Stage) bodyOf(kind *level.Kind) rigid.Body {
	return rigid.Body(slices.IndexFunc(s.Cast, func(p level.Piece) bool { return p.Kind == kind }))
}

// kindOf returns a body's kind. The ground is rock.
func (s *Stage) kindOf(body rigid.Body) *level.Kind {
	if int(body) == len(s.Cast) {
		return level.Rock
	}
	return s.Cast[body].Kind
}
