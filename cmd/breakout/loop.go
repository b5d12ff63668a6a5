package main

import (
	"context"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/audio/device"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/screen"
)

// mainLoop shows the house's screens until the last is left, the window is closed or ctx is done.
func mainLoop(ctx context.Context, window *render.Window, card *device.Card, house *screen.House) error {
	var clock physics.Clock
	for ctx.Err() == nil {
		elapsed := window.Wait()

		// Poll.
		house.Controls.BeginFrame(elapsed)
		for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
			window.Handle(event)
			house.Controls.Handle(event)
		}
		if house.Update(elapsed); house.Empty() || house.Controls.Quit {
			break
		}
		window.Change(screen.WindowOptions(house.Settings()))
		window.KeepPointerIn(house.Pen())

		// With nobody there and nothing going on, rest.
		pace := house.Pace()
		resting := !pace.Busy && window.Unattended()
		house.SetVolumes(!resting)
		if card.Rest(resting); resting {
			window.Doze()
			continue
		}

		// Step a whole number of fixed ticks.
		for range clock.Advance(pace.GameTime, pace.Hz) {
			house.Top().Tick()
		}

		// Draw between the last two of them, and present.
		window.Begin()
		house.Draw(clock.Between())
		if err := window.End(); err != nil {
			return err
		}
		window.Present()
	}
	return nil
}
