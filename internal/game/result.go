package game

import (
	"crypto/sha256"
	"encoding/hex"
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
}

// Result sums up a game that is played by these rules, as it stands now.
func (r Rules) Result(g Game) Result {
	status, hash := g.Status(), sha256.Sum256(g.Snapshot())
	return Result{
		Game: r.Name, Level: status.Level, Outcome: status.Outcome, Ticks: status.Tick, Score: status.Score,
		Seconds: math.Round(float64(status.Tick)/float64(r.Hz)*1000) / 1000,
		Hash:    hex.EncodeToString(hash[:8]),
	}
}
