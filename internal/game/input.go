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
	// Buttons are the game's own buttons that are pressed. Values are numbers that go with such a button.
	Buttons Buttons
	Values  [2]Fixed
	// Assists are the assists in use. They travel with the input, so a replay holds each change of them.
	Assists Assists
}

// Buttons is a set of a game's own buttons. Each game says what they mean.
type Buttons uint8

// The buttons that a game may use. Replays store these bits.
const (
	Button1 Buttons = 1 << iota
	Button2
	Button3
	Button4
	Button5
	Button6
)

// Pressed reports whether one of the game's own buttons is pressed.
func (in Input) Pressed(button Buttons) bool { return in.Buttons&button != 0 }

// Press presses one of the game's own buttons, if asked to.
func (in *Input) Press(button Buttons, pressed bool) {
	if pressed {
		in.Buttons |= button
	}
}

// Action gives one of a game's own buttons to a program that plays through `drive`.
type Action struct {
	Button Buttons
	// Until, if set, is the event at which the button is let go, however long the program holds it.
	Until EventKind
	// Values, if there are any, make the action's field a list of numbers and not a yes or no.
	Values []Value
	// Counts makes the field a whole number from 1, which the input gets as its first value.
	Counts bool
}

// Value describes a number that goes with an action.
type Value struct {
	Name string
	// A number outside the range from Least to Most is taken as the nearest one inside.
	Least, Most float64
	Example     float64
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
