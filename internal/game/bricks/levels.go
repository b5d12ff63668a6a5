package bricks

import (
	"breakout/internal/game"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
)

const (
	// One brick in bricksPerDrop hides a power-up, but about mostDrops in a level at most.
	bricksPerDrop = 6
	mostDrops     = 24
)

// Layout returns the level that is being played, as it was at its start.
func (g *Game) Layout() *level.Level { return &g.Course.Levels[g.Level-1] }

// CellBox returns the rectangle of a cell of g.Bricks.
func (g *Game) CellBox(cell int) physics.Box { return g.grid.Box(cell) }

// BricksLeft returns how many bricks are still to be cleared.
func (g *Game) BricksLeft() int { return g.mustClear }

// beginLevel sets up a level. Of the power-ups, only an unused heart comes along.
func (g *Game) beginLevel(number int) {
	g.Level = number
	g.Bricks = append(g.Bricks[:0], g.Layout().Bricks...)
	g.FirstBrickID = g.LastID + 1
	g.LastID += len(g.Bricks)
	g.indexBricks()
	g.dealPowers()
	g.Drops, g.Timers, g.Boost, g.Idle = g.Drops[:0], g.Timers[:0], 1, 0
	g.Paddle.Width = g.Course.Mode.PaddleWidth
	g.serve()
}

// serve puts a new ball on the paddle, in place of any others.
func (g *Game) serve() {
	ball := Ball{ID: g.newID(), Hold: Serving}
	ball.Size = g.Course.Mode.BallSize
	g.carry(&ball)
	g.Balls = append(g.Balls[:0], ball)
}

// indexBricks works out the parts of the game that follow from g.Bricks.
func (g *Game) indexBricks() {
	layout := g.Layout()
	g.grid = physics.Grid{Columns: layout.Columns, Rows: layout.Rows, CellSize: layout.CellSize, Filled: g.grid.Filled[:0]}
	for _, brick := range g.Bricks {
		g.grid.Filled = append(g.grid.Filled, brick.Kind != level.Empty)
	}
	g.mustClear = level.Count(g.Bricks).MustClear
}

// dealPowers decides by the seed which brick is special, and what each one hides.
func (g *Game) dealPowers() {
	mode := g.Course.Mode
	if g.mustClear == 0 {
		return
	}
	if len(mode.SpecialPowers) > 0 {
		g.randomBrick().Kind = level.Special
	}
	oneIn := max(bricksPerDrop, g.mustClear/mostDrops)
	for i, brick := range g.Bricks {
		if len(mode.Drops) > 0 && brick.MustClear() && g.Rand.Intn(oneIn) == 0 {
			g.Bricks[i].Bonus = string(g.pick(mode.Drops))
		}
	}
	if mode.Heart {
		g.randomBrick().Bonus = string(Heart)
	}
}

// randomBrick picks one of the bricks to clear, of which there must be some.
func (g *Game) randomBrick() *level.Brick {
	for {
		if brick := &g.Bricks[g.Rand.Intn(len(g.Bricks))]; brick.MustClear() {
			return brick
		}
	}
}

func (g *Game) pick(choices []Odds) Power {
	var picked Power
	total := 0
	for _, choice := range choices {
		if total += choice.Weight; g.Rand.Intn(total) < choice.Weight {
			picked = choice.Power
		}
	}
	return picked
}

func (g *Game) finishLevel() {
	if g.Start.Alone || g.Level == len(g.Course.Levels) {
		g.end(game.Won, GameWon)
		return
	}
	g.emit(game.Event{Kind: LevelWon, Pos: Field.Center()})
	g.beginLevel(g.Level + 1)
}

func (g *Game) end(outcome game.Outcome, kind game.EventKind) {
	g.Outcome = outcome
	g.emit(game.Event{Kind: kind, Pos: Field.Center()})
}
