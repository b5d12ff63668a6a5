package rules

import (
	"math"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/physics"
)

// maze finds ways through the grid, by a breadth-first search. It has one more row than the grid,
// which stands for all the open field below.
type maze struct {
	// steps has each cell's distance from the nearest brick to clear, or -1 where there is no way.
	steps []int32
	queue []int32
}

// reserve makes room for a grid, so that a search need not allocate.
func (m *maze) reserve(grid *physics.Grid) {
	cells := grid.Columns * (grid.Rows + 1)
	m.steps = slices.Grow(m.steps[:0], cells)[:cells]
	m.queue = slices.Grow(m.queue[:0], cells)
}

// neighbours returns the cells that share a side with a cell. At an edge it gives the cell itself.
func (m *maze) neighbours(cell, columns int) [4]int {
	beside := [4]int{cell - columns, cell + columns, cell - 1, cell + 1}
	for i, outside := range [4]bool{
		cell < columns, cell+columns >= len(m.steps), cell%columns == 0, cell%columns == columns-1,
	} {
		if outside {
			beside[i] = cell
		}
	}
	return beside
}

// spread gives every cell that can be reached from the starts its distance from them.
func (m *maze) spread(g *Game, isStart func(cell int, brick level.Brick) bool, throughWalls bool) {
	brickAt := func(cell int) (brick level.Brick) {
		// A wall that moves shuts nothing off for long.
		if cell < len(g.Bricks) && (!g.IsLoose(cell) || g.Bricks[cell].MustClear()) {
			brick = g.Bricks[cell]
		}
		return brick
	}
	m.queue = m.queue[:0]
	for cell := range m.steps {
		m.steps[cell] = -1
		if isStart(cell, brickAt(cell)) {
			m.steps[cell] = 0
			m.queue = append(m.queue, int32(cell))
		}
	}
	for i := 0; i < len(m.queue); i++ {
		for _, next := range m.neighbours(int(m.queue[i]), g.grid.Columns) {
			brick := brickAt(next)
			if m.steps[next] < 0 && brick.Kind != level.Solid && (throughWalls || !brick.IsWall()) {
				m.steps[next] = m.steps[m.queue[i]] + 1
				m.queue = append(m.queue, int32(next))
			}
		}
	}
}

// measure works out each cell's distance from the bricks to clear.
func (m *maze) measure(g *Game, throughWalls bool) {
	m.spread(g, func(_ int, brick level.Brick) bool { return brick.MustClear() }, throughWalls)
}

// flood works out the distance from the open field of each cell that any ball could ever get to.
func (m *maze) flood(g *Game) {
	m.spread(g, func(cell int, _ level.Brick) bool { return cell >= len(g.Bricks) }, true)
}

func (m *maze) cellAt(g *Game, point physics.Vec) int {
	return min(int(point.Y/g.grid.CellSize.Y), g.grid.Rows)*g.grid.Columns + min(int(point.X/g.grid.CellSize.X),
		g.grid.Columns-1)
}

func (m *maze) stepsFrom(g *Game, point physics.Vec) int32 { return m.steps[m.cellAt(g, point)] }

// heading returns the way for a ball to go towards the nearest brick, as last measured.
func (m *maze) heading(g *Game, ball physics.Ball) (way physics.Vec, ok bool) {
	here := m.cellAt(g, ball.Pos)
	for _, next := range m.neighbours(here, g.grid.Columns) {
		if m.steps[here] <= 0 || m.steps[next] != m.steps[here]-1 {
			continue
		}
		// It lines up with the opening first, so as not to catch on a corner.
		off := g.grid.Box(here).Center().Sub(ball.Pos)
		room := g.grid.CellSize.Sub(physics.V(ball.Size, ball.Size)).Scale(0.5)
		sideways := next == here-1 || next == here+1
		below := here >= len(g.Bricks) && off.Y < 0
		if sideways && math.Abs(off.Y) > room.Y && !below || !sideways && math.Abs(off.X) > room.X {
			return off, true
		}
		return g.grid.Box(next).Center().Sub(ball.Pos), true
	}
	return physics.Vec{}, false
}
