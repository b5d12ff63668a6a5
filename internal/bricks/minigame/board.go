package minigame

import "breakout/internal/physics"

// Box returns where a cell is in the field.
func Box(cell int) physics.Box {
	column := float64(cell % Columns)
	row := float64(cell / Columns)
	corner := physics.V(float64(column*CellSize.X), float64(row*CellSize.Y))
	return physics.Box{Min: corner, Max: corner.Add(CellSize)}
}

// isFree reports whether a piece may come into a cell.
func (g *Game) isFree(cell int) bool {
	clearOfTheBall := g.ball == physics.Box{} || !Box(cell).Grow(physics.V(1, 1)).Overlaps(g.ball)
	return g.Pieces[cell].Role == "" && clearOfTheBall
}

// place puts a new piece in a cell, if that is free.
func (g *Game) place(cell int, role Role) {
	if g.isFree(cell) {
		g.Pieces[cell] = Piece{Role: role, Since: g.Tick, From: cell}
	}
}

// placeAnywhere puts a new piece in one of the free cells that are allowed.
func (g *Game) placeAnywhere(role Role, allowed func(cell int) bool) {
	chosen := 0
	choices := 0
	for cell := range Cells {
		if !allowed(cell) || !g.isFree(cell) {
			continue
		}
		choices++
		if g.Rand.Intn(choices) == 0 {
			chosen = cell
		}
	}
	if choices > 0 {
		g.place(chosen, role)
	}
}

// shift moves a piece to another cell. If that is not free, the piece waits.
func (g *Game) shift(from, to int) {
	if g.Pieces[from].Role != "" && g.isFree(to) {
		g.Pieces[to] = Piece{Role: g.Pieces[from].Role, Since: g.Tick, From: from}
		g.remove(from)
	}
}

func (g *Game) remove(cell int) { g.Pieces[cell] = Piece{} }

// knockOut removes a piece, and counts it towards the goal.
func (g *Game) knockOut(cell int) {
	g.remove(cell)
	g.Hits++
}

// Count returns how many pieces have a role.
func (g *Game) Count(role Role) (count int) {
	for _, piece := range g.Pieces {
		if piece.Role == role {
			count++
		}
	}
	return count
}

// shortened returns what a time of the first round has come down to by now, in ticks.
func (g *Game) shortened(ticks int) int {
	const percentKept = 87
	for range g.Rounds {
		ticks = ticks * percentKept / 100
	}
	return max(ticks, 1)
}

func (g *Game) startClock(firstRoundTicks int) {
	g.TimeLimit = g.shortened(firstRoundTicks)
	g.TimeLeft = g.TimeLimit
}
