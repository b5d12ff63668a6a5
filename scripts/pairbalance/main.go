// Command pairbalance prints how Bricks plays for two bots, together and against each other.
//
//	go run ./scripts/pairbalance [-matches 400] [-seeds 20] [-runs 200] [FILE...]
//
// With files of arenas, it measures only those.
package main

import (
	"cmp"
	"flag"
	"fmt"
	"os"

	"breakout/assets"
	"breakout/internal/bricks/balance"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

var (
	matches = flag.Int("matches", 400, "how many matches each figure of versus is from")
	seeds   = flag.Int("seeds", 20, "how often each level of the campaign is played")
	runs    = flag.Int("runs", 200, "how many expeditions are played")
)

var equals = [2]game.Skill{game.Average, game.Average}

func main() {
	flag.Parse()
	var err error
	if flag.NArg() > 0 {
		err = reportFiles(flag.Args())
	} else {
		err = cmp.Or(reportVersus(), reportTogether())
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func ownLevels(mode string) (game.Levels, error) {
	files, err := assets.Levels(rules.Rules.Name, mode)
	if err != nil {
		return nil, err
	}
	return rules.Rules.Load(mode, files)
}

func reportFiles(paths []string) error {
	var files []game.File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		files = append(files, game.File{Name: path, Data: data})
	}
	arenas, err := rules.Rules.Load(rules.Versus.Name, files)
	if err == nil {
		printArenas(arenas, *matches)
	}
	return err
}

func printArenas(arenas game.Levels, count int) {
	fmt.Println("                            seat 1  seat 2  seconds of a round (10th to 90th percentile)")
	for level := 1; level <= arenas.Count(); level++ {
		start := game.Start{Seed: 1, Level: level, Alone: true}
		printDuels(arenas.Name(level), balance.PlayDuels(arenas, start, equals, count))
	}
}

func printDuels(name string, duels balance.Duels) {
	fmt.Printf("%-28s %4.0f%% %6.0f%% %6.0f (%.0f-%.0f)\n", name, 100*duels.WinShare(1), 100*duels.WinShare(2),
		duels.RoundSeconds(0.5), duels.RoundSeconds(0.1), duels.RoundSeconds(0.9))
}

func reportVersus() error {
	arenas, err := ownLevels(rules.Versus.Name)
	if err != nil {
		return err
	}
	printArenas(arenas, *matches/10)
	for _, skill := range game.Skills {
		duels := balance.PlayDuels(arenas, game.Start{Seed: 1}, [2]game.Skill{skill, skill}, *matches)
		printDuels("both "+string(skill), duels)
	}
	for handicap := range rules.MostHandicap + 1 {
		start := game.Start{Seed: 1, Party: game.Party{{Handicap: handicap}}}
		duels := balance.PlayDuels(arenas, start, [2]game.Skill{game.Novice, game.Expert}, *matches/4)
		printDuels(fmt.Sprintf("novice with help %d, expert", handicap), duels)
	}
	return nil
}

func reportTogether() error {
	campaign, err := ownLevels(rules.Campaign.Name)
	if err != nil {
		return err
	}
	fmt.Printf("\nlives lost in a level of the campaign: %.2f alone, %.2f together\n",
		balance.LivesALevel(campaign, 1, *seeds), balance.LivesALevel(campaign, 2, *seeds))
	expedition, err := ownLevels(rules.Expedition.Name)
	if err != nil {
		return err
	}
	trips := balance.TravelSeeds(expedition, game.Start{Seed: 1, Level: 1, Seats: 2}, bot.AtRandom, *runs)
	fmt.Printf("expeditions won together, picking at random: %.0f%%\n", 100*trips.WinShare())
	return nil
}
