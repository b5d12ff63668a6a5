// Package level holds the levels of Bricks, and reads and writes their files. docs/levels.md has the formats.
package level

import (
	"fmt"
	"strings"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/textfile"
)

// The size of the field, in field units. Every format is scaled to it.
const (
	FieldWidth  = 800
	FieldHeight = 600
)

// The grid that levels have unless they say otherwise. It is LBreakout's.
const (
	UsualColumns = 14
	UsualRows    = 18
	UsualHeight  = 450
)

// The limits of a file.
const (
	MaxLevels = 10_000
	// maxSide is the most rows, and the most columns, of a level, and maxCells the most in all.
	maxSide, maxCells = 256, 4_000_000
	// mostWarnings is how many are listed.
	mostWarnings = 20
)

// The limits of a level's facts.
const (
	MostBossHits = 100
	MostPar      = 3600 // seconds
	LeastSpeed   = 50   // percent
	MostSpeed    = 200  // percent
)

// The formats, by the names that `check` prints.
const (
	Native    = "native"
	LBreakout = "lbreakout"
	LVL       = "lvl"
)

// Set is what one file holds.
type Set struct {
	Format string
	// Revision is an LBreakout set's own version, such as "1.02", if it has one.
	Revision string
	Levels   []Level
	// Warnings tell of parts of the file that could not be read as they are.
	Warnings []textfile.Fault
}

// Level is a grid of bricks that starts at the field's top left corner.
type Level struct {
	Name, Author, Hint string
	// Comments are the comments in the level's file, which saving keeps. Each ends its line.
	Comments string
	// World is one of Worlds, and Boss one of Bosses. Either may be "".
	World, Boss string
	// Arena marks a level that is made for versus.
	Arena bool
	// BossHits is how many the boss takes, and Par the seconds within which a star is earned.
	BossHits, Par int
	// Speed is the ball's speed in percent of the usual, or 0 for the usual.
	Speed         int
	Columns, Rows int
	// CellSize is in field units.
	CellSize physics.Vec
	// Bricks has an entry for each cell, row by row.
	Bricks []Brick

	Motions []Motion
	Portals []Portal
	Wells   []Well
}

// The worlds, and the boss of each.
var (
	Worlds = []string{"harbour", "foundry", "jungle", "manor", "orbit"}
	Bosses = []string{"crab", "furnace", "flytrap", "phantom", "core"}
)

// New returns an empty level with the usual grid.
func New() Level { return withGrid(Level{}, UsualColumns, UsualRows, UsualHeight) }

func withGrid(l Level, columns, rows int, height float64) Level {
	l.Columns = columns
	l.Rows = rows
	l.Bricks = make([]Brick, columns*rows)
	l.CellSize = physics.V(FieldWidth/float64(columns), height/float64(rows))
	return l
}

// HasUsualGrid reports whether its grid is the one that New gives.
func (l *Level) HasUsualGrid() bool {
	return l.Rows == UsualRows && l.HasUsualCells()
}

// HasUsualCells reports whether its cells are the size of the usual grid's.
func (l *Level) HasUsualCells() bool {
	return l.Columns == UsualColumns && l.CellSize.Y == UsualHeight/UsualRows
}

// Parse reads a level file, whose content tells its format. Its name is only used in errors and warnings.
func Parse(name string, data []byte) (Set, error) { return Read(game.File{Name: name, Data: data}) }

// Read is Parse for a file that may come out of a recording.
func Read(file game.File) (Set, error) {
	set, err := parseByFormat(file)
	if err != nil {
		return Set{}, err
	}
	set.Warnings = append(set.Warnings, textfile.EncodingWarnings(file.Name, file.Data)...)
	return set, nil
}

func parseByFormat(file game.File) (Set, error) {
	first := textfile.FirstWord(file.Data)
	switch {
	case first == "bricks":
		return parseNative(file.Name, file.Data)
	case strings.HasPrefix(first, "level:") || strings.HasPrefix(first, "version:"):
		return parseLBreakout(file.Name, file.Data)
	}
	level, err := parseLVL(file)
	if err != nil {
		return Set{}, err
	}
	return Set{Format: LVL, Levels: []Level{level}}, nil
}

// warn notes something about a line of the file.
func (s *Set) warn(file string, line int, cause lang.Message, values ...any) {
	if len(s.Warnings) < mostWarnings {
		s.Warnings = append(s.Warnings, textfile.LineFault(file, line, cause, values...))
	}
}

// finished returns a set that has been read to its end. If no level is whole, the last warning is the error.
func (s Set) finished(file string) (Set, error) {
	switch {
	case len(s.Levels) > 0:
		return s, nil
	case len(s.Warnings) > 0:
		last := s.Warnings[len(s.Warnings)-1]
		return Set{}, textfile.LineFault(file, last.Line, "%s, and there is no whole level", lang.PhraseOf(last.Cause))
	}
	return Set{}, textfile.FileFault(file, "there is no level in it")
}

// Inspect reads a level file, and reports what it holds.
func Inspect(file game.File) (game.Report, error) {
	set, err := Parse(file.Name, file.Data)
	report := game.Report{Format: set.Format, Warnings: append(set.Warnings, set.designWarnings(file.Name)...)}
	for _, l := range set.Levels {
		report.Levels = append(report.Levels, summary{l.Name, l.Author, Count(l.Bricks)})
	}
	return report, err
}

type summary struct {
	Name   string `json:"name"`
	Author string `json:"author"`
	Counts
}

func (s summary) String() string {
	text := fmt.Sprintf("%d bricks, %d to clear, %d bonuses", s.Bricks, s.MustClear, s.Bonuses)
	if s.Name != "" {
		text += ": " + s.Name
	}
	if s.Author != "" {
		text += ", by " + s.Author
	}
	return text
}

// Counts are the figures that `check` prints for a level.
type Counts struct {
	Bricks    int `json:"bricks"`
	MustClear int `json:"must_clear"`
	Bonuses   int `json:"bonuses"`
}

// Count counts the bricks in a grid.
func Count(bricks []Brick) Counts {
	var counts Counts
	for _, brick := range bricks {
		if brick.Kind != Empty {
			counts.Bricks++
		}
		if brick.MustClear() {
			counts.MustClear++
		}
		if brick.Kind != Empty && brick.Bonus != 0 {
			counts.Bonuses++
		}
	}
	return counts
}
