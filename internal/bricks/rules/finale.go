package rules

import (
	"cmp"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// The last few bricks of a level shake loose and line up in the open. One hit then sets them all off, so
// a level ends with one good shot and not with a long hunt.

const (
	// FinaleBricks is how many bricks are left when they line up.
	FinaleBricks = 7
	// leastForAFinale keeps it out of small levels, whose few bricks are the puzzle.
	leastForAFinale = 20
	// gatherTicks is how long the bricks fly to their places. No ball can hit them meanwhile.
	gatherTicks = 6 * Hz / 10
	// chainTicks is the time from one brick's blast to its neighbours'.
	chainTicks = Hz / 12
	// highestRow is the least y of the row, in field units.
	highestRow = 310
)

var finaleBrickSize = physics.V(level.FieldWidth/float64(level.UsualColumns), level.UsualHeight/level.UsualRows)

// Finale is the last bricks of a level, once they have shaken loose.
type Finale struct {
	// Cells has the bricks from left to right, and Count says how many there were.
	Cells [FinaleBricks]int `json:"cells"`
	Count int               `json:"count"`
	// Y is the middle of their row.
	Y float64 `json:"y"`
	// Gathered counts up to gatherTicks.
	Gathered int `json:"gathered"`
	// Lit counts the ticks since the first of them was broken.
	Lit int `json:"lit,omitzero"`
}

// Slot returns a cell's place in the row, or -1 if the cell is not in it.
func (f *Finale) Slot(cell int) int { return slices.Index(f.Cells[:f.Count], cell) }

// Ready reports whether the bricks are in their places.
func (f *Finale) Ready() bool { return f.Gathered == gatherTicks }

// Row returns the box that the bricks fill when they are in their places.
func (f *Finale) Row() physics.Box {
	size := physics.V(float64(float64(f.Count)*finaleBrickSize.X), finaleBrickSize.Y)
	return physics.BoxAt(physics.V(Field.Center().X, f.Y), size)
}

// box returns where the brick of a slot is on its way from its old place, some ticks from now.
func (f *Finale) box(slot int, from physics.Box, ticks float64) physics.Box {
	corner := f.Row().Min.Add(physics.V(finaleBrickSize.X, 0).Scale(float64(slot)))
	to := physics.Box{Min: corner, Max: corner.Add(finaleBrickSize)}
	if f.Ready() {
		return to
	}
	t := physics.Clamp((float64(f.Gathered)+ticks)/gatherTicks, 0, 1)
	eased := float64(float64(t*t) * (3 - float64(2*t)))
	return physics.Box{Min: from.Min.Lerp(to.Min, eased), Max: from.Max.Lerp(to.Max, eased)}
}

// runFinale begins the finale when it is due, and takes it one tick on.
func (g *Game) runFinale() {
	f := &g.Progress.Finale
	switch {
	case f.Count == 0:
		if g.finaleIsDue() {
			g.beginFinale()
		}
	case f.Gathered < gatherTicks-1:
		f.Gathered++
	case !f.Ready():
		// The bricks must not turn solid with a ball inside them.
		if !g.hasBallIn(f.Row()) {
			f.Gathered++
			g.indexBricks()
		}
	case g.mustClear < f.Count:
		f.Lit++
		if f.Lit%chainTicks == 0 {
			g.passOnTheBlast()
		}
	}
}

func (g *Game) finaleIsDue() bool {
	fewLeft := g.mustClear > 0 && g.mustClear <= FinaleBricks && g.Progress.Originals >= leastForAFinale
	return g.Mode.HasFinale && fewLeft && len(g.Fuses) == 0 && g.Layout().Boss == ""
}

func (g *Game) beginFinale() {
	lowestWall := g.Layout().Lowest(func(b level.Brick) bool { return !b.MustClear() })
	f := Finale{Y: min(max(lowestWall+2*finaleBrickSize.Y, highestRow), level.LowestMoving)}
	for cell, brick := range g.Bricks {
		if !brick.MustClear() {
			continue
		}
		color := cmp.Or(brick.Color, level.Yellow)
		g.put(cell, level.Brick{Kind: level.Plain, Color: color, GrownID: brick.GrownID})
		f.Cells[f.Count] = cell
		f.Count++
	}
	slices.SortStableFunc(f.Cells[:f.Count], func(a, b int) int {
		return cmp.Compare(g.CellBox(a).Min.X, g.CellBox(b).Min.X)
	})
	g.Progress.Finale = f
	g.Idle = 0
	g.indexBricks()
	g.happen(game.Event{Kind: FinaleBegun, Pos: f.Row().Center(), Size: f.Row().Size()})
}

// passOnTheBlast breaks each brick of the row that is next to a broken one.
func (g *Game) passOnTheBlast() {
	f := &g.Progress.Finale
	var broken [FinaleBricks + 2]bool
	for slot, cell := range f.Cells[:f.Count] {
		broken[slot+1] = g.Bricks[cell].Kind == level.Empty
	}
	for slot, cell := range f.Cells[:f.Count] {
		if !broken[slot+1] && (broken[slot] || broken[slot+2]) {
			g.happen(game.Event{Kind: Exploded, Pos: g.CellBox(cell).Center(), Size: finaleBrickSize})
			g.destroy(cell, physics.V(0, -1), false)
		}
	}
}
