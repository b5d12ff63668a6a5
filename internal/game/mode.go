package game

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
	// MostSeats, if it is set, is how many may play at once.
	MostSeats int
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
