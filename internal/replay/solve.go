package replay

import (
	"context"

	"breakout/internal/game"
)

// SolveSeconds is the game time after which a bot gives a level up.
const SolveSeconds = 20 * 60

// Solve has a bot play a game as fast as it can. watch, if set, is called after each tick.
func (c *Course) Solve(ctx context.Context, start game.Start, newBot func(game.Game) game.Bot, watch func(game.Game)) *Take {
	take := c.Begin(start)
	bot := newBot(take.Game)
	for tick := 0; tick < SolveSeconds*c.Rules.Hz && !take.Over() && ctx.Err() == nil; tick++ {
		take.Step(bot.Input())
		if watch != nil {
			watch(take.Game)
		}
	}
	return take
}
