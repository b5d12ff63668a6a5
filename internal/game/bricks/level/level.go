// Package level holds the levels of Bricks and reads their files. docs/levels.md has the formats.
package level

import (
	"fmt"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// The size of the field, in field units. Every format is scaled to it.
const (
	FieldWidth  = 800
	FieldHeight = 600
)

// Set is what one file holds.
type Set struct {
	// Format is the file's format, by the name that `check` prints.
	Format string
	Levels []Level
	// Warnings tell of things that are allowed but hardly meant.
	Warnings []string
}

// Level is a grid of bricks that starts at the field's top left corner.
type Level struct {
	Name, Author  string
	Columns, Rows int
	// CellSize is in field units.
	CellSize physics.Vec
	// Bricks has an entry for each cell, row by row.
	Bricks []Brick
}

// Parse reads a level file. The file's name is only used in errors and warnings.
func Parse(file string, data []byte) (Set, error) {
	level, err := parseLVL(file, data)
	if err != nil {
		return Set{}, err
	}
	return Set{Format: "lvl", Levels: []Level{level}, Warnings: level.warnings(file)}, nil
}

// Inspect reads a level file, and reports what it holds.
func Inspect(file game.File) (game.Report, error) {
	set, err := Parse(file.Name, file.Data)
	report := game.Report{Format: set.Format, Warnings: set.Warnings}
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
	return fmt.Sprintf("%d bricks, %d to clear, %d bonuses", s.Bricks, s.MustClear, s.Bonuses)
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
		if brick.Kind != Empty && brick.Bonus != "" {
			counts.Bonuses++
		}
	}
	return counts
}
