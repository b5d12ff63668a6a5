package main

import (
	"context"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/screen"
)

// mainLoop shows screens in a window until one quits, the window is closed or ctx is done.
func mainLoop(ctx context.Context, window *render.Window, controls *input.Controls, current screen.Screen) error {
	var clock physics.Clock
	for ctx.Err() == nil {
		elapsed := window.Wait()

		// Poll.
		controls.BeginFrame()
		for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
			window.Handle(event)
			controls.Handle(event)
		}
		if controls.Pressed(input.Fullscreen) {
			window.ToggleFullscreen()
		}
		if current = current.Update(elapsed); current == nil || controls.Quit {
			break
		}

		// Step a whole number of fixed ticks.
		pace := current.Pace()
		for range clock.Advance(pace.GameTime, pace.Hz) {
			current.Tick()
		}
		window.KeepPointerIn(pace.PointerPen)

		// Draw between the last two of them, and present.
		window.Begin()
		current.Draw(clock.Between())
		if err := window.End(); err != nil {
			return err
		}
		window.Present()
	}
	return nil
}
