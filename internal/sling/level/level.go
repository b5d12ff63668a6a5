// Package level holds the levels of Sling and reads their files: our own text, and the XML of
// Science Birds. docs/sling-levels.md has both. Lengths are in metres, and y is the height above
// the ground.
package level

import (
	"fmt"
	"slices"
	"strings"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// The limits of a file.
const (
	MaxFileSize = 1 << 20
	MaxBodies   = 5000
	MaxJoints   = 120
	// MaxCorners is the most corners of one piece of ground, and MaxGrounds the most such pieces.
	MaxCorners = 48
	MaxGrounds = 60
	// Furthest bounds every coordinate and size.
	Furthest = 1000
)

// The formats, by the names that `check` prints.
const (
	Native       = "native"
	ScienceBirds = "sciencebirds"
)

// Ending ends the name of a file in our own format.
const Ending = ".sling"

// Level is one stage. It is a flight if it has a length, a duel if it has a king, a landing if it
// has a palace, and else a siege.
type Level struct {
	// Format is the format of the level's file.
	Format   string
	Warnings []textfile.Fault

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
	Joints      []Joint
	// Notes are the file's comments that stand above no piece.
	Notes []string

	// Seconds is the length of a flight, and Sorties what it meets, in order of time.
	Seconds float64
	Sorties []Sortie
	// Skies are the settings that a flight passes into, in order of time.
	Skies []Sky
}

// Sky is a change of setting in a flight.
type Sky struct {
	Seconds float64
	Setting string
}

// SlingHeight is how far above its foot a slingshot holds the bird.
const SlingHeight = 1.8

// New returns a level with nothing in it.
func New() Level {
	return Level{Format: Native, Setting: Settings[0], Sling: physics.V(0, SlingHeight)}
}

// Settings are the landscapes that a level can stand in.
var Settings = []string{
	"meadow", "party", "wall", "town", "gardens", "terrace", "palace", "arena", "dawn",
	"shore", "canyon", "fair", "peaks", "heights", "storm", "dusk",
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
		return Level{}, textfile.TooLarge(file, MaxFileSize)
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
	if siege && l.count(Pig) == 0 && l.Find(Palace) == NoPiece {
		l.Warnings = append(l.Warnings, textfile.FileFault(file, "there are no pigs, so there is nothing to win"))
	} else if siege && len(l.Birds) == 0 {
		l.Warnings = append(l.Warnings, textfile.FileFault(file, "there are no birds to throw"))
	}
	return l, nil
}

func (l *Level) tooMany() bool { return len(l.Birds)+len(l.Pieces) > MaxBodies }

var errTooMany = lang.Error("more than the limit of %d bodies", MaxBodies)

func (l *Level) count(role Role) (count int) {
	for _, piece := range l.Pieces {
		if piece.Role == role {
			count++
		}
	}
	return count
}

// Find returns the place in Pieces of the first piece of a kind, or NoPiece.
func (l *Level) Find(kind *Kind) int {
	return slices.IndexFunc(l.Pieces, func(p Piece) bool { return p.Kind == kind })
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
	Toys      int    `json:"toys,omitempty"`
	Joints    int    `json:"joints,omitempty"`
}

// Counts counts what is in the level. The king is a pig.
func (l *Level) Counts() Counts {
	return Counts{
		l.Name, len(l.Birds), l.count(Pig) + l.count(King), l.count(Block), l.count(Platform), l.count(Explosive),
		len(l.Sorties), l.count(Toy), len(l.Joints),
	}
}

func (c Counts) String() string {
	if c.Sorties > 0 {
		return fmt.Sprintf("a flight with %d things to meet", c.Sorties)
	}
	text := fmt.Sprintf("%d birds, %d pigs, %d blocks, %d platforms, %d TNT", c.Birds, c.Pigs, c.Blocks, c.Platforms,
		c.TNT)
	if c.Toys+c.Joints > 0 {
		text += fmt.Sprintf(", %d toys, %d joints", c.Toys, c.Joints)
	}
	return text
}
