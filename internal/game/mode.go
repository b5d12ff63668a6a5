package game

import "cmp"

// Mode is one way to play a game, with the options that a player has in it.
type Mode struct {
	// Name is the mode's word on the command line.
	Name string
	// ChangedIn is the last version of the rules that changed the mode, or 0 if none has. Scores from
	// before that are kept apart.
	ChangedIn int
	// Daily is set if the mode's seed is the date.
	Daily bool
	// SelectsLevel lets a game start at any level that the player has reached.
	SelectsLevel bool
	// Difficulties, if there are any, are listed from the easiest. UsualDifficulty is the default.
	Difficulties    []string
	UsualDifficulty string
	// From LeastPlayers to MostPlayers may take turns. Left out, both are 1.
	LeastPlayers, MostPlayers int
	// From LeastSeats to MostSeats may play at once. Left out, both are 1.
	LeastSeats, MostSeats int
	// Together, if it is set, names the mode in which two play this one at once.
	Together string
	// IsMatch is set if the seats play against each other. A match has no top ten, and plays any level set.
	IsMatch bool
	// MostHandicap is the most help that a player can be given.
	MostHandicap int
	// LevelsOf, if it is set, names another mode whose levels this one plays.
	LevelsOf string
	// PlaysAlone makes each level a game by itself, with its own top ten.
	PlaysAlone bool
	// HasMiniGames lets a start ask for those between the levels.
	HasMiniGames bool
	// SolveMinutes, if it is set, is the game time that a bot gets, in place of the usual.
	SolveMinutes int

	// Deeds lists what a player can do in this mode to unlock things.
	Deeds []string
	// Kits are what a player can set out with, and Ranks how hard the game can be made. The first of each
	// is the default.
	Kits, Ranks []Unlockable
	// KeepsHistory lists each finished game in the player's history.
	KeepsHistory bool
}

// Unlockable is a choice for a new game that may have to be earned first.
type Unlockable struct {
	Name string
	// Deed unlocks it. With none, it is open from the start.
	Deed string
}

// KitNames returns the name of each kit.
func (m Mode) KitNames() (names []string) {
	for _, kit := range m.Kits {
		names = append(names, kit.Name)
	}
	return names
}

// HasOptions reports whether a player can choose the difficulty or the number of players.
func (m Mode) HasOptions() bool {
	return len(m.Difficulties) > 0 || m.MostPlayers > max(m.LeastPlayers, 1)
}

// Mode returns the mode of a name, or the zero Mode if there is none.
func (r Rules) Mode(name string) Mode {
	for _, mode := range r.Modes {
		if mode.Name == name {
			return mode
		}
	}
	return Mode{}
}

// ModeNames returns the name of each mode.
func (r Rules) ModeNames() []string {
	var names []string
	for _, mode := range r.Modes {
		names = append(names, mode.Name)
	}
	return names
}

// LevelFolder returns the name of the folder that has a mode's own levels.
func (r Rules) LevelFolder(mode string) string { return cmp.Or(r.Mode(mode).LevelsOf, mode) }
