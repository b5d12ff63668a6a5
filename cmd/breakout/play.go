package main

import (
	"math/rand/v2"

	"github.com/spf13/cobra"

	"breakout/internal/replay"
	"breakout/internal/screen"
	"breakout/internal/ui"
)

// titleCommand is bare `breakout`.
func titleCommand() *cobra.Command {
	var window windowFlags
	command := &cobra.Command{
		Use: "breakout", Short: "A small arcade. With no command, it opens the title screen.", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			sessions, err := everyMode()
			if err != nil {
				return err
			}
			return window.show(command, func(kit *ui.Kit) screen.Screen { return titleScreen(kit, sessions) })
		},
	}
	window.addTo(command)
	return command
}

func everyMode() ([]*session, error) {
	var sessions []*session
	for _, c := range cabinets {
		for _, mode := range c.rules.Modes {
			s, err := openSession(c.rules.Name, gameFlags{mode: mode, level: 1, seed: rand.Int64()})
			if err != nil {
				return nil, err
			}
			sessions = append(sessions, s)
		}
	}
	return sessions, nil
}

func titleScreen(kit *ui.Kit, sessions []*session) screen.Screen {
	var choices []screen.Choice
	for _, s := range sessions {
		choice, seat := s.card(kit, s.course.Header.Mode), &seat{session: s}
		choice.Open = func(back screen.Screen) screen.Screen { return seat.play(kit, back) }
		choices = append(choices, choice)
	}
	return screen.NewTitle(kit, choices)
}

func playCommand() *cobra.Command {
	var window windowFlags
	command := gameCommand("play", "Go straight into a game", func(command *cobra.Command, s *session) error {
		if !command.Flags().Changed("seed") {
			s.start.Seed = uint64(rand.Int32())
		}
		seat := &seat{session: s}
		defer seat.leave()
		return window.show(command, func(kit *ui.Kit) screen.Screen { return seat.play(kit, nil) })
	})
	window.addTo(command)
	return command
}

// seat deals a player one game after another, each with the next seed.
type seat struct {
	*session
	take *replay.Take
}

func (s *seat) play(kit *ui.Kit, back screen.Screen) screen.Screen {
	return screen.NewPlay(kit, s.rules.Hz, s.begin, s.newView, back)
}

func (s *seat) begin() *replay.Take {
	s.leave()
	s.take = s.course.Begin(s.start)
	s.start.Seed++
	return s.take
}

func (s *seat) leave() {
	if s.take != nil {
		s.keep(s.take)
	}
}
