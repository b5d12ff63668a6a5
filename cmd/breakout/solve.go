package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

func solveCommand() *cobra.Command {
	var asJSON bool
	var skillName string
	command := gameCommand("solve", "Have the bot play each level alone, as fast as it can",
		func(command *cobra.Command, s *session) error {
			skill, err := parseSkill(skillName)
			if err != nil {
				return err
			}
			first := 1
			last := s.playlist.Levels.Count()
			if command.Flags().Changed("level") {
				first = s.start.Level
				last = s.start.Level
			}
			ctx, cancel := context.WithCancel(command.Context())
			defer cancel()
			notWon := 0
			meter := newProgress(command.ErrOrStderr(), last-first+1)
			defer meter.clear()
			for pending := range s.solveAll(ctx, s.BotOfSkill(skill), first, last) {
				meter.advance()
				recorder := <-pending
				meter.clear()
				s.keep(recorder)
				result := recorder.Result()
				if result.Outcome != game.Won {
					notWon++
				}
				err := cmp.Or(printResult(command, result, asJSON), context.Cause(ctx))
				if err != nil {
					return err
				}
			}
			if notWon > 0 {
				return fmt.Errorf("breakout: the bot did not win %d of %d levels", notWon, last-first+1)
			}
			return context.Cause(ctx)
		})
	addJSONFlag(command, &asJSON)
	command.Flags().StringVar(&skillName, "skill", string(game.Perfect), "how well the bot plays: "+skillNames)
	return command
}

const skillNames = "perfect, expert, average or novice"

func parseSkill(name string) (game.Skill, error) {
	skill := game.Skill(strings.ToLower(name))
	if !slices.Contains(game.Skills, skill) {
		return "", usagef("--skill must be %s, not %s", skillNames, textfile.Quote(name))
	}
	return skill, nil
}

// solveAll has the bot play levels on every core. For each in order, it sends a channel on which
// that one will arrive. It runs only a little ahead of the reader.
func (s *session) solveAll(ctx context.Context, newBot game.NewBot, first, last int) <-chan chan *replay.Recorder {
	cores := runtime.GOMAXPROCS(0)
	queue := make(chan chan *replay.Recorder, 8*cores)
	busy := make(chan struct{}, cores)
	go func() {
		defer close(queue)
		for level := first; level <= last; level++ {
			start := s.start
			done := make(chan *replay.Recorder, 1)
			start.Level = level
			start.Alone = true
			select {
			case queue <- done:
			case <-ctx.Done():
				return
			}
			busy <- struct{}{}
			go func() {
				done <- s.playlist.Solve(ctx, start, newBot, nil)
				<-busy
			}()
		}
	}()
	return queue
}

// progress is a line on a terminal that says how far the work is. Elsewhere it prints nothing.
type progress struct {
	terminal    io.Writer
	done, total int
}

func newProgress(out io.Writer, total int) *progress {
	if file, ok := out.(*os.File); ok {
		info, err := file.Stat()
		if err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return &progress{terminal: out, total: total}
		}
	}
	return &progress{terminal: io.Discard}
}

func (p *progress) advance() {
	p.done++
	_, _ = fmt.Fprintf(p.terminal, "solving %d of %d\r", p.done, p.total)
}

func (p *progress) clear() { _, _ = fmt.Fprintf(p.terminal, "%30s\r", "") }

func printResult(command *cobra.Command, result game.Result, asJSON bool) error {
	if asJSON {
		return printJSON(command.OutOrStdout(), result)
	}
	return printLine(command.OutOrStdout(), "%s", describeResult(result))
}
