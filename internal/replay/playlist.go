package replay

import (
	"fmt"
	"path/filepath"
	"slices"

	"breakout/internal/game"
)

// reading is the version of the way in which level files are read. docs/replays.md tells them apart.
const reading = 2

// Playlist is a game's levels, loaded and ready, with the header that a recording of them needs.
type Playlist struct {
	Header Header
	Rules  game.Rules
	Levels game.Levels
}

// NewPlaylist loads level files for a mode.
func NewPlaylist(rules game.Rules, mode string, files []game.File) (*Playlist, error) {
	levels, err := rules.Load(mode, files)
	if err != nil {
		return nil, err
	}
	header := Header{Game: rules.Name, Rules: rules.Version, Mode: mode, Reading: reading}
	for _, file := range files {
		// Replays get passed on, and the player's folders are nobody else's business.
		header.Levels = append(header.Levels, game.File{Name: filepath.Base(file.Name), Data: file.Data})
	}
	return &Playlist{Header: header, Rules: rules, Levels: levels}, nil
}

// Playlist loads the levels that a recording holds, and checks that its runs fit them.
func (r *Recording) Playlist(rules game.Rules) (*Playlist, error) {
	if r.Rules < 1 {
		// It would pass for one of older rules, whose result cannot be checked.
		return nil, damaged("it names no version of the rules")
	}
	if r.Rules > rules.Version {
		return nil, fmt.Errorf("%w (rules %d, and this one has %d)", ErrNewer, r.Rules, rules.Version)
	}
	if r.Reading > reading {
		return nil, fmt.Errorf("%w (reading %d, and this one has %d)", ErrNewer, r.Reading, reading)
	}
	files := slices.Clone(r.Levels)
	for i := range files {
		files[i].FirstReading = r.Reading < reading
	}
	levels, err := r.load(rules, files)
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errUnusableLevels, err)
	}
	mode := rules.Mode(r.Mode)
	for _, run := range r.Runs {
		switch start := run.Start; {
		case start.Level < 1 || start.Level > levels.Count():
			return nil, damaged("it starts at level %d of %d", start.Level, levels.Count())
		case start.Players < 0 || start.Players > max(mode.MostPlayers, 1):
			return nil, damaged("it has %d players", start.Players)
		case start.Seats < 0 || start.Seats > max(mode.MostSeats, 1) || start.Seats < mode.LeastSeats:
			return nil, damaged("it has %d seats", start.Seats)
		case start.Seats > 1 && start.Players > 1:
			return nil, damaged("its players both take turns and play at once")
		case slices.ContainsFunc(start.Party[:], func(p game.Player) bool { return !fits(p, mode) }):
			return nil, damaged("it has an impossible player")
		case start.Difficulty != "" && !slices.Contains(mode.Difficulties, start.Difficulty):
			return nil, damaged("there is no difficulty %.20q", start.Difficulty)
		case start.Kit != "" && !slices.Contains(mode.KitNames(), start.Kit):
			return nil, damaged("there is no kit %.20q", start.Kit)
		case start.Rank < 0 || start.Rank > len(mode.Ranks):
			return nil, damaged("there is no rank %d", start.Rank)
		}
	}
	return &Playlist{Header: r.Header, Rules: rules, Levels: levels}, nil
}

func fits(player game.Player, mode game.Mode) bool {
	const longestName = 1000
	knownBot := player.Bot == "" || slices.Contains(game.Skills, player.Bot)
	return knownBot && player.Handicap >= 0 && player.Handicap <= mode.MostHandicap && len(player.Name) <= longestName
}

// OlderRules reports whether the playlist comes from a recording that was made under older rules.
func (p *Playlist) OlderRules() bool { return p.Header.Rules < p.Rules.Version }

func (r *Recording) load(rules game.Rules, files []game.File) (game.Levels, error) {
	if rules.LoadUnder != nil {
		return rules.LoadUnder(r.Rules, r.Mode, files)
	}
	return rules.Load(r.Mode, files)
}
