package main

import (
	"context"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app"
	"breakout/internal/audio/device"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// machine is all that the main loop runs.
type machine struct {
	window *render.Window
	card   device.Card
	app    *app.App
	clock  physics.Clock
}

// mainLoop shows the app's screens until the last is left, the window is closed or ctx is done.
func (m *machine) mainLoop(ctx context.Context) (err error) {
	for running := true; running && err == nil && ctx.Err() == nil; {
		running, err = m.frame(m.window.Wait())
	}
	return err
}

// frame runs one frame, and returns false if it was the last.
func (m *machine) frame(elapsed time.Duration) (bool, error) {
	window := m.window
	application := m.app
	began := time.Now()

	// Poll.
	application.Controls.BeginFrame(elapsed)
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		window.Handle(event)
		m.card.Handle(event)
		application.Controls.Handle(event)
	}
	if window.FullscreenToggled(began) {
		application.ToggleFullscreen()
	}
	application.Update(elapsed)
	if application.Finished() {
		return false, nil
	}
	window.Change(app.WindowOptions(application.Settings()))
	window.LockCursor(application.CursorLock())

	// With nobody there and nothing going on, rest.
	needs := application.Needs()
	window.KeepScreenAwake(needs.Busy)
	resting := !needs.Busy && window.Unattended()
	application.SetVolumes(!resting)
	m.card.Rest(resting)
	if resting {
		window.Doze()
		return true, nil
	}

	// Step a whole number of fixed ticks.
	for range m.clock.Advance(needs.GameTime, needs.Hz) {
		application.Screens.Top().Tick()
	}

	// Draw between the last two of them, and present.
	window.Begin()
	application.Draw(m.clock.Between())
	err := window.Finish()
	application.Meter.Note(time.Since(began), elapsed)
	window.Present()
	return true, err
}
