package input

import (
	"slices"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
)

// Mode says what keys are for.
type Mode int

// The modes.
const (
	// Playing turns keys into actions.
	Playing Mode = iota
	// Typing turns them into edits of a text. Only the arrows, Enter and Esc are still actions.
	Typing
	// Capturing only reports which key or button went down, so that it can be bound.
	Capturing
	// Editing is Playing that also reports each key by its name.
	Editing
)

// SetMode changes what keys are for.
func (c *Controls) SetMode(mode Mode) {
	// Text input brings up input methods, which must stay out of play.
	if mode == Typing && c.mode != Typing {
		sdl.StartTextInput()
	} else if mode != Typing && c.mode == Typing {
		sdl.StopTextInput()
		c.Composing = ""
		c.typing = typing{}
	}
	c.mode = mode
}

// chord names a key as the player's layout has it, such as "Ctrl+Shift+S". A Mac's Command counts as Ctrl.
func chord(key sdl.Keysym) string {
	name := sdl.GetKeyName(key.Sym)
	if key.Sym > unicode.MaxASCII && key.Scancode <= sdl.SCANCODE_Z {
		// A layout without Latin letters has the shortcuts where a US keyboard has them.
		name = sdl.GetScancodeName(key.Scancode)
	}
	if hasModifier(key, sdl.KMOD_SHIFT) {
		name = "Shift+" + name
	}
	if hasModifier(key, sdl.KMOD_ALT) {
		name = "Alt+" + name
	}
	if hasModifier(key, sdl.KMOD_CTRL|sdl.KMOD_GUI) {
		name = "Ctrl+" + name
	}
	return name
}

func (c *Controls) handleKey(e *sdl.KeyboardEvent) {
	key := e.Keysym
	repeated := e.Repeat != 0
	c.typing.afterShortcut = false
	switch {
	case int(key.Scancode) >= len(c.keys):
	case e.State != sdl.PRESSED:
		c.keys[key.Scancode] = false
	case togglesFullscreen(key):
		if !repeated {
			c.press(Keyboard, keymap.Fullscreen)
		}
	case c.mode == Typing:
		c.typeKey(key, repeated)
	case c.mode == Capturing:
		if !repeated {
			c.captureKey(key.Scancode)
		}
	default:
		if c.mode == Editing {
			c.Device = Keyboard
			c.Chords = append(c.Chords, chord(key))
		}
		if !repeated && !c.isShortcut(key) {
			c.pressKey(key.Scancode)
		}
	}
}

func (c *Controls) captureKey(key sdl.Scancode) {
	name := sdl.GetScancodeName(key)
	// A few keys share a name with another, and could not be told from it in the settings.
	if name != "" && sdl.GetScancodeFromName(name) == key {
		c.Device = Keyboard
		c.Key = name
	}
}

func (c *Controls) pressKey(key sdl.Scancode) {
	c.keys[key] = true
	c.lastKey = key
	c.Anything = true
	for _, action := range c.actions {
		if slices.Contains(c.bindings[action].keys, key) || slices.Contains(c.extraKeys(action), key) {
			c.press(Keyboard, action)
		}
	}
}
