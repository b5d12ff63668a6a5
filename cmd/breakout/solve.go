package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"breakout/internal/game"
	"breakout/internal/replay"
)

// solveSeconds is the game time after which the bot gives a level up.
const solveSeconds = 20 * 60

func solveCommand() *cobra.Command {
	var asJSON bool
	command := gameCommand("solve", "Have the bot play each level alone, as fast as it can", func(command *cobra.Command, s *session) error {
		first, last := 1, s.course.Levels.Count()
		if command.Flags().Changed("level") {
			first, last = s.start.Level, s.start.Level
		}
		notWon := 0
		for number := first; number <= last; number++ {
			take := s.solve(command.Context(), number)
			s.keep(take)
			result := take.Result()
			if result.Outcome != game.Won {
				notWon++
			}
			if err := cmp.Or(printResult(command, result, asJSON), context.Cause(command.Context())); err != nil {
				return err
			}
		}
		if notWon > 0 {
			return fmt.Errorf("breakout: the bot did not win %d of %d levels", notWon, last-first+1)
		}
		return nil
	})
	addJSONFlag(command, &asJSON)
	return command
}

func (s *session) solve(ctx context.Context, level int) *replay.Take {
	take := s.course.Begin(game.Start{Seed: s.start.Seed, Level: level, Alone: true})
	bot := s.NewBot(take.Game)
	for tick := 0; tick < solveSeconds*s.Rules.Hz && !take.Over() && ctx.Err() == nil; tick++ {
		take.Step(bot.Input())
	}
	return take
}

func printResult(command *cobra.Command, result game.Result, asJSON bool) error {
	if asJSON {
		return printJSON(command.OutOrStdout(), result)
	}
	return printLine(command.OutOrStdout(), "%s", describeResult(result))
}
