package ui

import (
	"breakout/internal/input"
	"breakout/internal/input/keymap"
)

const (
	// leastEndSeconds is how long a closing message is shown to a player who presses nothing.
	leastEndSeconds = 0.4
	// lullSeconds without a press of Fire mean that the tapping has stopped.
	lullSeconds = 1
)

// EndGuard keeps a screen that ends play from taking presses that were meant for the game. It
// opens once the player has stopped tapping Fire, and then stays open. The zero value is closed.
type EndGuard struct {
	// Seconds is the time since play ended.
	Seconds float64
	Open    bool
}

// Update lets a frame pass.
func (g *EndGuard) Update(controls *input.Controls, seconds float64) {
	g.Seconds += seconds
	if g.Seconds >= leastEndSeconds && controls.SincePress(keymap.Fire).Seconds() >= lullSeconds {
		g.Open = true
	}
}
