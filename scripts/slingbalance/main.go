// Command slingbalance prints how Sling's levels play for the fallible bots. It reads the level files
// from the disk, so a change to a level needs no new build.
//
//	go run ./scripts/slingbalance [-seeds 100] [-quick] [-set-pars] FILE...
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"

	"breakout/internal/game"
	"breakout/internal/sling/balance"
	"breakout/internal/sling/rules"
)

var (
	seeds   = flag.Int("seeds", 100, "how often each bot plays each level")
	quick   = flag.Bool("quick", false, "leave out the expert and the perfect bot")
	setPars = flag.Bool("set-pars", false, "write the suggested par into each file")
)

func main() {
	flag.Parse()
	fmt.Printf("%-30s %7s %6s | %6s %7s %7s %9s %4s | %s\n", "share of wins", "average", "random",
		"expert", "3 stars", "par", "suggested", "egg", "perfect")
	for _, path := range flag.Args() {
		err := report(path)
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
	}
}

func report(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	levels, err := rules.Rules.Load(rules.Sieges, []game.File{{Name: path, Data: data}})
	if err != nil {
		return err
	}
	play := func(count int, player balance.NewPlayer) balance.Tries {
		return balance.Play(context.Background(), levels, 1, count, player)
	}
	settled := balance.Settle(levels, 1)
	stage := settled.Game.Stage()
	average := play(*seeds, balance.OfSkill(game.Average))
	random := play(*seeds, balance.Random)
	fmt.Printf("%-30.30s %6.0f%% %5.0f%%", filepath.Base(path), 100*average.Wins(), 100*random.Wins())
	if !*quick {
		expert := play(*seeds, balance.OfSkill(game.Expert))
		eggs := slices.Concat(average, random, expert).Share(func(try balance.Try) bool { return try.FoundEgg })
		fmt.Printf(" | %5.0f%% %6.0f%% %7d %9d %3.0f%% | %s", 100*expert.Wins(), 100*expert.ThreeStars(),
			stage.Par, expert.SuggestPar(), 100*eggs, describe(play(1, balance.Perfect)[0]))
		if *setPars && expert.SuggestPar() > 0 {
			err = os.WriteFile(path, parLine.ReplaceAll(data, fmt.Append(nil, "par ", expert.SuggestPar())), 0o644)
		}
	}
	fmt.Println()
	printFaults(stage, settled.Movements)
	return err
}

var parLine = regexp.MustCompile(`(?m)^par [0-9]+`)

func describe(try balance.Try) string {
	if !try.Won {
		return "LOSES"
	}
	return fmt.Sprintf("wins with %d", try.Thrown)
}

func printFaults(stage *rules.Stage, movements []balance.Movement) {
	for _, warning := range stage.Warnings {
		fmt.Println("    warning:", warning)
	}
	for i, movement := range movements {
		piece := stage.Pieces[i]
		if movement.TooFar() {
			fmt.Printf("    untouched, the %s at %.2f, %.2f moves by %.2f\n", piece.Words(), piece.Pos.X, piece.Pos.Y,
				movement.Metres)
		}
	}
}
