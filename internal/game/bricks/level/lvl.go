package level

import (
	"fmt"
	"strconv"
	"strings"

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

// parseLVL reads the format of the LearnOpenGL tutorial: rows of numbers, stretched over the top
// half of the field. Short rows are padded with empty cells.
func parseLVL(file string, data []byte) (Level, error) {
	var rows [][]Brick
	columns := 0
	for i, line := range textfile.Lines(data) {
		row, err := parseLVLRow(line)
		if first := strings.TrimSpace(line); err != nil && rows == nil && (first[0] < '0' || first[0] > '9') && first[0] != '-' {
			return Level{}, textfile.Errorf(file, i+1, "not a level set: none begins with %s", textfile.Quote(first))
		} else if err != nil {
			return Level{}, textfile.Errorf(file, i+1, "%w", err)
		}
		if len(row) == 0 {
			continue
		}
		if len(rows) == maxSide {
			return Level{}, textfile.Errorf(file, i+1, "more than the limit of %d rows", maxSide)
		}
		rows, columns = append(rows, row), max(columns, len(row))
	}
	if len(rows) == 0 {
		return Level{}, fmt.Errorf("%s: the file is empty", file)
	}
	// Each row is a whole number of units high.
	level := withGrid(Level{}, columns, len(rows), float64(FieldHeight/2/len(rows)*len(rows)))
	for i, row := range rows {
		copy(level.Bricks[i*columns:], row)
	}
	return level, nil
}

func parseLVLRow(line string) ([]Brick, error) {
	var row []Brick
	for word := range strings.FieldsSeq(line) {
		if strings.Trim(word, "0123456789") != "" {
			return nil, fmt.Errorf("%s is not a whole number from 0 up", textfile.Quote(word))
		}
		if len(row) == maxSide {
			return nil, fmt.Errorf("more than the limit of %d columns", maxSide)
		}
		// Digits alone can only fail by being too many, and then this is the largest number.
		number, _ := strconv.ParseUint(word, 10, 8)
		row = append(row, lvlBricks[min(int(number), len(lvlBricks)-1)])
	}
	return row, nil
}
