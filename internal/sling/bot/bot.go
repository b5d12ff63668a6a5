// Package bot plays Sling with the pointer, as a player does. The perfect bot tries its throws out
// on a twin of the game (planner.go). The fallible one judges them by eye alone (fallible.go).
package bot

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
)

const (
	// The bot weighs one throw in each of thinkTicks, and then draws.
	thinkTicks   = 90
	releaseTicks = thinkTicks + 1 + pullTicks
)

type bot struct {
	game    *rules.Game
	planner planner
	pilot   pilot
	// ticks counts from when the bird was loaded.
	ticks int
}

// New returns a bot for a seat of a game. The game has only one seat.
func New(g *rules.Game, _ int) game.Bot {
	return &bot{game: g, planner: planner{base: g.Twin(), trial: g.Twin()}}
}

// Input returns the bot's choice for the next tick.
func (b *bot) Input() game.Input {
	g := b.game
	if g.Phase != rules.Aiming {
		b.ticks = 0
	}
	switch g.Phase {
	case rules.Soaring:
		return b.pilot.input(g)
	case rules.Aiming:
		return b.aim()
	case rules.Cleared, rules.Failed:
		return game.Input{Fire: !g.FireHeld}
	default:
		return game.Input{Fire: b.planner.best.wantsAbility(g)}
	}
}

func (b *bot) aim() game.Input {
	b.ticks++
	rest := b.game.Stage().Rest
	switch {
	case b.ticks == 1:
		b.planner.begin(b.game, releaseTicks-2)
	case b.ticks <= thinkTicks:
		b.planner.think(float64(b.ticks) / thinkTicks)
	default:
		return b.planner.best.pull(rest, b.ticks-thinkTicks-1)
	}
	return game.Input{}
}

func pointAt(place physics.Vec, held bool) game.Input {
	return game.Input{Pointing: true, X: game.Quantise(place.X), Y: game.Quantise(place.Y), Fire: held}
}
