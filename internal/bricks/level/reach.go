package level

import "breakout/internal/physics"

// Unreached is the distance of a cell that solid bricks cut off.
const Unreached = -1

// Distances returns, for each cell, how many cells a ball must cross to get there from below, round
// the solid bricks. It is a breadth-first search.
func (l *Level) Distances() []int {
	distances := make([]int, len(l.Bricks))
	for cell := range distances {
		distances[cell] = Unreached
	}
	var queue []int
	visit := func(column, row, distance int) {
		cell := row*l.Columns + column
		inside := column >= 0 && column < l.Columns && row >= 0 && row < l.Rows
		if inside && distances[cell] == Unreached && (l.Bricks[cell].Kind != Solid || l.MotionOf(cell) != nil) {
			distances[cell] = distance
			queue = append(queue, cell)
		}
	}
	for column := range l.Columns {
		visit(column, l.Rows-1, 0)
	}
	for _, portal := range l.Portals {
		visit(portal[0].X, portal[0].Y, 0)
		visit(portal[1].X, portal[1].Y, 0)
	}
	for i := 0; i < len(queue); i++ {
		column := queue[i] % l.Columns
		row := queue[i] / l.Columns
		next := distances[queue[i]] + 1
		visit(column-1, row, next)
		visit(column+1, row, next)
		visit(column, row-1, next)
		visit(column, row+1, next)
	}
	return distances
}

// sealed counts the bricks to clear that neither a ball nor a chain of blasts can reach.
func (l *Level) sealed() int {
	reached := make([]bool, len(l.Bricks))
	var queue []int
	for cell, distance := range l.Distances() {
		if distance != Unreached {
			reached[cell] = true
			queue = append(queue, cell)
		}
	}
	grid := physics.Grid{Columns: l.Columns, Rows: l.Rows}
	for i := 0; i < len(queue); i++ {
		if l.Bricks[queue[i]].Kind != Explosive {
			continue
		}
		for cell := range grid.Around(queue[i]) {
			if !reached[cell] {
				reached[cell] = true
				queue = append(queue, cell)
			}
		}
	}
	count := 0
	for cell, brick := range l.Bricks {
		if brick.MustClear() && !reached[cell] {
			count++
		}
	}
	return count
}
