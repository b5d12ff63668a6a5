// Package balance measures how Sling's levels play for fallible bots, and for a player who throws at
// random. docs/balance.md has the method and the targets.
package balance

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"breakout/internal/game"
	"breakout/internal/sling/bot"
	"breakout/internal/sling/rules"
)

// Try is one try at a level.
type Try struct {
	Won, FoundEgg        bool
	Score, Stars, Thrown int
}

// Tries are many tries at one level.
type Tries []Try

// NewPlayer makes a player for a game.
type NewPlayer func(*rules.Game) game.Bot

// Perfect is the bot that never misses.
func Perfect(g *rules.Game) game.Bot { return bot.New(g, 0) }

// OfSkill returns the fallible bot.
func OfSkill(skill game.Skill) NewPlayer {
	return func(g *rules.Game) game.Bot { return bot.NewFallible(g, 0, skill) }
}

// Play has a player try a level once with each seed from 1 up, on every core.
func Play(ctx context.Context, levels game.Levels, level, seeds int, newPlayer NewPlayer) Tries {
	tries := make(Tries, seeds)
	cores := runtime.GOMAXPROCS(0)
	var workers sync.WaitGroup
	for core := range cores {
		workers.Go(func() {
			for i := core; i < seeds; i += cores {
				g := levels.Begin(game.Start{Seed: uint64(i + 1), Level: level, Alone: true}).(*rules.Game)
				tries[i] = playOnce(ctx, g, newPlayer(g))
			}
		})
	}
	workers.Wait()
	return tries
}

func playOnce(ctx context.Context, g *rules.Game, player game.Bot) (try Try) {
	const longest = 20 * 60 * rules.Hz
	for g.Outcome == game.Unfinished && g.Tick < longest && ctx.Err() == nil {
		g.Step(player.Input())
		for _, event := range g.Events() {
			try.FoundEgg = try.FoundEgg || event.Kind == rules.GoldenEggFound
		}
	}
	try.Won = g.Outcome == game.Won
	try.Thrown = g.Turn.Thrown
	if try.Won {
		try.Score = g.LevelScore()
		try.Stars = g.Stars()
	}
	return try
}

// Share returns the share of the tries of which something is true.
func (t Tries) Share(counts func(Try) bool) float64 {
	count := 0
	for _, try := range t {
		if counts(try) {
			count++
		}
	}
	return float64(count) / float64(max(len(t), 1))
}

// Wins returns the share that were won.
func (t Tries) Wins() float64 { return t.Share(func(try Try) bool { return try.Won }) }

// ThreeStars returns the share that earned three stars with any number of birds but one. A win by one
// bird may be a fluke.
func (t Tries) ThreeStars() float64 {
	return t.Share(func(try Try) bool { return try.Stars == 3 && try.Thrown != 1 })
}

// SuggestPar returns the par at which one in six of an expert's tries would earn three stars with more
// than one bird. If too few are won like that, it is the par that all of those reach. With no win, it is 0.
func (t Tries) SuggestPar() int {
	wins := slices.DeleteFunc(slices.Clone(t), func(try Try) bool { return !try.Won })
	slices.SortFunc(wins, func(a, b Try) int { return b.Score - a.Score })
	score := 0
	wanted := max(len(t)/6, 1)
	for _, win := range wins {
		if wanted > 0 {
			score = win.Score
		}
		if win.Thrown != 1 {
			wanted--
		}
	}
	// Three stars take nine tenths of the par.
	return score * 10 / 9 / 100 * 100
}
