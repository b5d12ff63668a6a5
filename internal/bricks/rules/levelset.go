package rules

import (
	"fmt"
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// LevelSet is a row of levels and the mode to play them in.
type LevelSet struct {
	Mode   *Mode
	Levels []level.Level
	// ids has the id of each level, which comes from the name of its file.
	ids []string
	// mayStall tells, for each level, whether it needs help even in a mode that gives none.
	mayStall []bool
}

func load(mode string, files []game.File) (game.Levels, error) {
	return loadUnder(version, mode, files)
}

func loadUnder(version int, mode string, files []game.File) (game.Levels, error) {
	at := slices.IndexFunc(modes, func(m *Mode) bool { return m.Name == mode })
	if at < 0 {
		return nil, fmt.Errorf("bricks has no mode %q", mode)
	}
	levelSet := &LevelSet{Mode: new(modes[at].under(version))}
	if levelSet.Mode.OnlyMiniGames && len(files) > 0 {
		return nil, fmt.Errorf("%s: the mode %s plays no level file", files[0].Name, mode)
	}
	for _, file := range files {
		set, err := level.Read(file)
		if err != nil {
			return nil, err
		}
		for _, l := range set.Levels {
			if set.Format == level.LVL {
				l.Name = level.NameFromFile(file.Name)
			}
			if levelSet.Mode.IsVersus {
				l = l.Centred()
			}
			levelSet.Levels = append(levelSet.Levels, l)
			levelSet.ids = append(levelSet.ids, game.LevelID(file.Name))
			needsHelp := !levelSet.Mode.HelpsEveryLevel && !levelSet.Mode.IsVersus &&
				!file.FirstReading && mayStall(&l, levelSet.Mode.BallSize)
			levelSet.mayStall = append(levelSet.mayStall, needsHelp)
		}
	}
	if len(levelSet.Levels) == 0 && levelSet.Mode.HasPerks {
		return nil, fmt.Errorf("the mode %s needs at least one level", mode)
	}
	return levelSet, nil
}

// Count returns the number of levels. A level set that makes its own counts as one, and so does an expedition.
func (c *LevelSet) Count() int {
	switch {
	case c.Mode.OnlyMiniGames:
		return minigame.Count
	case c.generated() || c.Mode.HasPerks:
		return 1
	}
	return len(c.Levels)
}

func (c *LevelSet) generated() bool { return c.Mode.Generated && len(c.Levels) == 0 }

// Name returns the name of a level.
func (c *LevelSet) Name(number int) string {
	if c.Mode.HasPerks {
		return "Expedition"
	}
	return c.layout(number, 0).Name
}

// ID returns the id of a level. Only a level that can earn stars has one.
func (c *LevelSet) ID(number int) string {
	if c.generated() || c.Mode.HasPerks || c.Mode.OnlyMiniGames {
		return ""
	}
	return c.ids[(number-1)%len(c.ids)]
}

// layout returns a level as it is at its start.
func (c *LevelSet) layout(number int, seed uint64) *level.Level {
	const dailyDepth = 5
	if c.Mode.OnlyMiniGames {
		return &miniLayouts[number]
	}
	if !c.generated() {
		return &c.Levels[(number-1)%len(c.Levels)]
	}
	if !c.Mode.Endless {
		number = dailyDepth
	}
	l := level.Generate(seed, number)
	return &l
}

// Begin starts a game, with the ball waiting on the paddle.
func (c *LevelSet) Begin(start game.Start) game.Game {
	if c.Mode.IsVersus {
		start.Seats = MostSeats
	}
	g := &Game{LevelSet: c, Start: start, Mode: c.Mode.at(start.Difficulty)}
	g.State = State{
		Version: upgrades.Version(),
		Outcome: game.Unfinished,
		Rand:    game.Rand(start.Seed),
		LastID:  paddleID + g.Seats() - 1,
	}
	if g.Mode.HasPerks {
		g.beginExpedition()
	}
	g.reserve()
	g.Paddle.X = Field.Center().X
	if g.IsTogether() {
		g.beginTogether()
	}
	if g.Mode.IsVersus {
		g.beginMatch()
	} else {
		g.beginPlayers(game.Mode{MostPlayers: g.Mode.MostPlayers}.Players(start))
	}
	g.events = g.events[:0]
	return g
}

// reserve makes room from the start, so that a tick never has to allocate.
func (g *Game) reserve() {
	const room = 32
	g.events = slices.Grow(g.events[:0], 4*mostFalling)
	g.Timers = slices.Grow(g.Timers, mostTimers)
	g.Balls = slices.Grow(g.Balls, mostBalls)
	g.ballsBefore = slices.Grow(g.ballsBefore, mostBalls)
	g.pushes = slices.Grow(g.pushes, mostBalls)
	g.Drops = slices.Grow(g.Drops, mostFalling)
	g.Fuses = slices.Grow(g.Fuses, mostFalling)
	g.Shots = slices.Grow(g.Shots, mostShots+room)
	g.Coins = slices.Grow(g.Coins, mostCoins)
	g.newBalls = slices.Grow(g.newBalls, mostPerkBalls)
	g.Bolts = slices.Grow(g.Bolts, room)
	g.mover.Contacts = slices.Grow(g.mover.Contacts, room)
	g.mover.Sliders = slices.Grow(g.mover.Sliders, room)
	g.trial.Sliders = slices.Grow(g.trial.Sliders, room)
	g.trial.Contacts = slices.Grow(g.trial.Contacts, room)

	// Any level of up to so many cells can then follow any other.
	const cells = 400
	const blocks = cells + FinaleBricks + mostParts
	g.Bricks = slices.Grow(g.Bricks, cells)
	g.grid.Filled = slices.Grow(g.grid.Filled, cells)
	g.blockOf = slices.Grow(g.blockOf, cells)
	g.blocks = slices.Grow(g.blocks, blocks)
	g.blocksBefore = slices.Grow(g.blocksBefore, blocks)
	g.maze.reserve(&physics.Grid{Columns: cells})
}
