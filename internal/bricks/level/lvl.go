package level

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// lvlBricks gives the brick for each number in a .lvl file. Larger numbers take the last entry.
var lvlBricks = []Brick{
	{},
	{Kind: Solid},
	{Kind: Plain, Color: Blue},
	{Kind: Plain, Color: Green},
	{Kind: Plain, Color: Yellow},
	{Kind: Plain, Color: Orange},
	{Kind: Plain, Color: White},
}

// preamble matches what one port of the tutorial writes above its grid, such as 15:30, and what Excel
// writes to name its separator.
var preamble = regexp.MustCompile(`^\s*(\d+\s*:\s*\d+|(?i:"?sep=.*))\s*$`)

// lvlRow is one line of a .lvl file.
type lvlRow struct {
	bricks []Brick
	// blanks counts the cells of a line that has only separators.
	blanks int
}

// parseLVL reads the format of the LearnOpenGL tutorial: rows of numbers, stretched over the top
// half of the field. Short rows are padded with empty cells.
func parseLVL(file game.File) (Level, error) {
	rows, err := readLVLRows(file)
	if err != nil {
		return Level{}, err
	}
	columns := 0
	for _, row := range rows {
		columns = max(columns, len(row.bricks))
	}
	if columns == 0 {
		return Level{}, textfile.FileFault(file.Name, "the file is empty")
	}
	// A spreadsheet writes an empty row at its full width. Anything less is a blank line with a stray tab.
	rows = slices.DeleteFunc(rows, func(row lvlRow) bool { return row.blanks > 0 && row.blanks < columns })
	// Each row is a whole number of units high.
	level := withGrid(Level{}, columns, len(rows), float64(FieldHeight/2/len(rows)*len(rows)))
	for i, row := range rows {
		copy(level.Bricks[i*columns:], row.bricks)
	}
	return level, nil
}

func readLVLRows(file game.File) ([]lvlRow, error) {
	var rows []lvlRow
	for i, line := range textfile.EachLine(file.Data) {
		if file.FirstReading {
			line = strings.ReplaceAll(line, "\t", " ")
		}
		if strings.Trim(line, " ") == "" || rows == nil && preamble.MatchString(line) {
			continue
		}
		row, err := parseLVLRow(line)
		if err != nil && rows == nil && !beginsWithNumber(line) {
			err = lang.Error(noLevelFile, textfile.Quote(strings.TrimSpace(line)))
		}
		if err != nil {
			return nil, textfile.Fault{File: file.Name, Line: i + 1, Cause: err}
		}
		if row.bricks == nil && row.blanks < 2 {
			continue
		}
		if len(rows) == maxSide {
			return nil, textfile.LineFault(file.Name, i+1, "more than the limit of %d rows", maxSide)
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// noLevelFile names how a level file of any game can begin, since what no game claims is read as a grid.
const noLevelFile = `not a level file: the first line must be "bricks 1", "sling 1", "Level:", "<Level>" ` +
	"or a row of numbers, not %s"

func beginsWithNumber(line string) bool {
	return strings.IndexAny(strings.TrimLeft(line, " \t,;\""), "-0123456789") == 0
}

func parseLVLRow(line string) (lvlRow, error) {
	cells, err := splitCells(line)
	if err != nil {
		return lvlRow{}, err
	}
	// Many files end each row with a separator.
	filled := len(cells)
	for filled > 0 && cells[filled-1] == "" {
		filled--
	}
	if filled == 0 {
		return lvlRow{blanks: len(cells)}, nil
	}
	if filled > maxSide {
		return lvlRow{}, errTooWide
	}
	var row lvlRow
	for _, cell := range cells[:filled] {
		// A table with gaps in it is often written with decimals.
		digits := strings.TrimSuffix(cell, ".0")
		if strings.Trim(digits, "0123456789") != "" {
			return lvlRow{}, lang.Error("%s is not a whole number from 0 up", textfile.Quote(cell))
		}
		// No digits give 0, and too many give the largest number.
		number, _ := strconv.ParseUint(digits, 10, 8)
		row.bricks = append(row.bricks, lvlBricks[min(int(number), len(lvlBricks)-1)])
	}
	return row, nil
}

var errTooWide = lang.Error("more than the limit of %d columns", maxSide)

// splitCells splits a line at commas, at semicolons, at tabs if nothing else parts its numbers, or
// else at any white space.
func splitCells(line string) ([]string, error) {
	const longestLine = 64 << 10
	if len(line) > longestLine {
		return nil, errTooWide
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.LazyQuotes = true
	switch {
	case strings.Contains(line, ","):
		reader.Comma = ','
	case strings.Contains(line, ";"):
		reader.Comma = ';'
	case strings.Contains(line, "\t") && !slices.ContainsFunc(strings.Split(line, "\t"), hasSeveralWords):
		reader.Comma = '\t'
	default:
		return strings.Fields(line), nil
	}
	cells, err := reader.Read()
	for i, cell := range cells {
		cells[i] = strings.Trim(strings.TrimSpace(cell), `"`)
	}
	return cells, err
}

func hasSeveralWords(text string) bool { return len(strings.Fields(text)) > 1 }
