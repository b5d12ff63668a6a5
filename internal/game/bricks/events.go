package bricks

import "breakout/internal/game"

// The events of Bricks. Their names are part of what `drive` prints.
const (
	BallLaunched game.EventKind = "ball-launched"
	WallHit      game.EventKind = "wall-hit"
	PaddleHit    game.EventKind = "paddle-hit"
	BallStuck    game.EventKind = "ball-stuck"
	SolidHit     game.EventKind = "solid-hit"
	// BrickBroken has the brick's colour as its Subject, or "special".
	BrickBroken game.EventKind = "brick-broken"
	// The power-up events have the Power as their Subject.
	PowerDropped game.EventKind = "powerup-dropped"
	PowerMissed  game.EventKind = "powerup-missed"
	PowerGained  game.EventKind = "powerup-gained"
	PowerEnded   game.EventKind = "powerup-ended"
	// BallCharging warns of BallSteered, whose Dir leads from the ball to the brick it will hit.
	BallCharging game.EventKind = "ball-charging"
	BallSteered  game.EventKind = "ball-steered"
	BallRescued  game.EventKind = "ball-rescued"
	BallLost     game.EventKind = "ball-lost"
	// LevelWon is for a level that leads to another. The last one gives GameWon.
	LevelWon game.EventKind = "level-won"
	GameWon  game.EventKind = "game-won"
	GameLost game.EventKind = "game-lost"
)

// EventKinds lists them all.
var EventKinds = []game.EventKind{
	BallLaunched, WallHit, PaddleHit, BallStuck, SolidHit, BrickBroken, PowerDropped, PowerMissed, PowerGained,
	PowerEnded, BallCharging, BallSteered, BallRescued, BallLost, LevelWon, GameWon, GameLost,
}

// Events returns what happened in the last tick.
func (g *Game) Events() []game.Event { return g.events }

func (g *Game) emit(event game.Event) { g.events = append(g.events, event) }

func (g *Game) emitAt(kind game.EventKind, ball *Ball) {
	g.emit(game.Event{Kind: kind, Pos: ball.Pos, Dir: ball.Vel})
}
