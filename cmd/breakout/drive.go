package main

import (
	"github.com/spf13/cobra"

	"breakout/internal/drive"
)

func driveCommand() *cobra.Command {
	return gameCommand("drive", "Let another program play, through stdin and stdout", func(command *cobra.Command, s *session) error {
		take := s.course.Begin(s.start)
		defer s.keep(take)
		return drive.Serve(command.Context(), take, s.Rules.Hz, command.InOrStdin(), command.OutOrStdout())
	})
}
