// Package rules holds the rules of Invaders. docs/invaders.md tells them in words. All of it is
// whole numbers, and nothing is random. Start reading at Step.
package rules

import (
	"errors"
	"fmt"
	"image"
	"slices"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// Hz is the number of ticks in a second.
const Hz = 60

// The field and the lines across it, in pixels.
const (
	Width   = 224
	Height  = 256
	SaucerY = 40
	CannonY = 216
	GroundY = 239
)

// The modes.
const (
	OnePlayer  = "one-player"
	TwoPlayers = "two-player"
	Together   = "together"
)

var modes = []game.Mode{
	{Name: OnePlayer, Together: Together},
	{Name: TwoPlayers, LeastPlayers: 2, MostPlayers: 2, Together: Together},
	{Name: Together, LeastSeats: 2, MostSeats: 2},
}

// Rules is the way in to Invaders.
var Rules = game.Rules{
	Name:       "invaders",
	Hz:         Hz,
	Version:    1,
	EventKinds: EventKinds,
	Modes:      modes,
	Load:       load,
}

// Game is a game of Invaders. The view and the bot read its fields; only Step changes them.
type Game struct {
	State
	// PlayerCount is how many take turns: 1 or 2.
	PlayerCount int
	// Start is how this game began.
	Start  game.Start
	events []game.Event
}

// Step plays one tick.
func (g *Game) Step(inputs ...game.Input) {
	g.events = g.events[:0]
	if g.Outcome != game.Unfinished {
		return
	}
	g.Tick++
	if g.Interlude != Playing {
		g.waitOutInterlude()
		return
	}
	g.runSaucerTimers()
	g.moveRack()
	var seated [2]game.Input
	copy(seated[:], inputs)
	for seat := range g.Seats() {
		seated[seat].Assists = inputs[0].Assists
		g.moveShot(seat)
		g.moveCannon(seat, seated[seat])
		if g.Outcome != game.Unfinished {
			return
		}
	}
	if g.Interlude == Playing {
		g.serveSlot(inputs[0].Assists)
		g.checkWave()
	}
}

// Status sums the game up for the player whose turn it is. At the end, that is the better one.
// For two who play at once, it has the sums.
func (g *Game) Status() game.Status {
	p := g.Player()
	if g.Outcome != game.Unfinished {
		p = &g.Players[game.Leader(g)-1]
	}
	status := game.Status{Tick: g.Tick, Outcome: g.Outcome, Level: p.Wave, Score: p.Score, Lives: p.Lives}
	if g.Seats() > 1 {
		status.Score += g.Players[1].Score
		status.Lives += g.Players[1].Lives
	}
	return status
}

// Waves is the number of different waves.
const Waves = len(startHeights)

// waves is the row of waves in one of the modes.
type waves struct{ mode game.Mode }

func load(mode string, files []game.File) (game.Levels, error) {
	at := slices.IndexFunc(modes, func(m game.Mode) bool { return m.Name == mode })
	switch {
	case len(files) > 0:
		return nil, errors.New(files[0].Name + ": Invaders has no level files")
	case at < 0:
		return nil, fmt.Errorf("invaders has no mode %q", mode)
	}
	return waves{modes[at]}, nil
}

// Name returns the name of a wave.
func (waves) Name(level int) string { return fmt.Sprintf("Wave %d", level) }

// ID returns the id of a wave.
func (waves) ID(level int) string { return fmt.Sprintf("wave-%d", level) }

// Count returns the number of different waves. A game goes on past them, round and round.
func (waves) Count() int { return Waves }

// Begin starts a game. With one player it is under way at once.
func (w waves) Begin(start game.Start) game.Game {
	start.Seats = max(start.Seats, w.mode.LeastSeats)
	g := &Game{PlayerCount: w.mode.Players(start), Start: start, events: make([]game.Event, 0, 16)}
	g.Version = upgrades.Version()
	g.Outcome = game.Unfinished
	for i := range g.PlayerCount {
		g.Players[i].Lives = startLives
		g.dealWave(&g.Players[i], start.Level)
	}
	g.PlayerIn(g.Seats() - 1).Lives = startLives
	g.beginTurn(entryTicks)
	if g.PlayerCount > 1 {
		g.pause(Announcing, AnnounceTicks)
	}
	return g
}

// The events of Invaders. Their names are part of what `drive` prints. Where there is one, the
// Subject is the name of the kind concerned.
const (
	CannonEntered game.EventKind = "cannon-entered"
	ShotFired     game.EventKind = "shot-fired"
	BombDropped   game.EventKind = "bomb-dropped"
	AlienKilled   game.EventKind = "alien-killed"
	BombShot      game.EventKind = "bomb-shot"
	ShieldHit     game.EventKind = "shield-hit"
	// WallHit is a shot at the top, or a bomb on the ground.
	WallHit       game.EventKind = "wall-hit"
	CannonHit     game.EventKind = "cannon-hit"
	SaucerEntered game.EventKind = "saucer-entered"
	SaucerHit     game.EventKind = "saucer-hit"
	SaucerPaid    game.EventKind = "saucer-paid"
	MarchNote     game.EventKind = "march-note"
	RackDropped   game.EventKind = "rack-dropped"
	AliensLanded  game.EventKind = "aliens-landed"
	ExtraLife     game.EventKind = "extra-life"
	PlayerChanged game.EventKind = "player-changed"
	WaveCleared   game.EventKind = "wave-cleared"
	GameLost      game.EventKind = "game-lost"
	// CannonRepaired is for two who play at once.
	CannonRepaired game.EventKind = "cannon-repaired"
)

// EventKinds lists them all.
var EventKinds = []game.EventKind{
	CannonEntered, ShotFired, BombDropped, AlienKilled, BombShot, ShieldHit, WallHit, CannonHit, SaucerEntered,
	SaucerHit,
	SaucerPaid, MarchNote, RackDropped, AliensLanded, ExtraLife, PlayerChanged, WaveCleared, GameLost, CannonRepaired,
}

// Events returns what happened in the last tick.
func (g *Game) Events() []game.Event { return g.events }

// emit tells of something that happened to a thing whose cell is at a place.
func (g *Game) emit(event game.EventKind, kind *Kind, place image.Point) {
	g.events = append(g.events, game.Event{Kind: event, Pos: Center(kind.At(place)), Subject: kind.Name})
}

// announce tells of something that has no place.
func (g *Game) announce(event game.EventKind) {
	g.events = append(g.events, game.Event{Kind: event, Pos: physics.V(Width/2, Height/2)})
}

// Center returns the middle of a box.
func Center(box image.Rectangle) physics.Vec {
	return physics.V(float64(box.Min.X+box.Max.X), float64(box.Min.Y+box.Max.Y)).Scale(0.5)
}
