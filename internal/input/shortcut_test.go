package input_test

import (
	"slices"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/inputtest"
	"breakout/internal/input/keymap"
)

var everyMode = []input.Mode{input.Playing, input.Typing, input.Capturing, input.Editing}

func pressedActions(h inputtest.Hands) (actions []keymap.Action) {
	for _, entry := range keymap.NewTable() {
		action := entry.Action
		if h.Pressed(action) {
			actions = append(actions, action)
		}
	}
	return actions
}

func TestFullscreenShortcutsDoNothingElseInAnyMode(t *testing.T) {
	h := inputtest.New(t)
	shortcuts := map[sdl.Scancode]sdl.Keymod{
		sdl.SCANCODE_RETURN:   sdl.KMOD_LALT,
		sdl.SCANCODE_KP_ENTER: sdl.KMOD_RALT,
		sdl.SCANCODE_F:        sdl.KMOD_LCTRL | sdl.KMOD_LGUI,
	}
	for _, mode := range everyMode {
		h.SetMode(mode)
		for key, modifiers := range shortcuts {
			h.BeginFrame(0)
			h.TypeWith(modifiers, key)
			if !slices.Equal(pressedActions(h), []keymap.Action{keymap.Fullscreen}) || h.Frame.Key != "" ||
				h.Chords != nil {
				t.Errorf("mode %d, key %d: got %+v", mode, key, h.Frame)
			}
		}
	}
}

func TestNoShortcutActsAsItsBareKey(t *testing.T) {
	h := inputtest.New(t)
	for _, mode := range everyMode {
		h.SetMode(mode)
		for _, modifier := range []sdl.Keymod{
			sdl.KMOD_LALT, sdl.KMOD_RALT, sdl.KMOD_LCTRL, sdl.KMOD_RCTRL, sdl.KMOD_LGUI,
		} {
			for key := sdl.Scancode(sdl.SCANCODE_A); key <= sdl.SCANCODE_UP; key++ {
				h.BeginFrame(0)
				h.TypeWith(modifier, key)
				actions := slices.DeleteFunc(pressedActions(h), func(a keymap.Action) bool {
					return a == keymap.Fullscreen
				})
				if len(actions) > 0 || slices.Contains(h.Chords, sdl.GetScancodeName(key)) {
					t.Errorf("mode %d, modifier %x: %s gives %+v", mode, modifier, sdl.GetScancodeName(key), h.Frame)
				}
			}
		}
	}
}

func TestPlayerWhoFiresWithCtrlCanSteerMeanwhile(t *testing.T) {
	h := inputtest.New(t)
	keys, buttons := keymap.NewTable().Defaults()
	keys = keys.With(keymap.Fire, []string{"Left Ctrl"})
	h.Bind(keys, buttons)
	h.TypeWith(sdl.KMOD_LCTRL, sdl.SCANCODE_LCTRL)
	h.TypeWith(sdl.KMOD_LCTRL, sdl.SCANCODE_A)
	expect(t, h, "with Ctrl and A", game.Input{Fire: true, Move: -450})
}

func TestLetterOfAShortcutIsNotTypedButAltGrsIs(t *testing.T) {
	h := inputtest.New(t)
	h.SetMode(input.Typing)
	for modifiers, want := range map[sdl.Keymod]int{
		sdl.KMOD_LCTRL:                 0,
		sdl.KMOD_LGUI:                  0,
		sdl.KMOD_RALT:                  1,
		sdl.KMOD_LCTRL | sdl.KMOD_RALT: 1,
	} {
		h.BeginFrame(0)
		h.Handle(&sdl.KeyboardEvent{State: 1, Keysym: sdl.Keysym{Scancode: sdl.SCANCODE_2, Mod: uint16(modifiers)}})
		h.Write("2")
		if len(h.Edits) != want {
			t.Errorf("with the modifiers %x, the edits are %v", modifiers, h.Edits)
		}
	}
}
