package input_test

import (
	"math"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

func tick(h inputtest.Hands) game.Input {
	return h.Seat(0).Tick(120, func(p physics.Vec) physics.Vec { return p.Scale(0.5) })
}

func expect(t *testing.T, h inputtest.Hands, when string, want game.Input) {
	t.Helper()
	if got := tick(h); got != want {
		t.Errorf("%s: got %+v, want %+v", when, got, want)
	}
}

func TestPressShorterThanATickCountsOnce(t *testing.T) {
	h := inputtest.New(t)
	h.Type(sdl.SCANCODE_SPACE)
	h.Type(sdl.SCANCODE_A)
	h.BeginFrame(0)
	h.BeginFrame(0)
	expect(t, h, "two frames later", game.Input{Fire: true, Move: -450})
	expect(t, h, "the tick after", game.Input{})
	h.Click(0, 0)
	expect(t, h, "after a click", game.Input{Fire: true})
}

func TestHeldKeyReachesFullSpeedAndTheLatestWins(t *testing.T) {
	h := inputtest.New(t)
	h.Key(sdl.SCANCODE_RIGHT, 1)
	for range 13 {
		tick(h)
	}
	expect(t, h, "after a tenth of a second", game.Input{Move: game.One})
	h.Key(sdl.SCANCODE_LEFT, 1)
	expect(t, h, "with both held", game.Input{Move: -450})
}

func TestDeviceUsedLastHasThePaddle(t *testing.T) {
	h := inputtest.New(t)
	pointing := game.Input{Pointing: true, X: 100_000, Y: 50_000}
	h.MoveMouse(200, 100)
	expect(t, h, "after the mouse", pointing)
	h.Type(sdl.SCANCODE_D)
	expect(t, h, "after a key", game.Input{Move: 450})
	expect(t, h, "with the key let go", game.Input{})
	h.MoveMouse(200, 100)
	expect(t, h, "after the mouse again", pointing)
}

func TestClosingAMenuDoesNotFire(t *testing.T) {
	h := inputtest.New(t)
	h.Key(sdl.SCANCODE_SPACE, 1)
	h.DropPresses()
	expect(t, h, "with the key still down", game.Input{})
	h.Key(sdl.SCANCODE_SPACE, 0)
	h.Key(sdl.SCANCODE_SPACE, 1)
	expect(t, h, "after a new press", game.Input{Fire: true})
	expect(t, h, "while that is held", game.Input{Fire: true})
}

func TestDragMovesAndTapFires(t *testing.T) {
	h := inputtest.New(t)
	h.Tap(900, 300)
	expect(t, h, "after a tap", game.Input{Fire: true})
	h.Finger(sdl.FINGERDOWN, 1, 100, 360)
	h.Finger(sdl.FINGERMOTION, 1, 103, 360)
	expect(t, h, "after a tremble", game.Input{})
	h.Finger(sdl.FINGERMOTION, 1, 320, 360)
	dragging := game.Input{Pointing: true, X: 160_000, Y: 180_000}
	expect(t, h, "during a drag", dragging)
	h.Finger(sdl.FINGERDOWN, 2, 900, 300)
	h.Finger(sdl.FINGERUP, 2, 900, 300)
	expect(t, h, "with a second finger", game.Input{Pointing: true, X: 160_000, Y: 180_000, Fire: true})
	h.Finger(sdl.FINGERUP, 1, 320, 360)
	expect(t, h, "after the drag", dragging)
}

func TestControllerPlugsInSteersInProportionAndUnplugs(t *testing.T) {
	h := inputtest.New(t)
	for range 2 {
		h.MoveMouse(0, 0)
		pad := inputtest.Plug()
		h.Poll()
		for _, c := range []struct {
			tilt float64
			want game.Fixed
		}{{0.6, 500}, {0.15, 0}, {-1, -1000}} {
			pad.Tilt(sdl.CONTROLLER_AXIS_LEFTX, c.tilt)
			h.Poll()
			expect(t, h, "with the stick tilted", game.Input{Move: c.want})
		}
		pad.Button(sdl.CONTROLLER_BUTTON_A, 1)
		h.Poll()
		expect(t, h, "with A held", game.Input{Move: -1000, Fire: true})
		if !h.Pressed(keymap.Left) || !h.Pressed(keymap.Confirm) || h.Device != input.Controller {
			t.Errorf("a menu would see %+v", h.Frame)
		}
		h.BeginFrame(0)
		pad.Unplug()
		h.Poll()
		expect(t, h, "after unplugging", game.Input{})
		if !h.Unplugged {
			t.Error("the unplugging went unnoticed")
		}
	}
}

func TestRemappedKeysAndButtons(t *testing.T) {
	h, pad := inputtest.New(t), inputtest.Plug()
	defer pad.Unplug()
	keys, buttons := keymap.NewTable().Defaults()
	keys = keys.With(keymap.Fire, []string{"j"})
	buttons = buttons.With(keymap.Fire, []string{"LeftShoulder"})
	h.Bind(keys, buttons)
	h.Poll()
	h.Type(sdl.SCANCODE_SPACE)
	expect(t, h, "after the old key", game.Input{})
	h.Type(sdl.SCANCODE_J)
	expect(t, h, "after the new key", game.Input{Fire: true})
	pad.Button(sdl.CONTROLLER_BUTTON_LEFTSHOULDER, 1)
	h.Poll()
	expect(t, h, "with the new button", game.Input{Fire: true})
}

// sweep moves a cursor to the right in small steps, as a window would have it, and returns how far
// the pointer has gone.
func sweep(h inputtest.Hands, sensitivity float64, distance int) float64 {
	field := physics.Box{Min: physics.V(192, 24), Max: physics.V(1088, 696)}
	h.Confine(physics.Box{}, sensitivity)
	h.MoveMouse(288, 360)
	var cursor, lastPivot physics.Vec
	for range distance / 4 {
		reach, pivot := h.Confine(field, sensitivity)
		if pivot != lastPivot {
			cursor, lastPivot = pivot, pivot
		}
		cursor.X = min(cursor.X+4, reach.Max.X, 1279)
		h.MoveMouse(int32(cursor.X), int32(cursor.Y))
	}
	return h.Pointer.X - 288
}

func TestEverySensitivityIsAShareOfTheCursorsMotion(t *testing.T) {
	h := inputtest.New(t)
	for _, sensitivity := range []float64{0.25, 0.5, 0.75, 1, 1.5, 3} {
		if moved := sweep(h, sensitivity, 200); math.Abs(moved-200*sensitivity) > 3 {
			t.Errorf("at %v, a motion of 200 moves the pointer by %v", sensitivity, moved)
		}
		if moved := sweep(h, sensitivity, 4000); moved < 797 || moved > 800 {
			t.Errorf("at %v, the pointer goes %v of the 800 to the field's edge", sensitivity, moved)
		}
	}
}

func TestHeldDirectionRepeatsAfterADelay(t *testing.T) {
	h := inputtest.New(t)
	h.Key(sdl.SCANCODE_DOWN, 1)
	var at []int
	for frame := range 60 {
		h.BeginFrame(10 * time.Millisecond)
		if h.Pressed(keymap.Down) {
			at = append(at, frame)
		}
	}
	if len(at) != 3 || at[0] != 39 {
		t.Errorf("it repeated in the frames %v", at)
	}
}

func TestLettersAreNoActionsWhileTyping(t *testing.T) {
	h := inputtest.New(t)
	h.SetMode(input.Typing)
	for _, key := range []sdl.Scancode{sdl.SCANCODE_A, sdl.SCANCODE_SPACE, sdl.SCANCODE_BACKSPACE, sdl.SCANCODE_DOWN} {
		h.Type(key)
	}
	if h.Pressed(keymap.Left) || h.Pressed(keymap.Confirm) || h.Pressed(keymap.Rewind) || !h.Pressed(keymap.Down) ||
		len(h.Edits) != 1 {
		t.Errorf("got %+v", h.Frame)
	}
}

func TestArcadeStickWithNoMappingPlays(t *testing.T) {
	h := inputtest.New(t)
	stick := inputtest.PlugUnknown()
	h.Poll()
	stick.Tilt(0, -1)
	stick.Button(0, 1)
	h.Poll()
	expect(t, h, "with the stick left and the first button held", game.Input{Move: -1000, Fire: true})
	stick.Button(9, 1)
	h.Poll()
	if !h.Pressed(keymap.Pause) {
		t.Error("the last button does not pause")
	}
	stick.Unplug()
	h.Poll()
	expect(t, h, "after unplugging", game.Input{})
}

func TestLosingTheFocusLetsGoOfTheMouse(t *testing.T) {
	h := inputtest.New(t)
	h.HoldMouse(physics.V(10, 10))
	h.Focus(false)
	if _, down := h.Contact(); down || h.Held(keymap.Fire) {
		t.Error("the button is still down")
	}
}
