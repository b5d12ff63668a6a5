// Package app holds what all screens share: the stack that they stand on, the app that they
// work in, and the frame of a menu page. The screens themselves are in the packages below it.
package app

import (
	"time"

	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// Screen is what fills the window. Each frame, the main loop calls Update, then Tick as often as
// Needs asks for, then Draw.
type Screen interface {
	// Enter is called whenever the screen comes to the top, and Leave when it is closed for good.
	Enter()
	Leave()
	// Update acts on the frame's presses and moves animations on.
	Update(elapsed time.Duration)
	// Needs says what the screen wants in this frame.
	Needs() FrameNeeds
	// Choices returns the menu that is showing, or nil.
	Choices() *ui.Menu
	// Tick advances the game by one fixed step.
	Tick()
	// Draw draws the moment that lies between the last two ticks, from 0 to 1.
	Draw(between float64)
}

// Owner is a screen that has a file open.
type Owner interface {
	// OpenFile takes another that is dropped on it.
	OpenFile(path string)
	// MayClose reports whether the window may be closed now. If not, it asks the player.
	MayClose() bool
}

// FrameNeeds is a screen's wishes for a frame. The zero value suits a menu.
type FrameNeeds struct {
	// GameTime is how much time passes in the game, and Hz its ticks a second.
	GameTime time.Duration
	Hz       int
	// PointerArea, if set, hides the pointer and keeps it in that box.
	PointerArea physics.Box
	// Busy keeps the screen running while the window is out of focus.
	Busy bool
	// LowNotices shows notices along the bottom, and not at the top.
	LowNotices bool
	// Hushed turns the music down.
	Hushed bool
	Keys   input.Mode
}

// Still is embedded by a screen for the methods that it has no use for.
type Still struct{}

// Enter does nothing.
func (Still) Enter() {}

// Leave does nothing.
func (Still) Leave() {}

// Choices returns no menu.
func (Still) Choices() *ui.Menu { return nil }

// Tick does nothing.
func (Still) Tick() {}
