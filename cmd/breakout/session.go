package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// gameFlags are the flags that play, solve and drive share.
type gameFlags struct {
	mode, levels, record, difficulty, paddle string
	level, players, rank                     int
	seed                                     int64
	together                                 bool
	handicaps                                []int
}

// session is a game's levels, loaded as the flags ask, and the runs played on them so far.
type session struct {
	*app.GameModule
	playlist *replay.Playlist
	start    game.Start
	// path is what --levels names, if anything, and files are the level files there.
	path  string
	files []game.File
	// recordTo is the file that the runs are for, if any.
	recordTo string
	runs     []replay.Run
}

// gameCommand makes a command that takes a game's name and the shared flags. It records what
// action plays, however that ends.
func gameCommand(name, summary string, action func(*cobra.Command, *session) error) *cobra.Command {
	var flags gameFlags
	command := &cobra.Command{Use: name + " GAME", Short: summary, Args: exactlyOne("a game, such as bricks")}
	command.Flags().StringVar(&flags.mode, "mode", "", modesHelp())
	command.Flags().StringVar(&flags.levels, "levels", "", "play the levels of this `FILE`, or for sling of a folder")
	command.Flags().IntVar(&flags.level, "level", 1, "the level to start at, counted from 1")
	command.Flags().StringVar(&flags.difficulty, "difficulty", "",
		"kids, easy, normal or hard, for bricks' campaign and endless modes")
	command.Flags().IntVar(&flags.players, "players", 1, "how many take turns in those modes, up to 4")
	command.Flags().BoolVar(&flags.together, "together", false, "two play at once, on one side")
	command.Flags().IntSliceVar(&flags.handicaps, "handicap", nil, "the help that each seat of versus gets, as in 2,0")
	command.Flags().StringVar(&flags.paddle, "paddle", "", "the paddle that an expedition starts with")
	command.Flags().IntVar(&flags.rank, "rank", 1, "how hard an expedition is")
	command.Flags().Int64Var(&flags.seed, "seed", 1,
		"the seed of the random numbers; play picks its own if none is given")
	command.Flags().StringVar(&flags.record, "record", "", "write a replay to this `FILE`")
	command.RunE = func(command *cobra.Command, args []string) error {
		for _, name := range []string{"levels", "record"} {
			flag := command.Flag(name)
			if flag.Changed && flag.Value.String() == "" {
				return usagef("--%s needs a file's name", name)
			}
		}
		s, err := openSession(args[0], flags)
		if err != nil {
			return err
		}
		err = action(command, s)
		return cmp.Or(s.writeRecording(), err)
	}
	return command
}

func modesHelp() string {
	help := "the way to play; the first is the default"
	for _, module := range games {
		help += fmt.Sprintf("\n%s: %s", module.Rules.Name, strings.Join(module.Rules.ModeNames(), ", "))
	}
	return help
}

func exactlyOne(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one argument: %s", command.Name(), what)
		}
		return nil
	}
}

func openSession(name string, flags gameFlags) (*session, error) {
	c, err := findGame(name)
	if err != nil {
		return nil, usageError{err}
	}
	mode := cmp.Or(strings.ToLower(flags.mode), c.Rules.Modes[0].Name)
	if !slices.Contains(c.Rules.ModeNames(), mode) {
		return nil, usagef("%s has no mode %s; it has %s", c.Rules.Name, textfile.Quote(flags.mode),
			strings.Join(c.Rules.ModeNames(), ", "))
	}
	if flags.together {
		mode = cmp.Or(c.Rules.Mode(mode).Together, mode)
	}
	files, err := levelFiles(c.Rules, mode, flags.levels)
	if err != nil {
		return nil, err
	}
	s := &session{
		GameModule: c,
		start:      game.Start{Seed: uint64(flags.seed), Level: flags.level},
		recordTo:   flags.record,
	}
	err = cmp.Or(s.tune(mode, flags), s.outfit(mode, flags), s.seat(mode, flags))
	if err != nil {
		return nil, err
	}
	if flags.levels != "" {
		s.path = flags.levels
		s.files = files
	}
	s.playlist, err = replay.NewPlaylist(c.Rules, mode, files)
	if err != nil {
		return nil, err
	}
	s.playlist.Header.Own = flags.levels == ""
	count := s.playlist.Levels.Count()
	if flags.level < 1 || flags.level > count {
		return nil, usagef("there is no level %d; the last is %d", flags.level, count)
	}
	if flags.record != "" {
		// Better to hear it now than after a good game.
		err = checkRecording(flags.record, flags.levels)
	}
	return s, err
}

// tune sets the difficulty and the number of players.
func (s *session) tune(mode string, flags gameFlags) error {
	options := s.Rules.Mode(mode)
	difficulty := strings.ToLower(flags.difficulty)
	switch {
	case difficulty == "" && flags.players == 1:
		return nil
	case !options.HasOptions():
		return usagef("the mode %s takes neither --difficulty nor --players", mode)
	case difficulty != "" && !slices.Contains(options.Difficulties, difficulty):
		return usagef("there is no difficulty %s; there is %s", textfile.Quote(flags.difficulty),
			strings.Join(options.Difficulties, ", "))
	case flags.players < 1 || flags.players > options.MostPlayers:
		return usagef("--players must be from 1 to %d", options.MostPlayers)
	}
	s.start.Difficulty = difficulty
	s.start.Players = flags.players
	return nil
}

// seat sets how many play at once, and their handicaps.
func (s *session) seat(mode string, flags gameFlags) error {
	options := s.Rules.Mode(mode)
	isOutOfRange := func(handicap int) bool { return handicap < 0 || handicap > options.MostHandicap }
	switch {
	case flags.together && (options.MostSeats < 2 || options.IsMatch):
		return usagef("the mode %s cannot be played with --together", mode)
	case flags.together && flags.players > 1:
		return usagef("--together is for two at once, and --players for taking turns: give only one of them")
	case flags.handicaps != nil && options.MostHandicap == 0:
		return usagef("the mode %s takes no --handicap", mode)
	case len(flags.handicaps) > options.MostSeats || slices.ContainsFunc(flags.handicaps, isOutOfRange):
		return usagef("--handicap must be a number from 0 to %d for each seat, as in 2,0", options.MostHandicap)
	}
	s.start.Seats = options.LeastSeats
	if flags.together {
		s.start.Seats = options.MostSeats
	}
	for seat, handicap := range flags.handicaps {
		s.start.Party[seat].Handicap = handicap
	}
	return nil
}

// outfit sets the paddle and the rank.
func (s *session) outfit(mode string, flags gameFlags) error {
	options := s.Rules.Mode(mode)
	paddle := strings.ToLower(flags.paddle)
	switch {
	case paddle == "" && flags.rank == 1:
		return nil
	case options.Kits == nil:
		return usagef("the mode %s takes neither --paddle nor --rank", mode)
	case paddle != "" && !slices.Contains(options.KitNames(), paddle):
		return usagef("there is no paddle %s; there is %s", textfile.Quote(flags.paddle),
			strings.Join(options.KitNames(), ", "))
	case flags.rank < 1 || flags.rank > len(options.Ranks):
		return usagef("--rank must be from 1 to %d", len(options.Ranks))
	}
	s.start.Kit = paddle
	s.start.Rank = flags.rank
	return nil
}

// levelFiles reads the file or the pack at path or, with no path, the levels that come with the mode.
func levelFiles(rules game.Rules, mode, path string) ([]game.File, error) {
	if path == "" {
		return assets.Levels(rules.Name, rules.LevelFolder(mode))
	}
	files, err := play.ReadLevels(rules, path)
	if err != nil {
		return nil, err
	}
	owner := gameFor(files[0])
	if owner != bricksGame && owner.Rules.Name != rules.Name {
		return nil, fmt.Errorf("%s: this is a level for %s, not for %s", path, owner.Rules.Name, rules.Name)
	}
	return files, nil
}

func readLevelFile(path string) (game.File, error) {
	data, err := textfile.Read(path, game.MaxFileSize)
	return game.File{Name: path, Data: data}, err
}

// checkOutput makes sure that a file can be written, and that it is not the one being read.
func checkOutput(output, input string) error {
	out, outErr := os.Stat(output)
	in, inErr := os.Stat(input)
	if outErr == nil && inErr == nil && os.SameFile(out, in) {
		return textfile.FileError(output, errors.New("this file is being read, and will not be written over"))
	}
	return store.CheckWritable(output)
}
