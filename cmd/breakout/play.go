package main

import (
	"github.com/spf13/cobra"

	"breakout/internal/app"
	"breakout/internal/app/menu"
	"breakout/internal/app/play"
)

// menuCommand is bare `breakout`.
func menuCommand() *cobra.Command {
	var window windowFlags
	command := &cobra.Command{
		Use: "breakout", Short: "A small arcade. With no command, it opens the main menu.", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return window.show(command, openHome(), menu.Loading) },
	}
	window.addTo(command)
	return command
}

func playCommand() *cobra.Command {
	var window windowFlags
	var resume bool
	command := gameCommand("play", "Go straight into a game", func(command *cobra.Command, s *session) error {
		v := openHomeUnasked()
		if !command.Flags().Changed("seed") {
			s.start.Seed = play.Seed(s.Rules, s.playlist.Header.Mode)
		}
		s.start = play.ForPlayer(v.profile, s.playlist, s.start)
		setup := play.Setup{Module: s.GameModule, Slot: s.slot(), Resumed: resume, QuitLabel: "Quit", Done: s.keep}
		warning := ""
		if resume {
			var err error
			setup.Slot, setup.Recorder, err = s.findSave(v)
			if err != nil {
				return err
			}
			warning = s.unfitFlags(command, setup.Recorder)
			s.playlist = setup.Recorder.Playlist
		} else {
			setup.Recorder = s.playlist.Begin(s.start)
		}
		window.afterLoss = s.writeRecording
		return window.show(command, v, func(application *app.App, openSound func()) app.Screen {
			openSound()
			if warning != "" {
				application.Tell(warning)
			}
			if s.path != "" && !resume {
				play.NoteFiles(application, s.GameModule, s.path, s.files)
			}
			return play.New(application, setup)
		})
	})
	command.Flags().BoolVar(&resume, "resume", false, "go on with the game that this command left last")
	window.addTo(command)
	return command
}
