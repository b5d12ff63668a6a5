package main

import (
	"testing"

	"breakout/internal/app/apptest"
	"breakout/internal/app/play"
	"breakout/internal/bricks/rules"
	"breakout/internal/input/inputtest"
)

func TestTwoControllersPlayVersusInARealWindow(t *testing.T) {
	inRealWindow(t, func(w *apptest.Walker) {
		first, second := w.Pad, inputtest.Plug()
		w.Until("the main menu", func() bool { return w.Has("Play") })
		w.App.Profile.Choose("bricks", "versus")
		w.Choose("Play > Play as Guest > Bricks > New game > Seat 1")
		w.Pad = second
		w.Choose("Seat 2 > Start")
		g := w.App.Screens.Top().(*play.Play).Recorder.Game.(*rules.Game)
		first.Button(inputtest.ButtonLeft, 1)
		second.Button(inputtest.ButtonRight, 1)
		w.Until("the paddles are apart", func() bool { return g.Paddle.X < 200 && g.Pair.Paddle.X > 600 })
		first.Button(inputtest.ButtonLeft, 0)
		second.Unplug()
		w.Until("the pause", func() bool { return w.Has("Resume") })
		w.Pad = inputtest.Plug()
		w.Frame()
		w.Choose("Resume")
		w.Pad.Button(inputtest.ButtonLeft, 1)
		w.Until("the controller has its seat back", func() bool { return g.Pair.Paddle.X < 200 })
		w.Pad.Unplug()
		first.Unplug()
	})
}

func TestTwoHalvesOfTheKeyboardPlayTogether(t *testing.T) {
	d := newDesktop(t)
	d.start("play", "bricks", "--together", "--record", "pair.replay")
	d.press("the first seat in focus", seatInFocus(0), "key space")
	d.press("the second seat in focus", seatInFocus(1), "key Return")
	d.press("Start in focus", focusAt(970, 667), "key Return")
	d.press("the two paddles", pairShown, "keydown d keydown Left sleep 0.6 keyup d keyup Left")
	d.terminate()
	movedRight, movedLeft := [2]bool{}, [2]bool{}
	for inputs := range d.recording("pair.replay").Runs[0].Inputs.EachTick {
		for seat, in := range inputs {
			movedRight[seat] = movedRight[seat] || in.Move > 0
			movedLeft[seat] = movedLeft[seat] || in.Move < 0
		}
	}
	if movedRight != [2]bool{true, false} || movedLeft != [2]bool{false, true} {
		t.Errorf("the seats moved right %v and left %v", movedRight, movedLeft)
	}
}

// seatInFocus looks for the gold rim of the place where a player joins.
func seatInFocus(seat int) func(picture) bool {
	left := 160 + 496*seat
	return func(p picture) bool { return p.count(460, left, left+20, gold) > 0 }
}

// pairShown looks for the first seat's blue paddle, and the second seat's orange one.
func pairShown(p picture) bool {
	return p.count(645, 440, 540, icy) > 10 && p.count(645, 740, 840, orange) > 10
}
