// Package balance measures how Bricks' levels play for people, by having the fallible bots play them.
// docs/balance.md explains the figures.
package balance

import (
	"slices"
	"sync"

	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

const (
	// InTimeSeconds is the time within which a level should be won.
	InTimeSeconds = 4 * 60
	// giveUpSeconds ends a run that goes on and on.
	giveUpSeconds = 10 * 60
	// lastBricks is how many bricks count as the end of a level. So does a whole finale, which may have more.
	lastBricks = 5
)

// Run is one try at one level, with endless lives.
type Run struct {
	Won bool
	// Seconds is the whole time, and TailSeconds the part of it with only the last bricks left.
	Seconds, TailSeconds float64
	// ClockSeconds is the time on the level's own clock, which the par is for.
	ClockSeconds float64
	// Steered is set if the game had to steer the ball.
	Steered   bool
	LivesLost int
}

// Play has a bot play one level at the normal difficulty.
func Play(levels game.Levels, level int, skill game.Skill, seed uint64) Run {
	g := levels.Begin(game.Start{Seed: seed, Level: level, Alone: true}).(*rules.Game)
	player := bot.NewFallible(g, 0, skill)
	var run Run
	for g.Outcome == game.Unfinished && g.Tick < giveUpSeconds*rules.Hz {
		g.Step(player.Input())
		if g.Layout().Boss == "" && (g.BricksLeft() <= lastBricks || g.Progress.Finale.Count > 0) {
			run.TailSeconds += 1.0 / rules.Hz
		}
		for _, event := range g.Events() {
			run.Steered = run.Steered || event.Kind == rules.BallSteered
		}
	}
	run.Won = g.Outcome == game.Won && g.Tally.Warps == 0
	run.Seconds = float64(g.Tick) / rules.Hz
	run.ClockSeconds = float64(g.Progress.Ticks) / rules.Hz
	run.LivesLost = g.Tally.LivesLost
	return run
}

// Reaches reports whether a bot gets through the first levels on the lives of one game.
func Reaches(levels game.Levels, count int, skill game.Skill, difficulty string, seed uint64) bool {
	g := levels.Begin(game.Start{Seed: seed, Level: 1, Difficulty: difficulty}).(*rules.Game)
	player := bot.NewFallible(g, 0, skill)
	for g.Outcome == game.Unfinished && g.Level <= count {
		in := player.Input()
		in.Assists = 0
		g.Step(in)
	}
	return g.Outcome != game.Lost
}

// Runs is some runs, of one level or of many.
type Runs []Run

// PlaySeeds plays one level with each seed from 1 up, on every core.
func PlaySeeds(levels game.Levels, level int, skill game.Skill, seeds int) Runs {
	runs := make(Runs, seeds)
	var group sync.WaitGroup
	for i := range runs {
		group.Go(func() { runs[i] = Play(levels, level, skill, uint64(i+1)) })
	}
	group.Wait()
	return runs
}

// Share returns the share of the runs for which something holds, from 0 to 1.
func (r Runs) Share(holds func(Run) bool) float64 {
	count := 0
	for _, run := range r {
		if holds(run) {
			count++
		}
	}
	return float64(count) / float64(len(r))
}

// Median returns the middle value of a figure.
func (r Runs) Median(figure func(Run) float64) float64 {
	var values []float64
	for _, run := range r {
		values = append(values, figure(run))
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// MedianSeconds returns the middle length of a run.
func (r Runs) MedianSeconds() float64 { return r.Median(func(run Run) float64 { return run.Seconds }) }

// InTime returns the share of the runs that were won within InTimeSeconds.
func (r Runs) InTime() float64 {
	return r.Share(func(run Run) bool { return run.Won && run.Seconds <= InTimeSeconds })
}

// Steered returns the share of the runs in which the game steered the ball.
func (r Runs) Steered() float64 { return r.Share(func(run Run) bool { return run.Steered }) }

// WithinPar returns the share of the runs that kept to a par.
func (r Runs) WithinPar(par int) float64 {
	return r.Share(func(run Run) bool { return run.Won && run.ClockSeconds <= float64(par) })
}

// Tail returns the share of all the time that went on the last bricks.
func (r Runs) Tail() float64 { return r.perSecond(func(run Run) float64 { return run.TailSeconds }) }

// LivesPerMinute returns how many lives were lost in a minute.
func (r Runs) LivesPerMinute() float64 {
	return 60 * r.perSecond(func(run Run) float64 { return float64(run.LivesLost) })
}

func (r Runs) perSecond(figure func(Run) float64) float64 {
	var sum, seconds float64
	for _, run := range r {
		sum += figure(run)
		seconds += run.Seconds
	}
	return sum / seconds
}
