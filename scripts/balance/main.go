// Command balance prints how Bricks' campaign plays for the fallible bots. It reads the level files
// from the disk, so a change to a level needs no new build.
//
//	go run ./scripts/balance [-seeds 20] [-only PREFIX] [-folder FOLDER]
package main

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"breakout/internal/bricks/balance"
	"breakout/internal/bricks/level"
	"breakout/internal/game"
)

func main() {
	folder := flag.String("folder", "assets/levels/bricks/campaign", "where the level files are")
	only := flag.String("only", "", "measure only the files whose names begin with this")
	seeds := flag.Int("seeds", 20, "how often each bot plays each level")
	flag.Parse()
	err := report(*folder, *only, max(*seeds, 1))
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func report(folder, only string, seeds int) error {
	files, err := readLevels(folder)
	if err != nil {
		return err
	}
	wanted := func(name string) bool { return strings.HasPrefix(name, only) }
	campaign, levels, err := balance.Measure(files, seeds, wanted)
	if err != nil {
		return err
	}
	if len(campaign) == 0 {
		return fmt.Errorf("%s: there is no such level", filepath.Join(folder, only))
	}
	printLevels(campaign)
	printWorlds(campaign)
	if only == "" {
		fmt.Printf("A novice finishes the first world on Easy in %.0f%% of games.\n",
			100*balance.NoviceFinishes(levels, seeds))
	}
	return nil
}

func readLevels(folder string) ([]game.File, error) {
	paths, err := filepath.Glob(filepath.Join(folder, "*.bricks"))
	if err != nil {
		return nil, err
	}
	var files []game.File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files = append(files, game.File{Name: filepath.Base(path), Data: data})
	}
	return files, nil
}

const heading = "  median  in 4 min  last five  steered  lives/min"

func figures(runs balance.Runs) string {
	return fmt.Sprintf("%6.0f s %8.0f%% %9.1f%% %7.0f%% %10.2f",
		runs.MedianSeconds(), 100*runs.InTime(), 100*runs.Tail(), 100*runs.Steered(), runs.LivesPerMinute())
}

func printLevels(campaign balance.Campaign) {
	fmt.Printf("%-23s%s | %s\n", "average skill, Normal", heading, "expert's clock  par  met")
	for _, l := range campaign {
		clock := l.Expert.Median(func(run balance.Run) float64 { return run.ClockSeconds })
		fmt.Printf("%2d %-20.20s%s | %12.1f s %4d %3.0f%%\n", l.Number, l.Layout.Name, figures(l.Average),
			clock, l.Layout.Par, 100*l.Expert.WithinPar(l.Layout.Par))
	}
}

func printWorlds(campaign balance.Campaign) {
	fmt.Printf("\n%-23s%s\n", "", heading)
	for _, world := range level.Worlds {
		runs := campaign.Runs(world)
		if runs != nil {
			fmt.Printf("%-23s%s\n", world, figures(runs))
		}
	}
	fmt.Printf("%-23s%s\n\n", "all", figures(campaign.Runs("")))
	fmt.Printf("The median level takes %.0f s.\n", campaign.MedianLevel())
}
