package main

import (
	"context"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/cmd/breakout/mainloop"
	"breakout/internal/app"
	"breakout/internal/audio/device"
	"breakout/internal/render"
)

// machine is the window and the sound card that the main loop runs on.
type machine struct {
	window *render.Window
	card   device.Card
	app    *app.App
	loop   mainloop.Loop
	// began is when this frame began, and elapsed the time since the frame before.
	began   time.Time
	elapsed time.Duration
}

// mainLoop shows the app's screens until the last is left, the window is closed or ctx is done.
func (m *machine) mainLoop(ctx context.Context) (err error) {
	for running := true; running && err == nil && ctx.Err() == nil; {
		running, err = m.loop.Frame(m.window.Wait())
	}
	return err
}

// Poll passes SDL's events to all that listens to them.
func (m *machine) Poll(elapsed time.Duration) {
	m.began = time.Now()
	m.elapsed = elapsed
	m.app.Controls.BeginFrame(elapsed)
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		m.window.Handle(event)
		m.card.Handle(event)
		m.app.Controls.Handle(event)
	}
	toggled := m.window.FullscreenToggled(m.began)
	if toggled {
		m.app.ToggleFullscreen()
	}
}

// Adapt applies the settings and the top screen's wishes, and sleeps if the machine is resting.
func (m *machine) Adapt() (resting bool) {
	m.window.Change(app.WindowOptions(m.app.Settings()))
	m.window.LockCursor(m.app.CursorLock())
	busy := m.app.Needs().Busy
	m.window.KeepScreenAwake(busy)
	resting = !busy && m.window.Unattended()
	m.app.SetVolumes(!resting)
	m.card.Rest(resting)
	if resting {
		m.window.Doze()
	}
	return resting
}

// Present draws the app in the window.
func (m *machine) Present(alpha float64) error {
	m.window.Begin()
	m.app.Draw(alpha)
	err := m.window.Finish()
	m.app.Meter.Note(time.Since(m.began), m.elapsed)
	m.window.Present()
	return err
}
