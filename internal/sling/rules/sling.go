// Package rules holds the rules of Sling, a slingshot story. docs/sling.md tells them in words.
// Start reading at Step. The field is in metres, and the ground is its bottom edge.
package rules

import (
	"fmt"
	"math"
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

// Hz is the number of ticks in a second.
const Hz = 60

const tickSeconds = 1.0 / Hz

// The modes. They differ only in their levels.
const (
	Story  = "story"
	Sieges = "sieges"
)

// Sling's own buttons.
const (
	// RetryButton begins the stage again.
	RetryButton = game.Button2
	// ThrowButton lets the slingshot go at once. The input's values are the degrees above level, and
	// the power from 0 to 1.
	ThrowButton = game.Button3
	// AimButton takes the same values, and lets go of the slingshot with the bird still in it.
	AimButton = game.Button4
)

// Rules is the way in to Sling.
var Rules = game.Rules{
	Name:       "sling",
	Hz:         Hz,
	Version:    len(editions),
	EventKinds: EventKinds,
	Modes:      []game.Mode{{Name: Story, ChangedIn: 2}, {Name: Sieges, SelectsLevel: true}},
	Actions: map[string]game.Action{
		"retry": {Button: RetryButton},
		"aim": {Button: ThrowButton, Until: BirdThrown, Values: []game.Value{
			{Name: "degrees", Least: -math.MaxFloat64, Most: math.MaxFloat64, Example: 30},
			{Name: "power", Least: 0, Most: 1, Example: 0.8},
		}},
	},
	Load:        load,
	LoadUnder:   loadUnder,
	Claims:      level.Claims,
	PackEndings: []string{level.Ending, ".xml"},
	Inspect:     inspect,
}

// Game is a game of Sling. The view and the bot read its fields; only Step changes them.
type Game struct {
	State
	// World has a body for each piece of the stage's cast, under the same number.
	World    rigid.World
	LevelSet *LevelSet
	// Start is how this game began.
	Start game.Start

	events []game.Event
	// velocities are the birds' velocities before the physics moved them in this tick.
	velocities [shards]physics.Vec
}

// Step plays one tick.
func (g *Game) Step(inputs ...game.Input) {
	in := inputs[0]
	g.events = g.events[:0]
	if g.Outcome != game.Unfinished {
		return
	}
	pressed := in.Fire && !g.FireHeld
	g.Tick++
	g.StageTicks++
	g.PhaseTicks++
	g.FireHeld = in.Fire
	switch {
	case in.Pressed(RetryButton):
		g.retry()
	case g.Phase == Cleared || g.Phase == Failed:
		g.wait(pressed)
	case g.Phase == Soaring:
		g.soar(in, pressed)
	default:
		g.handleSling(in, pressed)
		g.moveKing(in.Assists)
		g.moveBodies()
		g.followBirds()
		g.followTurn(in.Assists)
	}
}

// Status returns the figures that sum the game up. Lives are birds, or hearts where there are those.
func (g *Game) Status() game.Status {
	status := game.Status{Tick: g.Tick, Outcome: g.Outcome, Level: g.Level, Score: g.Score, Lives: g.BirdsLeft()}
	if g.Stage().IsFlight() {
		status.Lives = g.Flight.Hearts
	} else if g.Stage().IsDuel() {
		status.Lives = g.Duel.Hearts
	}
	return status
}

// LevelSet is a row of stages.
type LevelSet struct{ Stages []*Stage }

func load(mode string, files []game.File) (game.Levels, error) {
	return loadUnder(len(editions), mode, files)
}

func loadUnder(version int, mode string, files []game.File) (game.Levels, error) {
	if mode != Story && mode != Sieges {
		return nil, fmt.Errorf("sling has no mode %q", mode)
	}
	levelSet := &LevelSet{}
	for _, file := range files {
		stage, err := readStage(file, editions[version-1])
		if err != nil {
			return nil, err
		}
		levelSet.Stages = append(levelSet.Stages, stage)
	}
	return levelSet, nil
}

func inspect(file game.File) (game.Report, error) {
	stage, err := readStage(file, editions[len(editions)-1])
	if err != nil {
		return game.Report{}, err
	}
	report := game.Report{Format: stage.Format, Warnings: stage.Warnings, Levels: []fmt.Stringer{stage.Counts()}}
	report.Cutscenes = slices.DeleteFunc([]string{stage.Before, stage.After},
		func(name string) bool { return name == "" })
	return report, nil
}

// Count returns the number of levels.
func (c *LevelSet) Count() int { return len(c.Stages) }

// Name returns the name of a level.
func (c *LevelSet) Name(level int) string { return c.Stages[level-1].Title }

// ID returns the id of a level.
func (c *LevelSet) ID(level int) string { return c.Stages[level-1].ID }

// Begin starts a game, with the first bird in the slingshot.
func (c *LevelSet) Begin(start game.Start) game.Game {
	g := &Game{LevelSet: c, Start: start, events: make([]game.Event, 0, 4*mostKnocks)}
	g.State = State{Version: upgrades.Version(), Outcome: game.Unfinished, LastID: eagleID, Sling: FirstAim()}
	g.beginLevel(start.Level)
	g.events = g.events[:0]
	return g
}

// Twin returns a game on the same level set, to try things out on after CopyFrom.
func (g *Game) Twin() *Game { return g.LevelSet.Begin(g.Start).(*Game) }
