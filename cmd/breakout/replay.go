package main

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

// tape is a replay file, opened and ready to play.
type tape struct {
	*replay.Recording
	path     string
	playlist *replay.Playlist
	module   *app.GameModule
}

func replayCommand() *cobra.Command {
	var (
		window         windowFlags
		exports        exportFlags
		verify, asJSON bool
	)
	command := &cobra.Command{
		Use:   "replay FILE",
		Short: "Show, verify or export a recording",
		Args:  exactlyOne("a replay file"),
	}
	command.RunE = func(command *cobra.Command, args []string) error {
		if asJSON && !verify {
			return usagef("--json goes with --verify")
		}
		t, err := openTape(args[0])
		if err == nil && verify {
			err = t.verify(command, asJSON)
		}
		switch {
		case err != nil:
			return err
		case exports.wanted():
			return t.export(command.Context(), exports, window)
		case !verify:
			return t.watch(command, &window)
		}
		return nil
	}
	command.Flags().BoolVar(&verify, "verify", false, "play it again with no window, and check its result")
	addJSONFlag(command, &asJSON)
	exports.addTo(command)
	window.addTo(command)
	return command
}

func openTape(path string) (*tape, error) {
	data, err := textfile.Read(path, replay.MaxSize)
	if err != nil {
		return nil, err
	}
	t := &tape{path: path}
	t.Recording, err = replay.Decode(data)
	if err != nil {
		return nil, t.blame(err)
	}
	t.module, err = findGame(t.Game)
	if err == nil {
		t.playlist, err = t.Playlist(t.module.Rules)
	}
	return t, t.blame(err)
}

// blame puts the file's name before an error, if there is one.
func (t *tape) blame(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", t.path, err)
}

// verify checks every run, and prints the result of the last.
func (t *tape) verify(command *cobra.Command, asJSON bool) error {
	verdict := struct {
		game.Result
		Runs       int  `json:"runs"`
		OlderRules bool `json:"older_rules,omitempty"`
		// Strays is given only with OlderRules.
		Strays game.Optional `json:"key_frames_missed,omitzero"`
	}{Runs: len(t.Runs), OlderRules: t.playlist.OlderRules()}
	verdict.Strays.Given = verdict.OlderRules
	for _, run := range t.Runs {
		played, err := t.playlist.Verify(command.Context(), run)
		if err != nil {
			return cmp.Or(context.Cause(command.Context()), t.blame(err))
		}
		verdict.Result = played.Result
		verdict.Strays.Value += played.Strays
	}
	if asJSON {
		return printJSON(command.OutOrStdout(), verdict)
	}
	heading := "verified"
	if verdict.Strays.Value > 0 {
		heading = fmt.Sprintf("made under older rules and not verified, as it misses %d key frames",
			verdict.Strays.Value)
	} else if verdict.OlderRules {
		heading = "made under older rules, and verified, as it matches every key frame"
	}
	if verdict.Runs > 1 {
		heading += fmt.Sprintf("; the last of %d runs is", verdict.Runs)
	}
	return printLine(command.OutOrStdout(), "%s: %s", heading, describeResult(verdict.Result))
}

func (t *tape) watch(command *cobra.Command, window *windowFlags) error {
	var playback *play.Playback
	err := window.show(command, openHome(), func(application *app.App, openSound func()) app.Screen {
		openSound()
		playback = play.NewPlayback(application.UI, t.module, t.playlist, t.Recording)
		return play.NewWatch(application, playback)
	})
	if err != nil {
		return err
	}
	return t.blame(playback.Err)
}
