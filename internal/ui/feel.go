package ui

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Never is the reading of a Feel's clock for what has not happened.
const Never = -1e9

// Feel is what every game's view has to make hits felt. None of it touches the rules. The zero
// value is ready to use.
type Feel struct {
	// Clock counts seconds while the game is not paused.
	Clock float64
	// Rand is the view's own, so that effects never disturb the game's random numbers.
	Rand   game.Rand
	Shake  render.Spring
	Popups Popups

	hitStop    time.Duration
	quietUntil float64
}

// Advance lets a frame pass. It returns the seconds by which effects move on, and the time that
// passes in the game, which is less during a freeze.
func (f *Feel) Advance(elapsed time.Duration) (seconds float64, gameTime time.Duration) {
	seconds = min(elapsed, physics.Stall).Seconds()
	f.Clock += seconds
	f.Shake.Update(seconds)
	f.Popups.Update(seconds)
	frozen := min(f.hitStop, elapsed)
	f.hitStop -= frozen
	return seconds, elapsed - frozen
}

// Freeze holds the game for a moment to give a hit weight, while the effects go on. Freezes never add up.
func (f *Feel) Freeze(length time.Duration) { f.hitStop = max(f.hitStop, length) }

// MayFlash reports whether there may be a flash now, and counts it if so. It keeps them to three a
// second, which is safe for players who are sensitive to light.
func (f *Feel) MayFlash() bool {
	const gap = 0.34
	if f.Clock < f.quietUntil {
		return false
	}
	f.quietUntil = f.Clock + gap
	return true
}
