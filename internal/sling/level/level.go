// Package level holds the levels of Sling and reads their files: our own text, and the XML of
// Science Birds. docs/sling-levels.md has both. Lengths are in metres, and y is the height above
// the ground.
package level

import (
	"fmt"
	"strings"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// The limits of a file.
const (
	MaxFileSize = 1 << 20
	MaxBodies   = 5000
	// Furthest bounds every coordinate and size.
	Furthest = 1000
)

// Level is one stage. It is a flight if it has a length, a duel if it has a king, and else a siege.
type Level struct {
	// Format is the format of the level's file, by the name that `check` prints.
	Format   string
	Warnings []string

	Name, Hint string
	// Setting is one of Settings. Before and After name the story scenes that go with it, if any.
	Setting, Before, After string
	// Guided shows a newcomer how to throw.
	Guided bool
	// Par is the score of a good run, which the stars are measured against.
	Par int

	// Sling is where the loaded bird rests.
	Sling physics.Vec
	// Left and Right are the least that the world spans. It grows to hold all that is in it.
	Left, Right float64
	Birds       []*Kind
	Pieces      []Piece

	// Seconds is the length of a flight, and Sorties what it meets, in order of time.
	Seconds float64
	Sorties []Sortie
}

// Settings are the landscapes that a level can stand in.
var Settings = []string{"meadow", "party", "wall", "town", "palace", "heights", "dawn"}

// Piece is one thing that stands in a level.
type Piece struct {
	*Kind
	// Pos is the centre of its box before it is turned by Degrees, anticlockwise.
	Pos, Size physics.Vec
	Degrees   float64
}

// Sortie is one thing that enters a flight.
type Sortie struct {
	// What is one of Flyers.
	What            string
	Seconds, Height float64
}

// Flyers are the things that a flight can meet.
var Flyers = []string{"balloon", "biplane", "copter", "rocket", "blimp", "plume", "checkpoint"}

// SkyHeight is the height of a flight's field.
const SkyHeight = 12

// Claims reports whether a file looks like a level of Sling.
func Claims(data []byte) bool {
	word := textfile.FirstWord(data)
	return word == "sling" || strings.HasPrefix(word, "<")
}

// Parse reads a level file of either format. The file's name is only used in errors and warnings.
func Parse(name string, data []byte) (Level, error) { return Read(game.File{Name: name, Data: data}) }

// Read is Parse for a file that may come out of a recording.
func Read(source game.File) (Level, error) {
	file := source.Name
	data := source.Data
	if len(data) > MaxFileSize {
		return Level{}, fmt.Errorf("%s: larger than the limit of %d MB", file, MaxFileSize>>20)
	}
	var l Level
	var err error
	if strings.HasPrefix(textfile.FirstWord(data), "<") {
		l, err = parseScienceBirds(source)
	} else {
		l, err = parseNative(file, data)
	}
	if err != nil {
		return Level{}, err
	}
	l.Warnings = append(l.Warnings, textfile.EncodingWarnings(file, data)...)
	siege := l.Seconds == 0 && l.count(King) == 0
	if siege && l.count(Pig) == 0 {
		l.Warnings = append(l.Warnings, file+": there are no pigs, so there is nothing to win")
	} else if siege && len(l.Birds) == 0 {
		l.Warnings = append(l.Warnings, file+": there are no birds to throw")
	}
	return l, nil
}

func (l *Level) tooMany() bool { return len(l.Birds)+len(l.Pieces) > MaxBodies }

var errTooMany = fmt.Errorf("more than the limit of %d bodies", MaxBodies)

func (l *Level) count(role Role) (count int) {
	for _, piece := range l.Pieces {
		if piece.Role == role {
			count++
		}
	}
	return count
}

// Counts are the figures that `check` prints for a level.
type Counts struct {
	Name      string `json:"name,omitempty"`
	Birds     int    `json:"birds"`
	Pigs      int    `json:"pigs"`
	Blocks    int    `json:"blocks"`
	Platforms int    `json:"platforms"`
	TNT       int    `json:"tnt"`
	Sorties   int    `json:"sorties,omitempty"`
}

// Counts counts what is in the level. The king is a pig.
func (l *Level) Counts() Counts {
	return Counts{
		l.Name, len(l.Birds), l.count(Pig) + l.count(King), l.count(Block), l.count(Platform), l.count(Explosive),
		len(l.Sorties),
	}
}

func (c Counts) String() string {
	if c.Sorties > 0 {
		return fmt.Sprintf("a flight with %d things to meet", c.Sorties)
	}
	return fmt.Sprintf("%d birds, %d pigs, %d blocks, %d platforms, %d TNT", c.Birds, c.Pigs, c.Blocks, c.Platforms,
		c.TNT)
}
