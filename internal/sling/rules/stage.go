package rules

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/textfile"
)

// Gravity is in metres a second squared. About half the Earth's gives the eye time to follow.
const Gravity = 4.7

// Stage is a level that has been set up in the field. It never changes.
type Stage struct {
	level.Level
	Edition Edition
	// Title is the level's name, or else the name of its file.
	Title string
	// ID is what its stars are kept by, and EggID what its golden egg is kept by, once that is found.
	ID, EggID string
	// Field is the size of the world, Rest where the loaded bird sits, and Built the box round
	// all that stands in it.
	Field, Rest physics.Vec
	Built       physics.Box
	// Cast has all the bodies that the stage can ever need: the level's pieces, placed in the field,
	// and then those that enter later. The ground comes after them.
	Cast []level.Piece
	// King is his body, or -1.
	King rigid.Body
	// Ties has the level's joints. The pins of its toys are not among them.
	Ties []Tie
	// Terrace is where a bird must land, in a landing.
	Terrace physics.Box

	world rigid.World
	// left is the x of the level at which the field begins.
	left float64
}

// IsFlight reports whether the stage is the eagle's.
func (s *Stage) IsFlight() bool { return s.Seconds > 0 }

// IsDuel reports whether the stage is against the king.
func (s *Stage) IsDuel() bool { return s.King >= 0 }

// IsLanding reports whether the stage is won by landing a bird in the palace.
func (s *Stage) IsLanding() bool { return s.Terrace != physics.Box{} }

// ToField maps a point of the level, whose y points up, into the field.
func (s *Stage) ToField(point physics.Vec) physics.Vec {
	return physics.V(point.X-s.left, s.Field.Y-point.Y)
}

// ToLevel maps a point of the field back into the level.
func (s *Stage) ToLevel(point physics.Vec) physics.Vec {
	return physics.V(point.X+s.left, s.Field.Y-point.Y)
}

// Stage returns the stage that is being played.
func (g *Game) Stage() *Stage { return g.LevelSet.Stages[g.Level-1] }

func readStage(file game.File, edition Edition) (*Stage, error) {
	l, err := level.Read(file)
	if err != nil {
		return nil, err
	}
	return newStage(l, file.Name, edition)
}

// NewStage sets a level up under today's rules. The file's name gives its id, and is used in errors.
func NewStage(l level.Level, file string) (*Stage, error) {
	return newStage(l, file, editions[len(editions)-1])
}

// Untouched returns the stage's world as it begins. It is only to be read.
func (s *Stage) Untouched() *rigid.World { return &s.world }

func newStage(l level.Level, file string, edition Edition) (*Stage, error) {
	if l.Format == level.ScienceBirds {
		// Its gaps are made for that game's birds.
		edition.BirdScale = 1
	}
	s := &Stage{
		Level:   l,
		Edition: edition,
		EggID:   game.LevelID(file) + "/egg",
		ID:      game.LevelID(file),
		Title:   cmp.Or(l.Name, strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))),
		Field:   flight.Field,
	}
	if !s.IsFlight() {
		s.layOut()
		s.build()
	}
	s.King = s.bodyOf(level.KingTruffle)
	if s.world.Crowded() {
		return nil, textfile.FileFault(file, "too many of its bodies lie in one another")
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
	for _, joint := range s.Joints {
		built = built.With(joint.From).With(joint.To)
	}
	all := built.With(s.Sling)
	margin := 2.0
	if s.Left == s.Right {
		// With no size given, there is room for what topples outwards.
		margin = 8
	}
	s.left = min(s.Left, all.Min.X-margin)
	s.Field = physics.V(max(s.Right, all.Max.X+margin)-s.left, max(level.SkyHeight, all.Max.Y+4))
	s.Rest = s.ToField(s.Sling)
	s.Built = s.boxInField(built)
	for _, piece := range s.Pieces {
		if piece.Kind == level.Palace {
			s.Terrace = s.boxInField(level.Terrace.Move(piece.Pos))
		}
		piece.Pos = s.ToField(piece.Pos)
		s.Cast = append(s.Cast, piece)
	}
}

func (s *Stage) boxInField(box physics.Box) physics.Box {
	corner := s.ToField(box.Min)
	return physics.Box{Min: corner, Max: corner}.With(s.ToField(box.Max))
}

// latecomers are the bodies that enter during play. The blue bird's shards follow each other.
var latecomers = []*level.Kind{
	level.Red, level.Yellow, level.Black, level.White, level.Blue, level.Blue, level.Blue, level.LaidEgg,
	level.CartShield,
}

// build makes the world that each try at the stage starts as a copy of.
func (s *Stage) build() {
	for _, kind := range latecomers {
		s.Cast = append(s.Cast, level.Piece{Kind: kind, Pos: s.Rest, Size: s.SizeOf(kind)})
	}
	s.findTies()
	s.world.Gravity = physics.V(0, Gravity)
	for i, piece := range s.Cast {
		body := s.world.Add(piece.Pos, -rigid.Radians(piece.Degrees), s.materialOf(i), piece.Shapes()...)
		if i >= len(s.Pieces) {
			s.world.Remove(body)
		}
	}
	const depth = 40
	s.world.Add(physics.V(s.Field.X/2, s.Field.Y+depth/2), 0, level.Rock.Material,
		rigid.Box(physics.Vec{}, physics.V(s.Field.X+depth, depth)))
	s.addTies()
	s.mountToys()
}

// SizeOf returns the size of a thing that enters during play.
func (s *Stage) SizeOf(kind *level.Kind) physics.Vec {
	switch kind.Role {
	case level.Bird:
		return kind.Extent.Scale(s.Edition.BirdScale)
	case level.Shield:
		return s.Edition.ShieldSize
	default:
		return kind.Extent
	}
}

func (s *Stage) materialOf(body int) rigid.Material {
	// Without drag, a thing that hangs would swing for ever.
	const hangingDrag = 0.3
	material := s.Cast[body].Material
	if s.Cast[body].Role == level.Bird {
		material.Density /= s.Edition.BirdScale * s.Edition.BirdScale
	}
	if slices.ContainsFunc(s.Ties, func(t Tie) bool { return t.Holds(rigid.Body(body)) }) {
		material.Drag = max(material.Drag, hangingDrag)
	}
	return material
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
