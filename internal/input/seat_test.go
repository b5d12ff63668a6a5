package input_test

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/physics"
)

func TestEachSeatGetsTheInputOfItsOwnDevices(t *testing.T) {
	h := inputtest.New(t)
	pads := []*inputtest.Pad{inputtest.Plug(), inputtest.Plug()}
	h.Poll()
	for i, pad := range pads {
		pad.Button(inputtest.ButtonA, 1)
		h.Poll()
		h.Seating.Sources[1+i] = h.LastSource()
		pad.Button(inputtest.ButtonA, 0)
	}
	h.Click(0, 0)
	h.Poll()
	h.Seating.Sources[3] = h.LastSource()
	h.Seating.Sources[0] = input.Source{Kind: input.LeftKeys}
	h.DropPresses()

	h.Key(sdl.SCANCODE_A, sdl.PRESSED)
	pads[0].Tilt(sdl.CONTROLLER_AXIS_LEFTX, 1)
	pads[1].Button(inputtest.ButtonA, 1)
	h.MoveMouse(30, 40)
	h.Poll()
	wanted := []game.Input{{Move: -450}, {Move: 1000}, {Fire: true}, {Pointing: true, X: 30000, Y: 40000}}
	for seat, want := range wanted {
		if got := h.Seat(seat).Tick(120, func(p physics.Vec) physics.Vec { return p }); got != want {
			t.Errorf("seat %d: got %+v, want %+v", seat, got, want)
		}
	}
	pads[1].Unplug()
	pads[0].Unplug()
}
