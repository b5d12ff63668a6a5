package app

import (
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/physics"
)

// Controller turns what a player does into the input of one game. It is the only way from a player
// to the rules: a view never gives input.
type Controller interface {
	// Update takes in a frame's presses, while the game is running.
	Update(seconds float64)
	// Input returns a seat's input for the next tick, with the assists that the player has switched on.
	Input(seat input.Seat, assists game.Assists) game.Input
	// Pause is called in each frame of a pause, and Resume when play goes on after a menu.
	Pause()
	Resume()
	// PointerArea returns the part of the screen that the pointer is kept in, hidden. The zero box
	// leaves the pointer free.
	PointerArea() physics.Box
	// Waiting reports whether the game stands still at a message of its own, until the player answers.
	Waiting() bool
	// Retry says how the pause menu offers RetryLevel, which begins the level again at the next tick.
	Retry() Retry
	RetryLevel()
}

// Retry says whether a level can be begun again.
type Retry int

// The ways to offer a retry.
const (
	NoRetry Retry = iota
	// RetryBesideRestart has one item for the level, and one for the whole game.
	RetryBesideRestart
	// RetryAsRestart is for a game that goes only forward. Restart then means the level.
	RetryAsRestart
)

// BasicController is embedded by a controller for the methods that it has no use for.
type BasicController struct{}

// Update does nothing.
func (BasicController) Update(float64) {}

// Pause does nothing.
func (BasicController) Pause() {}

// Waiting returns false.
func (BasicController) Waiting() bool { return false }

// Retry returns NoRetry.
func (BasicController) Retry() Retry { return NoRetry }

// RetryLevel does nothing.
func (BasicController) RetryLevel() {}

// AutoFires reports whether the auto-fire assist presses Fire in a game's next tick, if it presses
// once in so many ticks.
func AutoFires(assists game.Assists, g game.Game, everyTicks int) bool {
	nextTick := g.Status().Tick + 1
	return assists&game.AutoFire != 0 && nextTick%everyTicks == 0
}
