// Package replay records games, plays them back and checks them. The rules are pure, so a game's
// levels, seed and inputs are all that it takes to play it again. docs/replays.md has the format.
package replay

import (
	"encoding/json"
	"fmt"
	"math"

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
	Inputs []Span     `json:"inputs"`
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

// Span is an input that was held for some ticks.
type Span struct {
	Ticks int
	Input game.Input
}

// Ticks returns the length of all the runs together.
func (r *Recording) Ticks() int {
	ticks := 0
	for _, run := range r.Runs {
		ticks += run.Result.Ticks
	}
	return ticks
}

// The bits of a stored span's buttons.
const (
	pointingBit = 1
	fireBit     = 2
	// The game's own buttons follow those two, and then come the assists.
	ownShift    = 2
	ownMask     = 0b111111
	assistShift = 8
)

// MarshalJSON writes the span as [ticks, move, move_y, x, y, buttons], and then its values if it has any.
func (s Span) MarshalJSON() ([]byte, error) {
	in := s.Input
	buttons := int(in.Buttons)<<ownShift | int(in.Assists)<<assistShift
	if in.Pointing {
		buttons |= pointingBit
	}
	if in.Fire {
		buttons |= fireBit
	}
	text := fmt.Appendf(nil, "[%d,%d,%d,%d,%d,%d", s.Ticks, in.Move, in.MoveY, in.X, in.Y, buttons)
	if in.Values != [2]game.Fixed{} {
		text = fmt.Appendf(text, ",%d,%d", in.Values[0], in.Values[1])
	}
	return append(text, ']'), nil
}

// UnmarshalJSON reads what MarshalJSON writes.
func (s *Span) UnmarshalJSON(data []byte) error {
	var n [8]game.Fixed
	err := json.Unmarshal(data, &n)
	if err != nil {
		return fmt.Errorf("an input is not a list of whole numbers up to %d", math.MaxInt32)
	}
	buttons := n[5]
	s.Ticks = int(n[0])
	s.Input = game.Input{
		Move:     n[1],
		MoveY:    n[2],
		X:        n[3],
		Y:        n[4],
		Pointing: buttons&pointingBit != 0,
		Fire:     buttons&fireBit != 0,
		Buttons:  game.Buttons(buttons >> ownShift & ownMask),
		Values:   [2]game.Fixed{n[6], n[7]},
		Assists:  game.Assists(buttons >> assistShift),
	}
	return nil
}
