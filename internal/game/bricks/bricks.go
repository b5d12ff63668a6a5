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

// Rules is the way in to Bricks.
var Rules = game.Rules{
	Name: "bricks", Hz: Hz, Version: 1, Modes: []string{Classic.Name, Gauntlet.Name}, Load: load, Inspect: level.Inspect,
	// One press a second leaves a moment to aim.
	AutoFireTicks: Hz,
}

// Game is a game of Bricks. The view and the bot read its fields; only Step changes them.
type Game struct {
	State
	Course *Course
	// Start is how this game began.
	Start game.Start

	// The rest follows from the state, or is scratch space.
	grid          physics.Grid
	mustClear     int
	events        []game.Event
	flight, trial physics.Flight
}

// Step plays one tick.
func (g *Game) Step(in game.Input) {
	g.events = g.events[:0]
	if g.Outcome != game.Unfinished {
		return
	}
	g.Tick++
	g.runTimers()
	arena := g.movePaddle(in)
	g.moveBalls(arena, in.Fire)
	g.moveDrops(arena.Paddle)
	g.watchProgress()
	switch {
	case g.mustClear == 0:
		g.finishLevel()
	case len(g.Balls) == 0 && in.Assists&game.EndlessLives != 0:
		g.serve()
	case len(g.Balls) == 0:
		g.end(game.Lost, GameLost)
	}
}

// Status returns the figures that sum the game up.
func (g *Game) Status() game.Status {
	status := game.Status{Tick: g.Tick, Outcome: g.Outcome, Level: g.Level, Score: g.Score, Lives: 1}
	if g.Outcome == game.Lost {
		status.Lives = 0
	}
	return status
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
			if l.Name == "" {
				l.Name = level.NameFromFile(file.Name)
			}
			course.Levels = append(course.Levels, l)
		}
	}
	return course, nil
}

// Count returns the number of levels.
func (c *Course) Count() int { return len(c.Levels) }

// Name returns that of a level.
func (c *Course) Name(level int) string { return c.Levels[level-1].Name }

// Begin starts a game, with the ball waiting on the paddle.
func (c *Course) Begin(start game.Start) game.Game {
	g := &Game{Course: c, Start: start}
	g.State = State{Version: stateVersion, Outcome: game.Unfinished, Rand: game.Rand(start.Seed), LastID: paddleID}
	// With room from the start, a tick never has to allocate.
	const room = 32
	g.events, g.Drops, g.Timers = make([]game.Event, 0, room), make([]Drop, 0, room), make([]Timer, 0, len(Powers))
	g.flight.Contacts, g.trial.Contacts = make([]physics.Contact, 0, room), make([]physics.Contact, 0, room)
	g.Paddle.X = Field.Center().X
	g.beginLevel(start.Level)
	return g
}
