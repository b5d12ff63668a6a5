// Package replay records games, plays them back and checks them. The rules are pure, so a game's
// levels, seed and inputs are all that it takes to play it again. docs/replays.md has the format.
package replay

import (
	"encoding/json"

	"breakout/internal/game"
)

// Recording is what a replay file holds: some games that were played on the same levels.
type Recording struct {
	Header
	Runs []Run
}

// Header says what was played.
type Header struct {
	Game string `json:"game"`
	// Rules is the version of the game's rules.
	Rules  int         `json:"rules"`
	Mode   string      `json:"mode"`
	Levels []game.File `json:"levels"`
	// Own is set if those came with the game. A save then still counts as its own once they have changed.
	Own bool `json:"own,omitempty"`
	// Reading is the version of the way in which the level files were read. The first is left out.
	Reading int `json:"reading,omitempty"`
}

// Run is one game from its start.
type Run struct {
	Start  game.Start `json:"start"`
	Inputs InputLog   `json:"inputs"`
	// KeyFrames are in order, and the last is at the last tick.
	KeyFrames []KeyFrame  `json:"key_frames"`
	Result    game.Result `json:"result"`
}

// KeyFrame is the whole state after a tick. It shows where a replay went astray, and lets one
// that was made under older rules catch up.
type KeyFrame struct {
	Tick  int             `json:"tick"`
	State json.RawMessage `json:"state"`
}

// Ticks returns the length of all the runs together.
func (r *Recording) Ticks() int {
	ticks := 0
	for _, run := range r.Runs {
		ticks += run.Result.Ticks
	}
	return ticks
}
