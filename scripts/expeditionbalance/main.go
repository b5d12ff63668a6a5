// Command expeditionbalance prints how Bricks' expeditions play for the average bot.
//
//	go run ./scripts/expeditionbalance [-runs 500] [-seed 1] [-rank 1] [-paddle NAME] [-levels]
package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"

	"breakout/assets"
	"breakout/internal/bricks/balance"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func main() {
	start := game.Start{Level: 1}
	runs := flag.Int("runs", 500, "how many runs pick at random, and how many pick for a style")
	flag.Uint64Var(&start.Seed, "seed", 1, "the first seed")
	flag.IntVar(&start.Rank, "rank", 1, "the rank")
	flag.StringVar(&start.Kit, "paddle", "", "the paddle")
	byLevel := flag.Bool("levels", false, "print each level's times too")
	flag.Parse()
	err := report(start, *runs, *byLevel)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func report(start game.Start, runs int, byLevel bool) error {
	files, err := assets.Levels(rules.Rules.Name, rules.Expedition.Name)
	if err != nil {
		return err
	}
	levels, err := rules.Rules.Load(rules.Expedition.Name, files)
	if err != nil {
		return err
	}
	fmt.Println("picks      wins  minutes of a win  lives lost, bought | seconds a level, by act | a boss | " +
		"a mini-game | coins caught  fast  clean")
	random := balance.TravelSeeds(levels, start, bot.AtRandom, runs)
	printTrips("random", random)
	var styled balance.Trips
	for _, style := range perk.Builds {
		trips := balance.TravelSeeds(levels, start, style, runs/len(perk.Builds))
		start.Seed += uint64(len(trips))
		printTrips(string(style), trips)
		styled = append(styled, trips...)
	}
	printTrips("a style", styled)
	printEffects(random)
	all := slices.Concat(random, styled)
	printDeeds(all)
	if byLevel {
		printLevels(all.Stops())
	}
	return nil
}

func printTrips(name string, trips balance.Trips) {
	minutes := func(share float64) float64 {
		return balance.Quantile(trips.Won(), share, func(t balance.Trip) float64 { return t.Seconds / 60 })
	}
	fmt.Printf("%-9s %4.0f%%  %4.1f (%4.1f-%4.1f) %11.0f %6.0f  |", name, 100*trips.WinShare(),
		minutes(0.5), minutes(0.1), minutes(0.9),
		balance.Quantile(trips, 0.5, func(t balance.Trip) float64 { return float64(t.LivesLost) }),
		balance.Quantile(trips, 0.5, func(t balance.Trip) float64 { return float64(t.LivesBought) }))
	stops := trips.Stops()
	levels := where(stops, func(s balance.StopPlayed) bool { return !s.MiniGame && s.Layout.Boss == "" })
	for act := 1; act <= rules.Acts; act++ {
		fmt.Printf("%8.0f", medianSeconds(where(levels, func(s balance.StopPlayed) bool { return s.Act == act })))
	}
	percent := func(holds func(balance.StopPlayed) bool) int {
		return 100 * len(where(levels, holds)) / max(len(levels), 1)
	}
	fmt.Printf(" | %6.0f | %11.0f | %11.0f%% %4d%% %5d%%\n",
		medianSeconds(where(stops, func(s balance.StopPlayed) bool { return s.Layout.Boss != "" })),
		medianSeconds(where(stops, func(s balance.StopPlayed) bool { return s.MiniGame })),
		balance.Quantile(levels, 0.5, func(s balance.StopPlayed) float64 { return float64(s.CaughtPercent) }),
		percent(func(s balance.StopPlayed) bool { return s.Fast }),
		percent(func(s balance.StopPlayed) bool { return s.Clean }))
}

func where(stops []balance.StopPlayed, holds func(balance.StopPlayed) bool) []balance.StopPlayed {
	return slices.DeleteFunc(slices.Clone(stops), func(s balance.StopPlayed) bool { return !holds(s) })
}

func medianSeconds(stops []balance.StopPlayed) float64 {
	return balance.Quantile(stops, 0.5, func(s balance.StopPlayed) float64 { return s.Seconds })
}

func printEffects(random balance.Trips) {
	fmt.Println("\nPoints by which taking a perk at its first offer moves the share of wins:")
	kinds := perk.All()
	slices.SortFunc(kinds, func(a, b perk.Kind) int { return cmp.Compare(random.Effect(b), random.Effect(a)) })
	for row := range slices.Chunk(kinds, 6) {
		for _, kind := range row {
			fmt.Printf("%+4.0f %-15s", 100*random.Effect(kind), kind)
		}
		fmt.Println()
	}
}

func printDeeds(trips balance.Trips) {
	fmt.Println("\nRuns that do each deed:")
	for i, deed := range rules.Deeds {
		done := trips.Where(func(t balance.Trip) bool { return t.Deeds&(1<<i) != 0 })
		fmt.Printf("%s %d%%  ", deed.Name, 100*len(done)/len(trips))
	}
	fmt.Println()
}

// printLevels gives the time on the clock that a third of the tries keep to, which suits a par.
func printLevels(stops []balance.StopPlayed) {
	byName := map[string][]balance.StopPlayed{}
	for _, stop := range stops {
		byName[stop.Layout.Name] = append(byName[stop.Layout.Name], stop)
	}
	fmt.Println("\nlevel                tries  median  for a par  par")
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		tries := byName[name]
		quick := balance.Quantile(tries, 0.35, func(s balance.StopPlayed) float64 { return s.ClockSeconds })
		fmt.Printf("%-20s %5d %7.0f %10.0f %4d\n", name, len(tries), medianSeconds(tries), quick, tries[0].Layout.Par)
	}
}
