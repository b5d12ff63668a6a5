// Package screen holds the screens that the main loop shows: the title, a game being played and a
// replay being watched. Each game's own picture is a View, in a package below this one.
package screen

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// Screen is what fills the window. Each frame, the main loop calls Update, then Tick as often as
// Pace asks for, then Draw.
type Screen interface {
	// Update acts on the frame's presses and moves animations on. It returns the screen to go on
	// with, which is nil to quit.
	Update(elapsed time.Duration) Screen
	// Pace says what the screen wants from the loop in this frame.
	Pace() Pace
	// Tick advances the game by one fixed step.
	Tick()
	// Draw draws the moment that lies between the last two ticks, from 0 to 1.
	Draw(between float64)
}

// Pace is a screen's wishes for a frame. The zero value suits a menu.
type Pace struct {
	// GameTime is how much time passes in the game, and Hz its ticks a second.
	GameTime time.Duration
	Hz       int
	// PointerPen, if set, hides the pointer and keeps it in that box.
	PointerPen physics.Box
}

// View is the look and sound of one game. It reads the game and never changes it.
type View interface {
	// Observe takes in the tick that has just been played: its events become effects and sounds.
	Observe()
	// Animate moves the effects on. It returns how much of that time should pass in the game, which
	// is less when a big hit freezes the action for a moment.
	Animate(elapsed time.Duration) time.Duration
	// Draw covers the screen with the moment that lies between the last two ticks, from 0 to 1.
	Draw(between float64)
	// Field returns where the field is on the logical screen, and ToField maps a point into it.
	Field() physics.Box
	ToField(point physics.Vec) physics.Vec
}

// NewView makes the view for a game that has just begun.
type NewView func(kit *ui.Kit, g game.Game) View
