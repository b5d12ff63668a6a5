// Package mainloop is the main loop: poll, update, step a whole number of fixed ticks, draw and present.
// The program runs it on a window, and the tests of the menus run it with none.
package mainloop

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/physics"
)

// Machine is what the loop runs on.
type Machine interface {
	// Poll passes the events since the last frame to the app's controls.
	Poll(elapsed time.Duration)
	// Adapt makes the window and the sound suit the app. It reports whether the machine is resting,
	// because nobody is there and nothing is going on.
	Adapt() (resting bool)
	// Present draws the app and shows the picture. alpha says where the moment lies between the last
	// two ticks, from 0 to 1.
	Present(alpha float64) error
}

// Loop runs an app on a machine.
type Loop struct {
	App     *app.App
	Machine Machine
	clock   physics.Clock
}

// Frame runs one frame, and returns false if it was the last.
func (l *Loop) Frame(elapsed time.Duration) (bool, error) {
	l.Machine.Poll(elapsed)
	l.App.Update(elapsed)
	finished := l.App.Finished()
	if finished {
		return false, nil
	}
	resting := l.Machine.Adapt()
	if resting {
		return true, nil
	}

	needs := l.App.Needs()
	ticks := l.clock.Advance(needs.GameTime, needs.Hz)
	for range ticks {
		l.App.Screens.Top().Tick()
	}
	return true, l.Machine.Present(l.clock.Between())
}
