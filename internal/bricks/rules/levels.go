package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/powerup"
	"breakout/internal/physics"
)

const (
	// One brick in bricksPerDrop hides a power-up, but about mostDrops in a level at most.
	bricksPerDrop = 6
	mostDrops     = 24
)

// Layout returns the level that is being played, as it was at its start.
func (g *Game) Layout() *level.Level {
	switch {
	case g.MiniGame.On():
		return &miniLayouts[g.MiniGame.Kind]
	case g.Mode.HasPerks:
		return g.route[g.Level-1].Layout
	case g.laidOut != g.Level:
		g.layout = g.LevelSet.layout(g.Level, g.Start.Seed)
		g.laidOut = g.Level
	}
	return g.layout
}

// BricksLeft returns how many bricks are still to be cleared.
func (g *Game) BricksLeft() int { return g.mustClear }

// cellsFor returns how many cells a level is played on. Bricks can grow into one row more than it has.
func cellsFor(l *level.Level) int {
	const lowest = PaddleTop - 60
	grows := slices.ContainsFunc(l.Bricks, func(b level.Brick) bool { return b.Kind == level.Growing })
	if grows && float64(l.Rows+1)*l.CellSize.Y <= lowest {
		return len(l.Bricks) + l.Columns
	}
	return len(l.Bricks)
}

// beginLevel sets up a level.
func (g *Game) beginLevel(number int) {
	g.Level = number
	if g.Mode.OnlyMiniGames {
		g.beginMiniGame(minigame.Kind(number))
		return
	}
	g.MiniGame = minigame.Game{}
	g.layOutLevel()
}

// layOutLevel puts the bricks and the boss of the present layout in their places, and serves.
func (g *Game) layOutLevel() {
	layout := g.Layout()
	g.addUpPerks()
	wait := int16(healTenths)
	g.Bricks = append(append(g.Bricks[:0], layout.Bricks...),
		make([]level.Brick, cellsFor(layout)-len(layout.Bricks))...)
	if g.Mode.Gentle {
		wait *= gentleFactor
	}
	for i, brick := range g.Bricks {
		if brick.Kind == level.Healing {
			g.Bricks[i].Wait = wait
		}
	}
	g.FirstBrickID = g.LastID + 1
	g.LastID += len(g.Bricks)
	g.Progress = Progress{}
	clear(g.Pair.Shares[:])
	g.Boss = Boss{}
	g.indexBricks()
	g.dealPowers()
	if g.perksAct() {
		g.varyBricks()
	}
	g.Boss = g.newBoss(layout)
	g.indexParts()
	if g.Helped() {
		g.Progress = Progress{Originals: g.originals, Least: g.left()}
	}
	if g.Mode.HasTally {
		g.Progress.StartScore = g.Score
		g.Progress.StartLives = g.SpareLives
	}
	g.resetBallAndPowerUps()
}

// resetBallAndPowerUps ends all that a life or a level has brought, but for an unused heart, and serves.
func (g *Game) resetBallAndPowerUps() {
	g.Drops = g.Drops[:0]
	g.Timers = g.Timers[:0]
	g.Shots = g.Shots[:0]
	g.Bolts = g.Bolts[:0]
	g.Fuses = g.Fuses[:0]
	g.addUpStats()
	g.Combo = g.leastCombo()
	if g.Mode.HasCombo {
		g.PullMeter = max(g.PullMeter, FullPull/2)
	}
	g.Boost = 1
	g.SpeedGained = 0
	g.Idle = 0
	g.forEachSeat(func() {
		paddle := g.actingPaddle()
		paddle.Width = g.fullWidth()
		paddle.X = paddle.Within(paddle.X)
	})
	g.serve()
}

// serve puts a new ball on each paddle, in place of any others. A mini-game has only one ball.
func (g *Game) serve() {
	g.Balls = g.Balls[:0]
	g.forEachSeat(func() {
		if !g.MiniGame.On() || g.Pair.Acting == g.Picker() {
			g.Balls = append(g.Balls, g.newBall())
		}
	})
}

// indexBricks works out the parts of the game that follow from g.Bricks.
func (g *Game) indexBricks() {
	layout := g.Layout()
	g.grid = physics.Grid{
		Columns:  layout.Columns,
		Rows:     len(g.Bricks) / layout.Columns,
		CellSize: layout.CellSize,
		Filled:   g.grid.Filled[:0],
	}
	g.mustClear = 0
	g.originals = 0
	g.healers = 0
	for _, brick := range g.Bricks {
		g.grid.Filled = append(g.grid.Filled, brick.Kind != level.Empty)
		g.count(brick, 1)
	}
	g.indexBlocks()
	g.maze.reserve(&g.grid)
}

// dealPowers decides by the seed which brick is special, and what each one hides.
func (g *Game) dealPowers() {
	mode := &g.Mode
	if g.mustClear == 0 {
		return
	}
	if len(mode.SpecialPowers) > 0 {
		special := g.randomBrick()
		g.count(*special, -1)
		*special = level.Brick{Kind: level.Special, Color: special.Color, Bonus: special.Bonus}
		g.count(*special, 1)
	}
	oneIn := max(bricksPerDrop, g.mustClear/mostDrops)
	for i, brick := range g.Bricks {
		if len(mode.Drops) > 0 && brick.MustClear() && g.Rand.Intn(oneIn) == 0 {
			g.Bricks[i].Bonus = g.pick(mode.Drops)
		}
	}
	if mode.Heart {
		g.randomBrick().Bonus = powerup.Heart
	}
}

// randomBrick picks one of the bricks to clear, of which there must be some.
func (g *Game) randomBrick() *level.Brick {
	for {
		brick := &g.Bricks[g.Rand.Intn(len(g.Bricks))]
		if brick.MustClear() {
			return brick
		}
	}
}

// pick chooses by weight in one pass: each choice replaces the last by its share of the weight so far.
func (g *Game) pick(choices []Odds) powerup.Kind {
	var picked powerup.Kind
	total := 0
	for _, choice := range choices {
		total += choice.Weight
		if g.Rand.Intn(total) < choice.Weight {
			picked = choice.Power
		}
	}
	return picked
}
