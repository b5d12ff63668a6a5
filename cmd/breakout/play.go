package main

import (
	"slices"

	"github.com/spf13/cobra"

	"breakout/internal/app"
	"breakout/internal/app/menu"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/store"
)

// menuCommand is bare `breakout`.
func menuCommand() *cobra.Command {
	var window windowFlags
	command := &cobra.Command{
		Use: "breakout", Args: cobra.NoArgs,
		Short: "An arcade of three games: Bricks, Invaders and Sling. With no command, it opens the main menu.",
		RunE:  func(command *cobra.Command, _ []string) error { return window.show(command, openHome(), menu.Loading) },
	}
	window.addTo(command)
	return command
}

func playCommand() *cobra.Command {
	var window windowFlags
	var resume bool
	var bots botFlags
	command := gameCommand("play", "Go straight into a game", func(command *cobra.Command, s *session) error {
		v := openHomeUnasked()
		if !command.Flags().Changed("seed") {
			s.start.Seed = play.Seed(s.Rules, s.playlist.Header.Mode)
		}
		s.start = play.ForPlayer(v.profile, s.playlist, s.start)
		err := s.formParty(v.profile, bots)
		if err != nil {
			return err
		}
		setup := play.Setup{
			Module: s.GameModule, Slot: s.slot(), Resumed: resume, PartyIsSet: true, QuitLabel: "Quit", Done: s.keep,
		}
		warning := ""
		if resume {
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
				application.Tell("%s", warning)
			}
			if s.path != "" && !resume {
				play.NoteFiles(application, s.GameModule, s.path, s.files)
			}
			return play.New(application, setup)
		})
	})
	command.Flags().BoolVar(&resume, "resume", false, "go on with the game that this command left last")
	command.Flags().IntSliceVar(&bots.seats, "bot", nil, "the bot takes this `SEAT`, counted from 1")
	command.Flags().StringVar(&bots.skill, "skill", string(game.Perfect), "how well that bot plays: "+skillNames)
	window.addTo(command)
	return command
}

// botFlags say which players are bots.
type botFlags struct {
	seats []int
	skill string
}

// formParty puts bots where the flags ask for them, and the profile in the first place that is left.
func (s *session) formParty(profile *store.Profile, bots botFlags) error {
	skill, err := parseSkill(bots.skill)
	if err != nil {
		return err
	}
	party := s.start.Party[:s.Rules.Mode(s.playlist.Header.Mode).Headcount(s.start)]
	for _, seat := range bots.seats {
		if seat < 1 || seat > len(party) {
			return usagef("there is no seat %d for --bot; the last is %d", seat, len(party))
		}
		party[seat-1].Bot = skill
	}
	person := slices.IndexFunc(party, func(player game.Player) bool { return player.Bot == "" })
	if person >= 0 && len(party) > 1 {
		party[person].Name = profile.Name
		party[person].Profile = profile.ID
	}
	return nil
}
