package game

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math"
)

// Result is how a run ended, as `solve` and `replay --verify` print it.
type Result struct {
	Game    string  `json:"game"`
	Level   int     `json:"level"`
	Outcome Outcome `json:"outcome"`
	Ticks   int     `json:"ticks"`
	// Seconds is game time.
	Seconds float64 `json:"seconds"`
	Score   int     `json:"score"`
	// Hash is a fingerprint of the whole state.
	Hash string `json:"hash"`
	// These are for a game that counts them.
	LivesLost Optional `json:"lives_lost,omitzero"`
	Warped    bool     `json:"warped,omitempty"`
	Ranking
}

// Ranking is how the seats stand, where several play at once.
type Ranking struct {
	// Winner is a seat, from 1. It is 0 after a draw, and until the game is over.
	Winner Optional `json:"winner,omitzero"`
	Scores Scores   `json:"scores,omitzero"`
}

// RankingOf returns how a game's seats stand. For one who plays alone, that is the zero value.
func RankingOf(g Game) Ranking {
	ranking := Ranking{Scores: SeatScores(g)}
	ranking.Winner.Given = ranking.Scores.Count > 0
	if ranking.Winner.Given && g.Status().Outcome != Unfinished {
		ranking.Winner.Value = ranking.Scores.Winner()
	}
	return ranking
}

// Optional is a number that is printed even if it is 0, but only where it is given.
type Optional struct {
	Value int
	Given bool
}

// MarshalJSON writes the number.
func (o Optional) MarshalJSON() ([]byte, error) { return json.Marshal(o.Value) }

// UnmarshalJSON reads it.
func (o *Optional) UnmarshalJSON(data []byte) error {
	o.Given = true
	return json.Unmarshal(data, &o.Value)
}

// annotator is a game that has more to say in its result.
type annotator interface{ Annotate(*Result) }

// Result sums up a game that is played by these rules, as it stands now.
func (r Rules) Result(g Game) Result {
	status := g.Status()
	result := Result{
		Game: r.Name, Level: status.Level, Outcome: status.Outcome, Ticks: status.Tick, Score: status.Score,
		Seconds: math.Round(float64(status.Tick)/float64(r.Hz)*1000) / 1000,
		Hash:    Hash(g.Snapshot()),
		Ranking: RankingOf(g),
	}
	if a, ok := g.(annotator); ok {
		a.Annotate(&result)
	}
	return result
}

// Hash returns the fingerprint of a snapshot.
func Hash(snapshot []byte) string {
	hash := sha256.Sum256(snapshot)
	return hex.EncodeToString(hash[:8])
}
