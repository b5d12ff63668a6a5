package rules

import (
	"breakout/internal/physics"
	"breakout/internal/sling/rules/flight"
)

// Edition has the numbers and switches in which the versions of the rules differ. A save or a replay
// plays by the edition that it was made under.
type Edition struct {
	// BirdScale is how much larger a bird is than its kind says. Its mass stays the same.
	BirdScale float64
	// Sturdiness is the speed, by stuff, that a knock from another block or the ground must have to
	// do any harm, beyond harmlessSpeed.
	Sturdiness map[string]float64
	// Crushes lets a weight that lies on a pig hurt it.
	Crushes bool
	// RippleTicks is the least time from one blast to the next keg's.
	RippleTicks int
	// WaryKing has the king move after each hit, parry a throw that he has just seen, and ignore a bird
	// that has met his shield.
	WaryKing bool
	// ShieldSize is the size of his shield, and ShieldOffset where that is from him.
	ShieldSize, ShieldOffset physics.Vec
	// MostBlow is the most of his life that one hit takes.
	MostBlow float64
	// LungeMetres is how much nearer his cart comes at a time. After a ram, it backs off to LungesAfterRamming.
	LungeMetres        float64
	LungesAfterRamming int
	// DefeatTicks is how long his defeat lasts before the verdict.
	DefeatTicks int
	Flight      flight.Edition
}

// editions lists them, from version 1.
var editions = []Edition{
	{
		BirdScale:    1,
		ShieldSize:   physics.V(0.6, 1.45),
		ShieldOffset: physics.V(-1.25, 0.33),
		MostBlow:     6,
		LungeMetres:  2,
	},
	{
		BirdScale:          1.3,
		Sturdiness:         map[string]float64{"ice": 1, "wood": 3, "stone": 4},
		Crushes:            true,
		RippleTicks:        Hz / 4,
		WaryKing:           true,
		ShieldSize:         physics.V(0.6, 3.1),
		ShieldOffset:       physics.V(-1.25, -0.5),
		MostBlow:           4.5,
		LungeMetres:        6.4,
		LungesAfterRamming: 1,
		DefeatTicks:        7 * Hz / 2,
		Flight:             flight.Edition{Talons: true, Ceiling: 2.1},
	},
}
