package game

import (
	"math"

	"breakout/internal/physics"
)

// Input is what a player does during one tick. People, bots, replays and `drive` all give this.
type Input struct {
	// Move steers to the right and MoveY down, from -1 to 1, as keys or a stick do.
	Move, MoveY Fixed
	// X and Y are the pointer's place in field units. They count only while Pointing is set.
	X, Y     Fixed
	Pointing bool
	// Fire is held to launch or shoot.
	Fire bool
	// Warp skips the level, in a game that offers it.
	Warp bool
	// Retry begins the level again, in a game that allows it.
	Retry bool
	// Throw lets a slingshot go at once, aimed Degrees above level and with a Power from 0 to 1.
	// SetAim only aims it so, and lets go of it with the bird still in it.
	Throw, SetAim  bool
	Degrees, Power Fixed
	// Assists are those in use. They travel with the input, so a replay holds each change of them.
	Assists Assists
}

// Assists is a set of the helps that a player has switched on.
type Assists uint8

// The assists. Only EndlessLives and AutoFire change the rules; the others mark the score.
// Replays store these bits, so new ones go at the end.
const (
	EndlessLives Assists = 1 << iota
	Slowed
	AimPreview
	AutoFire
	Rewound
	ReducedMotion
)

// Fixed is a number in thousandths. Input is rounded to it before the rules see it, so a replay
// can store exactly what was played.
type Fixed int32

// One is the number 1 as a Fixed.
const One Fixed = 1000

// Quantise rounds a number to thousandths, within a million either way.
func Quantise(x float64) Fixed {
	return Fixed(math.Round(physics.Clamp(x, -1e6, 1e6) * float64(One)))
}

// Float returns the number that f stands for.
func (f Fixed) Float() float64 { return float64(f) / float64(One) }

// Axis returns the number that f stands for, held between -1 and 1.
func (f Fixed) Axis() float64 { return min(max(f, -One), One).Float() }
