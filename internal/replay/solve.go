package replay

import (
	"cmp"
	"context"

	"breakout/internal/game"
)

// SolveSeconds is the game time after which a bot gives a level up, unless the mode allows more.
const SolveSeconds = 20 * 60

// Solve has a bot play a game as fast as it can. watch, if set, is called after each tick.
func (p *Playlist) Solve(
	ctx context.Context, start game.Start, newBot game.NewBot, watch func(game.Game),
) *Recorder {
	recorder := p.Begin(start)
	bots := game.SeatBots(recorder.Game, start, newBot)
	seconds := cmp.Or(60*p.Rules.Mode(p.Header.Mode).SolveMinutes, SolveSeconds)
	for tick := 0; tick < seconds*p.Rules.Hz && !recorder.Over() && ctx.Err() == nil; tick++ {
		recorder.Step(bots.Inputs()...)
		if watch != nil {
			watch(recorder.Game)
		}
	}
	return recorder
}
