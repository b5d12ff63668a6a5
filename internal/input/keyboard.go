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
	// Typing turns them into text. Only the arrows, Enter and Esc are still actions.
	Typing
	// Capturing only reports which key or button went down, so that it can be bound.
	Capturing
	// Editing is Playing that also reports each key by its name.
	Editing
)

// typingKeys hold whatever the bindings are, since any other key may be a letter.
var typingKeys = map[sdl.Scancode]keymap.Action{
	sdl.SCANCODE_LEFT: keymap.Left, sdl.SCANCODE_RIGHT: keymap.Right, sdl.SCANCODE_UP: keymap.Up, sdl.SCANCODE_DOWN: keymap.Down,
	sdl.SCANCODE_RETURN: keymap.Confirm, sdl.SCANCODE_KP_ENTER: keymap.Confirm, sdl.SCANCODE_ESCAPE: keymap.Back,
}

// SetMode changes what keys are for.
func (c *Controls) SetMode(mode Mode) {
	// Text input brings up input methods, which must stay out of play.
	if mode == Typing && c.mode != Typing {
		sdl.StartTextInput()
	} else if mode != Typing && c.mode == Typing {
		sdl.StopTextInput()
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
	if key.Mod&uint16(sdl.KMOD_SHIFT) != 0 {
		name = "Shift+" + name
	}
	if key.Mod&uint16(sdl.KMOD_CTRL|sdl.KMOD_GUI) != 0 {
		name = "Ctrl+" + name
	}
	return name
}

func (c *Controls) handleKey(e *sdl.KeyboardEvent) {
	key := e.Keysym.Scancode
	if c.mode == Editing && e.State == sdl.PRESSED {
		c.Device, c.Chords = Keyboard, append(c.Chords, chord(e.Keysym))
	}
	switch {
	case int(key) >= len(c.keys):
	case e.State != sdl.PRESSED:
		c.keys[key] = false
	case c.mode == Typing && key == sdl.SCANCODE_BACKSPACE:
		c.Erased++
	case e.Repeat != 0:
	case c.mode == Typing:
		if action, ok := typingKeys[key]; ok {
			c.press(Keyboard, action)
		}
	case c.mode == Capturing:
		// A few keys share a name with another, and could not be told from it in the settings.
		if name := sdl.GetScancodeName(key); name != "" && sdl.GetScancodeFromName(name) == key {
			c.Device, c.Key = Keyboard, name
		}
	default:
		c.keys[key], c.Anything = true, true
		for action, b := range c.bindings {
			if slices.Contains(b.keys, key) {
				c.press(Keyboard, keymap.Action(action))
			}
		}
	}
}
