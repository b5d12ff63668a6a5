// Package game holds what all the games share: the input for a tick, events, objects, seeded
// random numbers and snapshots.
//
// Rules are pure. They read no clock, file, global or map order, so the same levels, seed and
// inputs give the same game on every system. Replays and tests lean on that.
package game

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/textfile"
)

// Rules is the way in to one of the games.
type Rules struct {
	// Name is the game's word on the command line.
	Name string
	// Hz is the number of ticks in a second.
	Hz int
	// Version goes up whenever the same inputs could give another result.
	Version int
	// Modes lists the ways to play. The first is the default.
	Modes []Mode
	// Actions has the game's own buttons, by the names of their fields in `drive`.
	Actions map[string]Action
	// EventKinds lists all that can happen in it.
	EventKinds []EventKind
	// Load reads level files for one of the modes.
	Load func(mode string, files []File) (Levels, error)
	// LoadUnder, if it is set, is Load for a recording. The levels then play by that version of the rules.
	LoadUnder func(version int, mode string, files []File) (Levels, error)
	// Inspect, for a game that has level files, reads one and reports what it holds.
	Inspect func(file File) (Report, error)
	// Claims, if set, tells whether a file looks like one of this game's.
	Claims func(data []byte) bool
	// IsForMatches, in a game that has matches, tells whether a level file is made for those.
	IsForMatches func(file File) bool
	// PackEndings, if set, are the endings of its level files, in lower case. Each file is then one level,
	// and a folder of them plays as a pack.
	PackEndings []string
}

// HasPackEnding reports whether a file's name has one of PackEndings, in any letter case.
func (r Rules) HasPackEnding(path string) bool {
	return slices.Contains(r.PackEndings, strings.ToLower(filepath.Ext(path)))
}

// MaxFileSize is the largest level file that any game reads, in bytes.
const MaxFileSize = 16 << 20

// Report is what `check` says of a level file.
type Report struct {
	Format string `json:"format,omitempty"`
	// Warnings tell of things that are allowed but hardly meant.
	Warnings []textfile.Fault `json:"warnings"`
	// Levels has the counts of each level, which print as words or as JSON.
	Levels []fmt.Stringer `json:"levels,omitempty"`
	// Cutscenes are the story scenes that the file names. The rules cannot tell which exist.
	Cutscenes []string `json:"-"`
}

// File is a level file's name and bytes.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
	// FirstReading is set for a file out of a save or a replay of version 0.1. It must become the very
	// level that it was then, even where that version misread it.
	FirstReading bool `json:"-"`
}

// Levels is a row of levels that is ready to be played.
type Levels interface {
	// Count returns how many there are.
	Count() int
	// Name returns the name of a level, counted from 1, and ID the id that its stars are kept by.
	Name(level int) string
	ID(level int) string
	// Begin starts a game. Its level must be from 1 to Count.
	Begin(start Start) Game
}

// Start says how a game begins.
type Start struct {
	Seed uint64 `json:"seed"`
	// Level counts from 1.
	Level int `json:"level"`
	// Alone ends the game with that level, where it would go on to the next.
	Alone bool `json:"alone,omitempty"`
	// Difficulty and Players are for a game that has those. Left out, they are its defaults.
	Difficulty string `json:"difficulty,omitempty"`
	Players    int    `json:"players,omitempty"`
	// Seats is how many play at once. Left out, it is one.
	Seats int `json:"seats,omitempty"`
	// Party says who the players are, where there are several.
	Party Party `json:"party,omitzero"`
	// Kit is what the player sets out with, and Rank how hard the game is, from 1. They are for a mode that
	// has those. Left out, they are its first.
	Kit  string `json:"kit,omitempty"`
	Rank int    `json:"rank,omitempty"`
	// Locked names the deeds that the player has not done yet, with spaces between. What they unlock stays
	// out of the game.
	Locked string `json:"locked,omitempty"`
	// MiniGames puts those between the levels, in a game that has any.
	MiniGames bool `json:"mini_games,omitempty"`
	// Attended is set where a person plays, so that a game may wait to be told to go on or try again.
	Attended bool `json:"attended,omitempty"`
}

// IsLocked reports whether a deed was still to be done when the game began.
func (s Start) IsLocked(deed string) bool {
	for locked := range strings.FieldsSeq(s.Locked) {
		if locked == deed {
			return true
		}
	}
	return false
}

// Game is one game under way.
type Game interface {
	// Step plays one tick, with an input for each seat. Once the game is won or lost it changes nothing.
	// To call it with no allocation, pass a slice that is used again: Step(inputs...).
	Step(inputs ...Input)
	// Events returns what happened in the last tick. The next Step reuses the slice.
	Events() []Event
	// Status returns the figures that sum the game up.
	Status() Status
	// Observation describes all that is on the field, for a program that plays from outside.
	Observation() Observation
	// Snapshot returns the whole state as JSON.
	Snapshot() []byte
	// Restore goes back to a snapshot of a game with the same levels, or refuses it unchanged.
	Restore(snapshot []byte) error
	// CopyFrom takes on the state of another game on the same levels. It is quick, and once it has
	// room it allocates nothing.
	CopyFrom(other Game)
}

// Builder is a game in which the player gathers things that make a build.
type Builder interface {
	// Build returns the level of each of them, by its name.
	Build() map[string]int
}

// Outcome says how a game stands.
type Outcome string

// The outcomes.
const (
	Unfinished Outcome = "unfinished"
	Won        Outcome = "won"
	Lost       Outcome = "lost"
)

// Known reports whether the outcome is one of the three above.
func (o Outcome) Known() bool { return o == Unfinished || o == Won || o == Lost }

// Status sums a game up.
type Status struct {
	Tick    int     `json:"tick"`
	Outcome Outcome `json:"outcome"`
	Level   int     `json:"level"`
	Score   int     `json:"score"`
	Lives   int     `json:"lives"`
}
