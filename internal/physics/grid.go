package physics

import (
	"iter"
	"math"
)

// Grid is a wall of equal cells, each filled or empty, that starts at the origin. It is the broad
// phase: a position tells at once which few cells are near, however many there are.
type Grid struct {
	Columns, Rows int
	CellSize      Vec
	// Filled has an entry for each cell, row by row. A cell's number is its index here.
	Filled []bool
}

// Box returns a cell's rectangle. Neighbours share their edge to the last bit.
func (g *Grid) Box(cell int) Box {
	return g.boxAt(cell%g.Columns, cell/g.Columns)
}

// Around goes through a cell's eight neighbours, or as many as it has.
func (g *Grid) Around(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		column := cell % g.Columns
		row := cell / g.Columns
		for y := max(row-1, 0); y <= min(row+1, g.Rows-1); y++ {
			for x := max(column-1, 0); x <= min(column+1, g.Columns-1); x++ {
				if (x != column || y != row) && !yield(y*g.Columns+x) {
					return
				}
			}
		}
	}
}

func (g *Grid) boxAt(column, row int) Box {
	return Box{g.corner(column, row), g.corner(column+1, row+1)}
}

func (g *Grid) corner(column, row int) Vec {
	return Vec{float64(float64(column) * g.CellSize.X), float64(float64(row) * g.CellSize.Y)}
}

// span returns the first of count cells that the stretch from low to high touches, and the one
// after the last.
func span(low, high, size float64, count int) (first, end int) {
	first = int(Clamp(math.Floor((low-skin)/size), 0, float64(count)))
	end = int(Clamp(math.Floor((high+skin)/size)+1, 0, float64(count)))
	return first, end
}
