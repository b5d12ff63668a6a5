package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"breakout/internal/app/play"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// commandSlot is where `play` saves a game of our own levels. Each level file has a slot of its
// own, whose name begins the same.
const commandSlot = "command-line"

func (s *session) slot() store.Slot {
	name := commandSlot
	if s.path != "" {
		name += "-" + play.SetID(s.files...)
	}
	return play.SlotFor(s.Rules, s.playlist.Header.Mode, name, s.start)
}

// findSave returns the game that --resume goes on with: the save that the flags name, or
// else the game that was played last.
func (s *session) findSave(v visit) (store.Slot, *replay.Recorder, error) {
	slots := v.profile.SlotsByRecency(s.Rules, commandSlot)
	if s.slot().Name != commandSlot {
		// Version 0.1 saved every level file, and every game for several, in the common slot.
		common := store.Slot{Rules: s.Rules, Name: commandSlot}
		setID := play.SetID(s.files...)
		var ofTheFile []store.Slot
		for _, slot := range slots {
			if s.path != "" && strings.Contains(slot.Name, setID) {
				ofTheFile = append(ofTheFile, slot)
			}
		}
		for _, slot := range slices.Concat([]store.Slot{s.slot()}, ofTheFile, []store.Slot{common}) {
			saved := v.profile.Saved(slot)
			if saved != nil && s.hasLevelsOf(saved) {
				return slot, saved, nil
			}
		}
	}
	for _, slot := range slots {
		saved := v.profile.Saved(slot)
		if saved != nil {
			return slot, saved, nil
		}
	}
	v.home.Flush()
	cause := fmt.Sprintf("breakout: there is no saved game of %s to resume", s.Rules.Name)
	for _, notice := range v.home.Notices() {
		cause += "; " + notice.String()
	}
	return store.Slot{}, nil, errors.New(cause)
}

func (s *session) hasLevelsOf(saved *replay.Recorder) bool {
	return play.SetID(s.files...) == play.SetID(saved.Playlist.Header.Levels...)
}

// unfitFlags returns a warning of the flags that were given and that a saved game does not obey, or "".
func (s *session) unfitFlags(command *cobra.Command, saved *replay.Recorder) string {
	usual := s.Rules.Mode(saved.Playlist.Header.Mode).UsualDifficulty
	fits := map[string]bool{
		"mode":       s.playlist.Header.Mode == saved.Playlist.Header.Mode,
		"levels":     s.hasLevelsOf(saved),
		"level":      s.start.Level == saved.Start.Level,
		"seed":       s.start.Seed == saved.Start.Seed,
		"difficulty": s.start.Difficulty == cmp.Or(saved.Start.Difficulty, usual),
		"together":   saved.Start.SeatCount() > 1,
		"paddle":     s.start.Kit == saved.Start.Kit,
		"rank":       max(s.start.Rank, 1) == max(saved.Start.Rank, 1),
		"players":    max(s.start.Players, 1) == max(saved.Start.Players, 1),
	}
	var unfit []string
	for name, fit := range fits {
		if command.Flags().Changed(name) && !fit {
			unfit = append(unfit, "--"+name)
		}
	}
	if len(unfit) == 0 {
		return ""
	}
	slices.Sort(unfit)
	return "The saved game goes on as it was left. Ignored: " + strings.Join(unfit, ", ") + "."
}
