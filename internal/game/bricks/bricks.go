// Package bricks holds the rules of Bricks, our Breakout. docs/bricks.md tells them in words.
// Start reading at Step.
package bricks

import (
	"fmt"
	"slices"

	"breakout/internal/game"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
)

// Hz is the number of ticks in a second.
const Hz = 120

const tickSeconds = 1.0 / Hz

// Field is the space inside the walls.
var Field = physics.Box{Max: physics.V(level.FieldWidth, level.FieldHeight)}

// nowhere is the hit box of what is not there.
var nowhere = physics.BoxAt(Field.Max.Scale(2), physics.Vec{})

// The most at once. Any more are left out.
const mostBalls, mostFalling = 128, 256

// Rules is the way in to Bricks.
var Rules = game.Rules{
	Name: "bricks", Hz: Hz, Version: 1, Load: load, Inspect: level.Inspect,
	Modes: []string{Campaign.Name, Classic.Name, Gauntlet.Name, Endless.Name, Daily.Name}, DailyMode: Daily.Name,
	Difficulties: []string{Difficulties[0].Name, Difficulties[1].Name, Normal, Difficulties[3].Name}, UsualDifficulty: Normal,
	TunedModes: []string{Campaign.Name, Endless.Name}, MostPlayers: MostPlayers,
	// One press a second leaves a moment to aim.
	AutoFireTicks: Hz,
}

// Game is a game of Bricks. The view and the bot read its fields; only Step changes them.
type Game struct {
	State
	Course *Course
	// Start is how this game began, and Mode the course's mode at its difficulty.
	Start game.Start
	Mode  Mode

	// The rest follows from the state, or is scratch space.
	layout  *level.Level
	laidOut int
	grid    physics.Grid
	// These count the bricks to clear, those of them that the level began with, and those that heal.
	mustClear, originals, healers int
	events                        []game.Event
	flight, trial                 physics.Flight
	maze                          maze
}

// Step plays one tick.
func (g *Game) Step(in game.Input) {
	g.events = g.events[:0]
	if g.Outcome != game.Unfinished {
		return
	}
	g.Tick++
	g.runTimers()
	g.heal()
	g.burnFuses()
	g.moveBoss()
	arena := g.movePaddle(in)
	g.moveBalls(arena, in.Fire)
	g.moveShots(in.Fire || in.Assists&game.AutoFire != 0)
	g.moveBolts()
	g.moveDrops(arena.Paddle)
	g.watchProgress()
	switch warping := in.Warp && g.Progress.Warp; {
	case g.cleared() || warping:
		g.finishLevel(warping && !g.cleared())
	case len(g.Balls) == 0:
		g.loseLife(in.Assists&game.EndlessLives != 0)
	}
}

// Status returns the figures that sum the game up.
func (g *Game) Status() game.Status {
	status := game.Status{Tick: g.Tick, Outcome: g.Outcome, Level: g.Level, Score: g.Score, Lives: 1 + g.Spare}
	if g.Outcome == game.Lost {
		status.Lives = 0
	}
	return status
}

// Annotate adds to a result what only a full mode has.
func (g *Game) Annotate(result *game.Result) {
	result.LivesLost, result.Warped = game.Optional{Value: g.Tally.LivesLost, Given: g.Mode.Full}, g.Tally.Warps > 0
}

// Course is a row of levels and the mode to play them in.
type Course struct {
	Mode   *Mode
	Levels []level.Level
}

func load(mode string, files []game.File) (game.Levels, error) {
	at := slices.IndexFunc(modes, func(m *Mode) bool { return m.Name == mode })
	if at < 0 {
		return nil, fmt.Errorf("bricks has no mode %q", mode)
	}
	course := &Course{Mode: modes[at]}
	for _, file := range files {
		set, err := level.Parse(file.Name, file.Data)
		if err != nil {
			return nil, err
		}
		for _, l := range set.Levels {
			if set.Format == level.LVL {
				l.Name = level.NameFromFile(file.Name)
			}
			course.Levels = append(course.Levels, l)
		}
	}
	return course, nil
}

// Count returns the number of levels. A course that makes its own counts as one.
func (c *Course) Count() int {
	if c.generated() {
		return 1
	}
	return len(c.Levels)
}

func (c *Course) generated() bool { return c.Mode.Generated && len(c.Levels) == 0 }

// Name returns that of a level.
func (c *Course) Name(number int) string { return c.layout(number, 0).Name }

// layout returns a level as it is at its start.
func (c *Course) layout(number int, seed uint64) *level.Level {
	const dailyDepth = 5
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
func (c *Course) Begin(start game.Start) game.Game {
	g := &Game{Course: c, Start: start, Mode: c.Mode.at(start.Difficulty)}
	g.State = State{Version: stateVersion, Outcome: game.Unfinished, Rand: game.Rand(start.Seed), LastID: paddleID}
	g.reserve()
	g.Paddle.X = Field.Center().X
	players := 1
	if g.Mode.Full {
		players = min(max(start.Players, 1), MostPlayers)
	}
	g.seatPlayers(players)
	g.events = g.events[:0]
	return g
}

// reserve makes room from the start, so that a tick never has to allocate.
func (g *Game) reserve() {
	const room = 32
	g.events, g.Timers = slices.Grow(g.events[:0], 4*mostFalling), slices.Grow(g.Timers, len(Powers))
	g.Balls, g.Drops, g.Fuses = slices.Grow(g.Balls, mostBalls), slices.Grow(g.Drops, mostFalling), slices.Grow(g.Fuses, mostFalling)
	g.Shots, g.Bolts = slices.Grow(g.Shots, room), slices.Grow(g.Bolts, room)
	g.flight.Contacts, g.trial.Contacts = slices.Grow(g.flight.Contacts, room), slices.Grow(g.trial.Contacts, room)
}
