package level

import (
	"strings"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// Role is the part that a thing plays, by the name that `drive` prints.
type Role string

// The roles.
const (
	Bird      Role = "bird"
	Pig       Role = "pig"
	Block     Role = "block"
	Platform  Role = "platform"
	Explosive Role = "tnt"
	Egg       Role = "egg"
	King      Role = "king"
	Shield    Role = "shield"
	Toy       Role = "toy"
	Treasure  Role = "golden-egg"
)

// Kind is the facts about one sort of thing.
type Kind struct {
	Role Role
	// Name tells it from others in its role. Stuff is "wood", "ice" or "stone" for a block.
	Name, Stuff string
	// Gear is what a pig wears, if anything.
	Gear string
	Outline
	rigid.Material
	// Life is how much damage it takes to destroy it, or 0 if none does. Points is what that earns.
	Life   float64
	Points int
	// scienceName is its type in a Science Birds file.
	scienceName string
}

// Outline is a shape about the centre of its box: a circle, a polygon, or else the box itself.
type Outline struct {
	Extent  physics.Vec
	Round   bool
	Corners []physics.Vec
}

func box(width, height float64) Outline { return Outline{Extent: physics.V(width, height)} }

func disc(across float64) Outline { return Outline{Extent: physics.V(across, across), Round: true} }

func capital(name string) string { return strings.ToUpper(name[:1]) + name[1:] }

func bird(name string, across, density float64) *Kind {
	material := rigid.Material{Density: density, Friction: 0.4, Restitution: 0.25, Rolling: 0.25}
	scienceName := "Bird" + capital(name)
	return &Kind{Role: Bird, Name: name, Outline: disc(across), Material: material, scienceName: scienceName}
}

func pig(name string, across, life float64) *Kind {
	material := rigid.Material{Density: 1.5, Friction: 0.8, Restitution: 0.1, Rolling: 0.3}
	return &Kind{
		Role:        Pig,
		Name:        name,
		Outline:     disc(across),
		Material:    material,
		Life:        life,
		Points:      5000,
		scienceName: "Basic" + capital(name),
	}
}

// The gear that a pig can wear.
const (
	Helmet = "helmet"
	Mask   = "mask"
)

// wearing returns the plain pigs with some gear on, which adds to their life.
func wearing(gear string, life float64) (kinds []*Kind) {
	for _, plain := range Pigs {
		kind := *plain
		kind.Gear = gear
		kind.Life += life
		kinds = append(kinds, &kind)
	}
	return kinds
}

// The kinds that are neither blocks nor toys.
var (
	Red    = bird("red", 0.46, 6)
	Yellow = bird("yellow", 0.54, 4)
	Black  = bird("black", 0.68, 4.5)
	Blue   = bird("blue", 0.4, 4)
	White  = bird("white", 0.82, 2.5)

	Birds = []*Kind{Red, Yellow, Black, Blue, White}
	Pigs  = []*Kind{pig("small", 0.46, 2), pig("medium", 0.76, 4), pig("big", 0.98, 6)}

	HelmetedPigs = wearing(Helmet, 7)
	MaskedPigs   = wearing(Mask, 0)
	// Target takes a pig's part, for practice.
	Target = &Kind{Role: Pig, Name: "target", Outline: disc(0.76), Material: Pigs[0].Material, Life: 2, Points: 5000}

	Rock = &Kind{Role: Platform, Name: "rock", Outline: box(0.64, 0.64), Material: rigid.Material{Friction: 1.5}}
	TNT  = &Kind{
		Role:     Explosive,
		Name:     "tnt",
		Outline:  box(0.66, 0.66),
		Material: rigid.Material{Density: 1.2, Friction: 1},
		Life:     2,
		Points:   500,
	}

	LaidEgg = &Kind{
		Role:     Egg,
		Name:     "egg",
		Outline:  disc(0.48),
		Material: rigid.Material{Density: 5, Friction: 0.5},
	}
	KingTruffle = &Kind{
		Role:     King,
		Name:     "king",
		Outline:  disc(1.7),
		Material: rigid.Material{Density: 40, Friction: 0.2, Restitution: 0.3},
		Life:     54,
		Points:   20000,
	}
	CartShield = &Kind{
		Role:     Shield,
		Name:     "shield",
		Material: rigid.Material{Density: 80, Friction: 0.2, Restitution: 0.5},
	}
)

// shapes are the shapes that a block can have. Their sizes are the ones of Science Birds.
var shapes = []Kind{
	{Name: "stub", scienceName: "RectTiny", Outline: box(0.43, 0.22)},
	{Name: "short", scienceName: "RectSmall", Outline: box(0.85, 0.22)},
	{Name: "plank", scienceName: "RectMedium", Outline: box(1.68, 0.22)},
	{Name: "beam", scienceName: "RectBig", Outline: box(2.06, 0.22)},
	{Name: "brick", scienceName: "RectFat", Outline: box(0.85, 0.43)},
	{Name: "pebble", scienceName: "SquareTiny", Outline: box(0.22, 0.22)},
	{Name: "cube", scienceName: "SquareSmall", Outline: box(0.43, 0.43)},
	{Name: "frame", scienceName: "SquareHole", Outline: box(0.84, 0.84)},
	{Name: "wheel", scienceName: "Circle", Outline: disc(0.76)},
	{Name: "ball", scienceName: "CircleSmall", Outline: disc(0.41)},
	{Name: "wedge", scienceName: "Triangle", Outline: Outline{Extent: physics.V(0.82, 0.82), Corners: []physics.Vec{
		{X: -0.41, Y: -0.41}, {X: 0.41, Y: -0.41}, {X: -0.41, Y: 0.41},
	}}},
	{Name: "roof", scienceName: "TriangleHole", Outline: Outline{Extent: physics.V(0.84, 0.84), Corners: []physics.Vec{
		{X: -0.42, Y: -0.42},
		{X: 0.42, Y: -0.42},
		{X: 0.42, Y: -0.26},
		{X: 0.04, Y: 0.42},
		{X: -0.04, Y: 0.42},
		{X: -0.42, Y: -0.26},
	}}},
}

// stuffs are what a block can be made of.
var stuffs = []Kind{
	{Stuff: "wood", Life: 5, Material: rigid.Material{Density: 1.5, Friction: 1.2, Rolling: 0.08}},
	{Stuff: "ice", Life: 2.5, Material: rigid.Material{Density: 1, Friction: 0.7, Rolling: 0.08}},
	{Stuff: "stone", Life: 10, Material: rigid.Material{Density: 3.5, Friction: 1.4, Rolling: 0.08}},
}

// Blocks has every shape in every stuff.
var Blocks = func() (blocks []*Kind) {
	for _, stuff := range stuffs {
		for _, block := range shapes {
			block.Role = Block
			block.Points = 500
			block.Stuff = stuff.Stuff
			block.Life = stuff.Life
			block.Material = stuff.Material
			blocks = append(blocks, &block)
		}
	}
	return blocks
}()
