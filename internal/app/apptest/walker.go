// Package apptest walks through the menus as a player would, with one device alone.
package apptest

import (
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// Walker works an app with one device.
type Walker struct {
	T      *testing.T
	App    *app.App
	Device input.Device
	// Pad is needed if the device is a controller.
	Pad *inputtest.Pad
	// Frame lets one frame pass.
	Frame func()
	// Presses counts the keys, buttons, clicks and taps so far.
	Presses int
}

var (
	keys = map[keymap.Action]inputtest.Key{
		keymap.Left:    inputtest.Left,
		keymap.Right:   inputtest.Right,
		keymap.Up:      inputtest.Up,
		keymap.Down:    inputtest.Down,
		keymap.Confirm: inputtest.Enter, keymap.Fire: inputtest.Space, keymap.Pause: inputtest.P,
	}
	buttons = map[keymap.Action]inputtest.Button{
		keymap.Left:    inputtest.ButtonLeft,
		keymap.Right:   inputtest.ButtonRight,
		keymap.Up:      inputtest.ButtonUp,
		keymap.Down:    inputtest.ButtonDown,
		keymap.Confirm: inputtest.ButtonA, keymap.Fire: inputtest.ButtonA, keymap.Pause: inputtest.ButtonStart,
	}
)

func (w *Walker) hands() inputtest.Hands { return inputtest.Hands{Controls: w.App.Controls} }

func (w *Walker) pointing() bool { return w.Device == input.Mouse || w.Device == input.Touch }

// Press does an action in the device's own way. A pointer can only fire and pause.
func (w *Walker) Press(action keymap.Action) {
	switch {
	case w.Device == input.Keyboard:
		w.hands().Type(keys[action])
	case w.Device == input.Controller:
		w.Pad.Button(buttons[action], 1)
		w.Frame()
		w.Pad.Button(buttons[action], 0)
	case action == keymap.Pause && w.Device == input.Mouse:
		w.hands().RightClick()
	case action == keymap.Pause:
		w.hands().Tap(1192, 664)
	default:
		w.point(physics.V(640, 400))
		return
	}
	w.Presses++
	w.Frame()
}

func (w *Walker) point(at physics.Vec) {
	if w.Device == input.Mouse {
		w.hands().Click(int32(at.X), int32(at.Y))
	} else {
		w.hands().Tap(float32(at.X), float32(at.Y))
	}
	w.Presses++
	w.Frame()
}

// Until lets frames pass until something is so.
func (w *Walker) Until(what string, done func() bool) {
	w.T.Helper()
	for frames := 0; !done(); frames++ {
		w.Frame()
		if frames > 100_000 {
			w.T.Fatalf("never: %s", what)
		}
	}
}

// Has reports whether the menu that is showing has an item.
func (w *Walker) Has(label string) bool { return w.indexOf(label) >= 0 }

func (w *Walker) indexOf(label string) int {
	menu := w.App.Screens.Top().Choices()
	if menu != nil {
		return slices.IndexFunc(menu.Items, func(item ui.Item) bool { return item.ID() == label })
	}
	return -1
}

// reach brings the focus to an item, unless the device points.
func (w *Walker) reach(label string) ui.Item {
	w.T.Helper()
	if !w.Has(label) && w.Has("Show a keyboard") {
		w.Choose("Show a keyboard")
	}
	if !w.Has(label) {
		w.T.Fatalf("there is no %q on %+v", label, w.App.Screens.Top().Choices())
	}
	menu := w.App.Screens.Top().Choices()
	chance := rand.New(rand.NewPCG(1, 1))
	for tries := 0; !w.pointing() && menu.Focus != w.indexOf(label); tries++ {
		way := menu.Items[w.indexOf(label)].Box.Center().Sub(menu.Focused().Box.Center())
		if tries > 15 && tries%3 == 0 {
			way = physics.V(chance.NormFloat64(), chance.NormFloat64()).Scale(100)
		}
		if tries > 300 {
			w.T.Fatalf("%q cannot be reached", label)
		}
		w.Press(direction(way, menu.Focused().Adjust == nil))
	}
	return menu.Items[w.indexOf(label)]
}

func direction(way physics.Vec, sideways bool) keymap.Action {
	sideways = sideways && math.Abs(way.Y) < max(30, math.Abs(way.X)/3)
	switch {
	case sideways && way.X < 0:
		return keymap.Left
	case sideways:
		return keymap.Right
	case way.Y < 0:
		return keymap.Up
	}
	return keymap.Down
}

// Choose picks items one after another, given as "Extras > Top ten".
func (w *Walker) Choose(path string) {
	w.T.Helper()
	for label := range strings.SplitSeq(path, " > ") {
		item := w.reach(label)
		if w.pointing() {
			w.point(item.Box.Center())
		} else {
			w.Press(keymap.Confirm)
		}
	}
}

// lowerPlace returns where a pointer lowers an item's value: on its left arrow, or well down its slider.
func lowerPlace(item ui.Item) physics.Vec {
	x := item.Box.Max.X - min(0.5*item.Box.Size().X, 300)
	if item.Wide {
		x = item.Box.Min.X + 20
	}
	return physics.V(x, item.Box.Center().Y)
}

// UseEnglish keeps the language of whoever runs the tests out of them.
func UseEnglish() {
	_ = os.Unsetenv("LANGUAGE")
	_ = os.Setenv("LC_ALL", "en_US.UTF-8")
}

// Lower moves an item's value one step to the left.
func (w *Walker) Lower(label string) {
	w.T.Helper()
	item := w.reach(label)
	if w.pointing() {
		w.point(lowerPlace(item))
	} else {
		w.Press(keymap.Left)
	}
}
