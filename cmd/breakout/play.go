package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"breakout/internal/screen"
	"breakout/internal/screen/menu"
	"breakout/internal/screen/play"
	"breakout/internal/store"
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
			s.start.Seed = play.Seed(s.Rules, s.course.Header.Mode)
		}
		s.start.Attended = true
		slot := store.Slot{Rules: s.Rules, Name: "command-line"}
		setup := play.Setup{Cabinet: s.Cabinet, Take: s.course.Begin(s.start), Resumed: resume, Slot: slot, QuitLabel: "Quit", Done: s.keep}
		if resume {
			if setup.Take = v.profile.Saved(slot); setup.Take == nil {
				v.home.Flush()
				cause := fmt.Sprintf("breakout: there is no saved game of %s to resume", s.Rules.Name)
				for _, notice := range v.home.Notices() {
					cause += "; " + notice.String()
				}
				return errors.New(cause)
			}
			s.course = setup.Take.Course
		}
		window.afterLoss = s.writeRecording
		return window.show(command, v, func(house *screen.House, openSound func()) screen.Screen {
			if openSound(); s.file.Name != "" && !resume {
				play.NoteFile(house, s.Cabinet, s.file)
			}
			return play.New(house, setup)
		})
	})
	command.Flags().BoolVar(&resume, "resume", false, "go on with the game that this command left last")
	window.addTo(command)
	return command
}
