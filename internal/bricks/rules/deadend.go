package rules

import "breakout/internal/bricks/level"

const (
	// mostDetour is how many cells out of the straight way a free ball still finds by itself.
	mostDetour = 3
	// leastClearance is the room that a ball needs in a gap, in field units.
	leastClearance = 4
)

// Helped reports whether the level gets help when it stalls. In Classic and Gauntlet, only a level
// that could otherwise be a dead end does, and none of their own is such.
func (g *Game) Helped() bool {
	return !g.MiniGame.On() && !g.Mode.IsVersus && (g.Mode.HelpsEveryLevel || g.LevelSet.mayStall[g.Level-1])
}

// mayStall reports whether a plain ball of some size might never clear a level.
func mayStall(l *level.Level, ballSize float64) bool {
	if l.Boss != "" || l.Moves() {
		return true
	}
	tight := min(l.CellSize.X, l.CellSize.Y) < ballSize+leastClearance
	distances := l.Distances()
	for cell, brick := range l.Bricks {
		straight := l.Rows - 1 - cell/l.Columns
		outOfTheWay := distances[cell] == level.Unreached || distances[cell] > straight+mostDetour
		switch {
		case brick.IsWall(), brick.Kind == level.Healing, brick.Kind == level.Growing:
			return true
		case brick.Kind == level.Solid && tight:
			return true
		case brick.MustClear() && outOfTheWay:
			return true
		}
	}
	return false
}
