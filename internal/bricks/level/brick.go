package level

import (
	"fmt"
	"slices"

	"breakout/internal/bricks/powerup"
)

// Brick is what one cell holds. The zero value is an empty cell.
type Brick struct {
	Kind  Kind  `json:"kind,omitempty"`
	Color Color `json:"color,omitempty"`
	// Bonus falls when the brick breaks. Over an empty cell, it waits for a brick to grow there.
	Bonus powerup.Kind `json:"bonus,omitempty"`
	// Strength is how many hits it took at the start, and Hits how many it takes now. Both are 0
	// for a kind that has no such count.
	Strength int8 `json:"strength,omitempty"`
	Hits     int8 `json:"hits,omitempty"`
	// Wait is the time until it heals, in tenths of a second.
	Wait int16 `json:"wait,omitempty"`
	// GrownID is the id of a brick that has grown during play.
	GrownID int32 `json:"grown_id,omitempty"`
}

// Kind says how a brick behaves.
type Kind uint8

// The kinds of brick.
const (
	Empty Kind = iota
	// Plain breaks at the first hit.
	Plain
	// Special breaks at the first hit, pays double and sets off a power-up at once.
	Special
	// Solid never breaks.
	Solid
	// Wall breaks only under an energy ball. Chaotic is a wall that sends the ball any way.
	Wall
	Chaotic
	// Tough takes several hits. Hidden is a tough one that its first hit shows.
	Tough
	Hidden
	// Healing gains a hit every four seconds, up to MostHits.
	Healing
	// Explosive takes its neighbours with it, and Growing fills the empty cells round it.
	Explosive
	Growing
)

// MostHits is the most that a brick takes which can be seen.
const MostHits = 3

// Color is the look of a plain brick. It makes no difference to the rules.
type Color uint8

// The colours.
const (
	Blue Color = iota + 1
	Green
	Yellow
	Orange
	White
	Red
	Magenta
	Grey
)

var (
	kindNames = []string{
		"", "plain", "special", "solid", "wall", "chaotic", "tough", "hidden", "healing", "explosive", "growing",
	}
	colorNames = []string{"", "blue", "green", "yellow", "orange", "white", "red", "magenta", "grey"}
)

func (k Kind) String() string  { return kindNames[k] }
func (c Color) String() string { return colorNames[c] }

// MarshalText stores a kind by its name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// MarshalText stores a colour by its name.
func (c Color) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a kind's name.
func (k *Kind) UnmarshalText(text []byte) error { return byName(k, kindNames, text) }

// UnmarshalText reads a colour's name.
func (c *Color) UnmarshalText(text []byte) error { return byName(c, colorNames, text) }

func byName[T ~uint8](value *T, names []string, text []byte) error {
	at := slices.Index(names, string(text))
	*value = T(max(at, 0))
	if at < 0 {
		return fmt.Errorf("nothing is called %.24q", text)
	}
	return nil
}

// MustClear reports whether the brick has to go before the level is won.
func (b Brick) MustClear() bool { return b.Kind != Empty && b.Kind != Solid && !b.IsWall() }

// IsWall reports whether the brick is a wall, which only an energy ball breaks.
func (b Brick) IsWall() bool { return b.Kind == Wall || b.Kind == Chaotic }

// Points returns what breaking the brick is worth, before the mode has its say.
func (b Brick) Points() int {
	switch b.Kind {
	case Plain:
		return 100
	case Special, Explosive, Growing:
		return 200
	case Wall, Chaotic:
		return 1000
	case Tough, Hidden:
		return 100 * int(b.Strength)
	case Healing:
		return 200 * int(b.Strength)
	default:
		return 0
	}
}

// Look names the brick's appearance as it is now.
func (b Brick) Look() string {
	switch {
	case b.Kind == Plain:
		return max(b.Color, Blue).String()
	case b.Kind == Healing:
		return [...]string{"healing-1", "healing-2", "healing-3"}[b.Hits-1]
	case b.Hits > 0 && b.Hits <= MostHits:
		return [...]string{"tough-1", "tough-2", "tough-3"}[b.Hits-1]
	}
	return b.Kind.String()
}

// Sort is a brick that a level can start with, and the letters that stand for it.
type Sort struct {
	Brick
	// Letter is the brick's letter in our own format, and lbreakout its letter in LBreakout's.
	Letter, lbreakout rune
}

func counted(kind Kind, hits int8) Brick { return Brick{Kind: kind, Strength: hits, Hits: hits} }

// Sorts lists them all.
var Sorts = []Sort{
	{Brick{Kind: Plain, Color: Red}, 'r', 'd'}, {Brick{Kind: Plain, Color: Orange}, 'o', 'e'},
	{Brick{Kind: Plain, Color: Yellow}, 'y', 'h'}, {Brick{Kind: Plain, Color: Green}, 'g', 'f'},
	{Brick{Kind: Plain, Color: Blue}, 'b', 'g'}, {Brick{Kind: Plain, Color: Magenta}, 'm', 'i'},
	{Brick{Kind: Plain, Color: White}, 'w', 'j'}, {Brick{Kind: Plain, Color: Grey}, 'k', 'k'},
	{counted(Tough, 1), '1', 'a'},
	{counted(Tough, 2), '2', 'b'},
	{counted(Tough, 3), '3', 'c'},
	{counted(Hidden, 4), '?', 'v'},
	{counted(Healing, 1), '7', 'x'}, {counted(Healing, 2), '8', 'y'}, {counted(Healing, 3), '9', 'z'},
	{Brick{Kind: Explosive}, '*', '*'}, {Brick{Kind: Growing}, '+', '!'},
	{Brick{Kind: Solid}, '=', 'E'}, {Brick{Kind: Wall}, '%', '#'}, {Brick{Kind: Chaotic}, '@', '@'},
}

// sortOf returns the sort that a brick is of. That of an empty cell has dots for letters.
func sortOf(brick Brick) Sort {
	brick.Bonus = 0
	at := slices.IndexFunc(Sorts, func(s Sort) bool { return s.Brick == brick })
	if at >= 0 {
		return Sorts[at]
	}
	return Sort{Letter: '.', lbreakout: '.'}
}
