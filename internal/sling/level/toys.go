package level

import (
	"slices"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
)

// The toys. A seesaw and a windmill each turn on a pin of their own, and a balloon keeps to its place.
var (
	Seesaw = &Kind{
		Role:     Toy,
		Name:     "seesaw",
		Outline:  box(4, 0.22),
		Material: rigid.Material{Density: 1.2, Friction: 1.2},
	}
	Windmill = &Kind{
		Role:     Toy,
		Name:     "windmill",
		Outline:  box(4, 4),
		Material: rigid.Material{Density: 4, Friction: 0.5},
	}
	Weight = &Kind{
		Role:     Toy,
		Name:     "weight",
		Outline:  disc(0.9),
		Material: rigid.Material{Density: 6, Friction: 0.8, Rolling: 0.05},
	}
	// Balloon lifts three kilograms beside its own weight.
	Balloon = &Kind{
		Role:     Toy,
		Name:     "balloon",
		Outline:  disc(0.76),
		Material: rigid.Material{Density: 1.1, Friction: 0.2, Buoyancy: 7, Drag: 3},
		Life:     0.1,
		Points:   500,
	}
	Trampoline = &Kind{
		Role:     Platform,
		Name:     "trampoline",
		Outline:  box(2, 0.3),
		Material: rigid.Material{Restitution: 1},
	}
	// Slat is one board of a rope bridge.
	Slat = &Kind{
		Role:     Block,
		Name:     "slat",
		Stuff:    "wood",
		Outline:  box(0.42, 0.14),
		Material: rigid.Material{Density: 9, Friction: 1.4, Drag: 1},
		Life:     3,
		Points:   500,
	}
	GoldenEgg = &Kind{
		Role:     Treasure,
		Name:     "golden-egg",
		Outline:  disc(0.5),
		Material: rigid.Material{Density: 2, Friction: 1, Rolling: 0.4},
		Points:   3000,
	}
)

// The kinds of ground, which never move. A piece of one has its own Polygon.
var (
	Earth   = &Kind{Role: Platform, Name: "earth", Material: Rock.Material}
	Crag    = &Kind{Role: Platform, Name: "crag", Material: Rock.Material}
	Masonry = &Kind{Role: Platform, Name: "wall", Material: Rock.Material}
	Grounds = []*Kind{Earth, Crag, Masonry}
)

// Palace is won by landing a bird on its Terrace, which lies between its two towers.
var Palace = &Kind{Role: Platform, Name: "palace", Material: Rock.Material, Outline: Outline{
	Extent: physics.V(7, 7.6),
	Corners: []physics.Vec{
		{X: -3.5, Y: -3.8}, {X: 3.5, Y: -3.8},
		{X: 3.5, Y: 2.4}, {X: 2.8, Y: 3.8}, {X: 2.1, Y: 2.4},
		{X: 2.1, Y: -0.2}, {X: -2.1, Y: -0.2},
		{X: -2.1, Y: 1.6}, {X: -2.8, Y: 2.8}, {X: -3.5, Y: 1.6},
	},
}}

// Terrace is the room in which a bird counts as landed, about the palace's centre and with y up.
var Terrace = physics.Box{Min: physics.V(-2.1, -0.2), Max: physics.V(2.1, 0.6)}

// Placeable lists every kind that a level's file can place.
var Placeable = slices.Concat(Blocks, Pigs, HelmetedPigs, MaskedPigs, Grounds, []*Kind{
	Target, TNT, Rock, KingTruffle, Seesaw, Windmill, Weight, Balloon, Trampoline, Slat, GoldenEgg, Palace,
})
