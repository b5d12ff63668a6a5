package model

import (
	"cmp"
	"context"
	"slices"

	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/sling/balance"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// tries is how often each fallible bot tries a level.
const tries = 30

// Report is what came of the bots' tries at a level.
type Report struct {
	// Won is set if any of them won it, and Birds is then the fewest that it took.
	Won   bool
	Birds int
	// AverageWins is the share of the average player's tries that were won.
	AverageWins float64
	// Par is the par that the bots suggest.
	Par int
}

// Playlist returns a level, alone and ready to play.
func Playlist(l *level.Level) (*replay.Playlist, error) {
	file := game.File{Name: "Your level" + level.Ending, Data: l.Encode()}
	return replay.NewPlaylist(rules.Rules, rules.Story, []game.File{file})
}

// Try has the perfect bot, the expert and the average player try a level.
func Try(ctx context.Context, l *level.Level) (Report, error) {
	playlist, err := Playlist(l)
	if err != nil {
		return Report{}, err
	}
	perfect := balance.Play(ctx, playlist.Levels, 1, 1, balance.Perfect)
	expert := balance.Play(ctx, playlist.Levels, 1, tries, balance.OfSkill(game.Expert))
	average := balance.Play(ctx, playlist.Levels, 1, tries, balance.OfSkill(game.Average))
	par := cmp.Or(expert.SuggestPar(), perfect.SuggestPar(), average.SuggestPar())
	r := Report{AverageWins: average.Wins(), Par: par}
	for _, try := range slices.Concat(perfect, expert, average) {
		if try.Won && (!r.Won || try.Thrown < r.Birds) {
			r.Won = true
			r.Birds = try.Thrown
		}
	}
	return r, ctx.Err()
}
