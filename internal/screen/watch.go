package screen

import (
	"time"

	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Watch shows a recording, and stays on its last moment until the viewer leaves.
type Watch struct {
	kit           *ui.Kit
	reel          *Reel
	pace          Pace
	paused, ended bool
	// rested counts the ticks for which a run's last moment has been shown.
	rested int
}

// NewWatch starts to show a reel.
func NewWatch(kit *ui.Kit, reel *Reel) *Watch {
	return &Watch{kit: kit, reel: reel, pace: Pace{Hz: reel.course.Rules.Hz}}
}

// Update pauses or leaves on request.
func (w *Watch) Update(elapsed time.Duration) Screen {
	controls := w.kit.Controls
	pressed := controls.Pressed(input.Confirm) || controls.Pressed(input.Pause) || controls.Clicked
	if controls.Pressed(input.Back) || w.ended && pressed || w.reel.Err != nil {
		return nil
	}
	w.paused, w.pace.GameTime = w.paused != pressed, 0
	if !w.paused {
		w.pace.GameTime = w.reel.View.Animate(elapsed)
	}
	return w
}

// Pace asks for ticks unless the replay is paused.
func (w *Watch) Pace() Pace { return w.pace }

// Tick plays the next recorded tick. After each run it waits, so that the ending can be seen.
func (w *Watch) Tick() {
	const restSeconds = 2
	if w.reel.RunDone() && w.rested < restSeconds*w.pace.Hz {
		w.rested++
	} else if w.ended = !w.reel.Step(); !w.ended {
		w.rested = 0
	}
}

// Draw draws the game under a note that says that it is a replay.
func (w *Watch) Draw(between float64) {
	note := "Replay"
	if w.ended {
		note = "End of the replay  ·  Esc leaves"
	} else if w.paused {
		note = "Replay paused  ·  Space goes on"
	}
	if w.reel.RunDone() {
		between = 1
	}
	w.reel.View.Draw(between)
	w.kit.Note(note, physics.V(render.Width/2, render.Height-28), 0)
}
