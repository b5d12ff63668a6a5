package main

import (
	"context"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/app"
	"breakout/internal/audio/device"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// machine is all that the main loop runs.
type machine struct {
	window *render.Window
	card   device.Card
	house  *app.House
	clock  physics.Clock
}

// mainLoop shows the house's screens until the last is left, the window is closed or ctx is done.
func (m *machine) mainLoop(ctx context.Context) (err error) {
	for running := true; running && err == nil && ctx.Err() == nil; {
		running, err = m.frame(m.window.Wait())
	}
	return err
}

// frame runs one frame, and returns false if it was the last.
func (m *machine) frame(elapsed time.Duration) (bool, error) {
	window := m.window
	house := m.house
	began := time.Now()

	// Poll.
	house.Controls.BeginFrame(elapsed)
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		window.Handle(event)
		m.card.Handle(event)
		house.Controls.Handle(event)
	}
	// A shortcut that the desktop has obeyed too must count only once.
	if window.FullscreenToggled() && !house.Controls.Pressed(keymap.Fullscreen) {
		house.ToggleFullscreen()
	}
	house.Update(elapsed)
	if house.Empty() || house.Controls.Quit {
		return false, nil
	}
	window.Change(app.WindowOptions(house.Settings()))
	window.KeepPointerIn(house.Pen())

	// With nobody there and nothing going on, rest.
	pace := house.Pace()
	window.KeepScreenAwake(pace.Busy)
	resting := !pace.Busy && window.Unattended()
	house.SetVolumes(!resting)
	m.card.Rest(resting)
	if resting {
		window.Doze()
		return true, nil
	}

	// Step a whole number of fixed ticks.
	for range m.clock.Advance(pace.GameTime, pace.Hz) {
		house.Top().Tick()
	}

	// Draw between the last two of them, and present.
	window.Begin()
	house.Draw(m.clock.Between())
	err := window.Finish()
	house.Meter.Note(time.Since(began), elapsed)
	window.Present()
	return true, err
}
