package model

import (
	"context"
	"slices"

	"breakout/internal/bricks/balance"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/replay"
)

// lastBricks is how many of the last to go a report names.
const lastBricks = 5

// averageTries is how often the average player tries a level.
const averageTries = 7

// Report is what came of the bot's try at a level.
type Report struct {
	game.Result
	// Last are the cells whose bricks went last, in order, and Never those that were still standing.
	Last, Never []int
	// Tail is how many seconds the last bricks took.
	Tail float64
	// Average has the tries of a model of the average player.
	Average balance.Runs
	// Duels has the matches between two such players, in an arena. It then has nothing else.
	Duels balance.Duels
}

// Playlist returns a level, alone and ready to play.
func Playlist(l level.Level) (*replay.Playlist, error) {
	file := game.File{Name: "draft" + Ending, Data: level.Set{Levels: []level.Level{l}}.EncodeNative()}
	mode := rules.Campaign.Name
	if l.Arena {
		mode = rules.Versus.Name
	}
	return replay.NewPlaylist(rules.Rules, mode, []game.File{file})
}

// Try has the bot play a level.
func Try(ctx context.Context, l level.Level) (Report, error) {
	playlist, err := Playlist(l)
	if err != nil {
		return Report{}, err
	}
	if l.Arena {
		equals := [2]game.Skill{game.Average, game.Average}
		duels := balance.PlayDuels(playlist.Levels, game.Start{Seed: 1}, equals, averageTries)
		return Report{Duels: duels}, ctx.Err()
	}
	var r Report
	for cell, brick := range l.Bricks {
		if brick.MustClear() {
			r.Never = append(r.Never, cell)
		}
	}
	var gone, ticks []int
	newBot := func(g game.Game, seat int) game.Bot { return bot.New(g.(*rules.Game), seat) }
	r.Result = playlist.Solve(ctx, game.Start{Seed: 1, Level: 1}, newBot, func(g game.Game) {
		for _, event := range g.Events() {
			if event.Kind != rules.BrickBroken {
				continue
			}
			// A brick may have moved, so it is known by its cell and not by its place.
			at, standing := slices.BinarySearch(r.Never, event.Body)
			if standing {
				r.Never = slices.Delete(r.Never, at, at+1)
				gone = append(gone, event.Body)
				ticks = append(ticks, g.Status().Tick)
			}
		}
	}).Result()
	first := len(gone) - lastBricks
	if first > 0 {
		r.Last = gone[first:]
		r.Tail = float64(ticks[len(ticks)-1]-ticks[first-1]) / rules.Hz
	}
	for seed := uint64(1); seed <= averageTries && ctx.Err() == nil; seed++ {
		r.Average = append(r.Average, balance.Play(playlist.Levels, 1, game.Average, seed))
	}
	return r, ctx.Err()
}
