package game

// MostPlayers is how many players may take turns.
const MostPlayers = 4

// Players returns how many players take turns in a game of the mode.
func (m Mode) Players(start Start) int {
	return max(min(start.Players, m.MostPlayers), m.LeastPlayers, 1)
}

// TurnTaker is a game in which players can take turns. They are numbered from 1.
type TurnTaker interface {
	// Turns returns how many players there are, and whose turn it is.
	Turns() (players, current int)
	// Standing returns how a player's own game stands.
	Standing(player int) Standing
}

// Standing is how one player's game stands.
type Standing struct {
	Score, Level int
	Outcome      Outcome
	// Playing is set while the player has turns to come.
	Playing bool
}

// NextPlayer returns the next other player who is still playing, round the table. It returns 0 if
// there is none.
func NextPlayer(g TurnTaker) int {
	players, player := g.Turns()
	for range players - 1 {
		player = player%players + 1
		if g.Standing(player).Playing {
			return player
		}
	}
	return 0
}

// Leader returns the player with the best score. A tie goes to the player whose turn it is, and then
// round the table.
func Leader(g TurnTaker) int {
	players, player := g.Turns()
	leader := player
	for range players - 1 {
		player = player%players + 1
		if g.Standing(player).Score > g.Standing(leader).Score {
			leader = player
		}
	}
	return leader
}
