package game

import (
	"encoding/json"
	"fmt"
	"slices"
)

// This file has what games for several share, whether they take turns or play at once.

// Player is one of several who play a game. The zero value is a person with no name.
type Player struct {
	Name string `json:"name,omitempty"`
	// Profile is the id of the profile that their score goes to, if they have one.
	Profile string `json:"profile,omitempty"`
	// Bot, if it is set, is the skill of the bot that plays in their place.
	Bot Skill `json:"bot,omitempty"`
	// Handicap is how much help the rules give them, in a mode that has any.
	Handicap int `json:"handicap,omitempty"`
}

// Party has an entry for each player of a game for several.
type Party [MostPlayers]Player

// People returns how many of the first few players are no bots.
func (p Party) People(count int) (people int) {
	for _, player := range p[:count] {
		if player.Bot == "" {
			people++
		}
	}
	return people
}

// Scores has each player's score. The zero value is for a game that is played alone.
type Scores struct {
	Count int
	Of    [MostPlayers]int
}

// PairScores returns the scores of two players.
func PairScores(scores [2]int) Scores { return Scores{2, [MostPlayers]int{scores[0], scores[1]}} }

// Winner returns the player with the best score, from 1, or 0 if several share it.
func (s Scores) Winner() int {
	scores := s.Of[:s.Count]
	best := slices.Max(s.Of[:])
	first := slices.Index(scores, best)
	if slices.Contains(scores[first+1:], best) {
		return 0
	}
	return first + 1
}

// MarshalJSON writes the scores as a list.
func (s Scores) MarshalJSON() ([]byte, error) { return json.Marshal(s.Of[:s.Count]) }

// UnmarshalJSON reads such a list.
func (s *Scores) UnmarshalJSON(data []byte) error {
	var list []int
	err := json.Unmarshal(data, &list)
	if len(list) > MostPlayers {
		return fmt.Errorf("there are %d scores", len(list))
	}
	*s = Scores{Count: len(list)}
	copy(s.Of[:], list)
	return err
}

// seatScorer is a game in which several can play at once.
type seatScorer interface{ SeatScores() Scores }

// SeatScores returns the score of each seat, where several play at once.
func SeatScores(g Game) Scores {
	scorer, hasSeats := g.(seatScorer)
	if !hasSeats {
		return Scores{}
	}
	return scorer.SeatScores()
}

// Standings returns the score of each player, where several play at once or take turns.
func Standings(g Game) Scores {
	turns, takesTurns := g.(TurnTaker)
	if !takesTurns {
		return SeatScores(g)
	}
	players, _ := turns.Turns()
	if players == 1 {
		return SeatScores(g)
	}
	scores := Scores{Count: players}
	for i := range players {
		scores.Of[i] = turns.Standing(i + 1).Score
	}
	return scores
}

// Headcount returns how many play a game of the mode, at once or in turn.
func (m Mode) Headcount(start Start) int { return max(m.Players(start), start.SeatCount()) }
