package balance

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

// Level is how one level has played.
type Level struct {
	// Number counts from 1.
	Number          int
	Layout          *level.Level
	Average, Expert Runs
}

// Campaign is how some levels have played, in their order.
type Campaign []Level

// Measure has the average and the expert bot play every level whose file's name is wanted.
func Measure(files []game.File, seeds int, wanted func(name string) bool) (Campaign, game.Levels, error) {
	levels, err := rules.Rules.Load(rules.Campaign.Name, files)
	if err != nil {
		return nil, nil, err
	}
	var campaign Campaign
	for i, file := range files {
		if wanted(file.Name) {
			campaign = append(campaign, Level{
				Number:  i + 1,
				Layout:  &levels.(*rules.LevelSet).Levels[i],
				Average: PlaySeeds(levels, i+1, game.Average, seeds),
				Expert:  PlaySeeds(levels, i+1, game.Expert, seeds),
			})
		}
	}
	return campaign, levels, nil
}

// Runs returns the average bot's runs in one world or, for "", in all of them.
func (c Campaign) Runs(world string) (runs Runs) {
	for _, l := range c {
		if world == "" || l.Layout.World == world {
			runs = append(runs, l.Average...)
		}
	}
	return runs
}

// MedianLevel returns the median of the levels' own median times.
func (c Campaign) MedianLevel() float64 {
	var medians Runs
	for _, l := range c {
		medians = append(medians, Run{Seconds: l.Average.MedianSeconds()})
	}
	return medians.MedianSeconds()
}

// NoviceFinishes returns the share of games in which a novice gets through the first world on Easy.
func NoviceFinishes(levels game.Levels, seeds int) float64 {
	layouts := levels.(*rules.LevelSet).Levels
	firstWorld := slices.IndexFunc(layouts, func(l level.Level) bool { return l.World != layouts[0].World })
	finished := 0
	for seed := range seeds {
		if Reaches(levels, firstWorld, game.Novice, "easy", uint64(seed+1)) {
			finished++
		}
	}
	return float64(finished) / float64(seeds)
}
