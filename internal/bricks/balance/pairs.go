package balance

import (
	"sync"

	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

// This file measures games for two.

// botsOf puts a bot of a skill in each seat.
func botsOf(g *rules.Game, skills ...game.Skill) game.Bots {
	return game.SeatBots(g, g.Start, func(_ game.Game, seat int) game.Bot {
		return bot.NewFallible(g, seat, skills[seat%len(skills)])
	})
}

// Duel is one match of versus.
type Duel struct {
	// Winner is a seat, from 1, or 0 for a draw.
	Winner int
	// RoundSeconds has the length of each round.
	RoundSeconds []float64
}

// Duels is some matches.
type Duels []Duel

// PlayDuels has two bots play a match with each of some seeds, on every core. start has the first seed. Unless
// it is for one arena alone, each match begins in the next arena.
func PlayDuels(arenas game.Levels, start game.Start, skills [2]game.Skill, count int) Duels {
	duels := make(Duels, count)
	var group sync.WaitGroup
	for i := range duels {
		own := start
		own.Seed += uint64(i)
		if !start.Alone {
			// Each arena is begun with an odd and with an even seed, which decides who serves.
			own.Level = 1 + i/2%arenas.Count()
		}
		group.Go(func() { duels[i] = playDuel(arenas.Begin(own).(*rules.Game), skills) })
	}
	group.Wait()
	return duels
}

func playDuel(g *rules.Game, skills [2]game.Skill) (duel Duel) {
	bots := botsOf(g, skills[:]...)
	began := rules.IntroTicks
	for g.Outcome == game.Unfinished {
		g.Step(bots.Inputs()...)
		if g.Match.Rest == 1 {
			duel.RoundSeconds = append(duel.RoundSeconds, float64(g.Tick-began)/rules.Hz)
			began = g.Tick + rules.RestTicks + rules.IntroTicks
		}
	}
	duel.Winner = g.SeatScores().Winner()
	return duel
}

// WinShare returns the share of the matches that a seat has won, from 0 to 1. Seat 0 stands for draws.
func (d Duels) WinShare(seat int) float64 {
	wins := 0
	for _, duel := range d {
		if duel.Winner == seat {
			wins++
		}
	}
	return float64(wins) / float64(len(d))
}

// RoundSeconds returns the length that a share of the rounds stay under.
func (d Duels) RoundSeconds(share float64) float64 {
	var all []float64
	for _, duel := range d {
		all = append(all, duel.RoundSeconds...)
	}
	return Quantile(all, share, func(seconds float64) float64 { return seconds })
}

// LivesALevel returns how many lives the average bot loses in a level, over all levels and some seeds,
// with so many seats.
func LivesALevel(levels game.Levels, seats, seeds int) float64 {
	lost := make([]int, levels.Count()*seeds)
	var group sync.WaitGroup
	for i := range lost {
		start := game.Start{Seed: uint64(1 + i%seeds), Level: 1 + i/seeds, Alone: true, Seats: seats}
		group.Go(func() {
			g := levels.Begin(start).(*rules.Game)
			bots := botsOf(g, game.Average)
			for g.Outcome == game.Unfinished && g.Tick < giveUpSeconds*rules.Hz {
				g.Step(bots.Inputs()...)
			}
			lost[i] = g.Tally.LivesLost
		})
	}
	group.Wait()
	sum := 0
	for _, lives := range lost {
		sum += lives
	}
	return float64(sum) / float64(len(lost))
}
