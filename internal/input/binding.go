package input

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/lang"
)

// binding lists the keys and controller buttons of an action.
type binding struct {
	keys    []sdl.Scancode
	buttons []sdl.GameControllerButton
	// keyLabel and buttonLabel name the first of each for the player.
	keyLabel, buttonLabel string
}

// IsKey reports whether a name is the name of a key.
func IsKey(name string) bool {
	return !strings.ContainsRune(name, 0) && sdl.GetScancodeFromName(name) != sdl.SCANCODE_UNKNOWN
}

// keyNames are what a player calls the keys that have a word on them, by SDL's names.
var keyNames = map[string]lang.Message{
	"Return": "Enter##key", "Escape": "Esc##key", "Space": "Space##key", "Backspace": "Backspace##key",
	"Left": "Left##arrow key", "Right": "Right##arrow key", "Up": "Up##arrow key", "Down": "Down##arrow key",
	"Left Shift": "Left Shift##key", "Right Shift": "Right Shift##key", "Left Ctrl": "Left Ctrl##key",
	"Right Ctrl": "Right Ctrl##key", "Tab": "Tab##key", "Delete": "Del##key", "Home": "Home##key",
	"Ctrl": "Ctrl##key", "Shift": "Shift##key",
}

// ChordLabel returns what a player calls a key with its modifiers, such as "Ctrl+Z".
func ChordLabel(chord string) string {
	keys := strings.Split(chord, "+")
	for i, key := range keys {
		keys[i] = cmp.Or(lang.Text(keyNames[key]), key)
	}
	return strings.Join(keys, "+")
}

// KeyLabel returns what is written on a key in the player's own layout.
func KeyLabel(name string) string {
	return labelIn(sdl.GetKeyFromScancode, sdl.GetScancodeFromName(name))
}

// labelIn names a key by a layout. Keyboards for other scripts also carry a US keyboard's letters,
// and those are the only ones that sdl2-compat tells, so they are used with every SDL.
func labelIn(layout func(sdl.Scancode) sdl.Keycode, key sdl.Scancode) string {
	label := sdl.GetScancodeName(key)
	if layout(sdl.SCANCODE_A) <= unicode.MaxLatin1 {
		label = cmp.Or(sdl.GetKeyName(layout(key)), label)
	}
	return cmp.Or(lang.Text(keyNames[label]), label)
}

// ButtonLabel returns the player's name for a controller's button.
func ButtonLabel(name string) string { return lang.Text(keymap.ButtonLabels[strings.ToLower(name)]) }

// Bind says which keys and buttons belong to each action.
func (c *Controls) Bind(keys, buttons keymap.Map) {
	c.actions = slices.Sorted(maps.Keys(keys))
	c.bindings = map[keymap.Action]binding{}
	for _, action := range c.actions {
		b := binding{keyLabel: KeyLabel(keys[action][0]), buttonLabel: ButtonLabel(buttons[action][0])}
		for _, name := range keys[action] {
			b.keys = append(b.keys, sdl.GetScancodeFromName(name))
		}
		for _, name := range buttons[action] {
			b.buttons = append(b.buttons, sdl.GameControllerGetButtonFromString(name))
		}
		c.bindings[action] = b
	}
}

// DeviceInUse returns the kind of device that was used last.
func (c *Controls) DeviceInUse() Device { return c.Device }

// Label names the button of an action if a controller is in use, and otherwise its key.
func (c *Controls) Label(action keymap.Action) string {
	if c.Device == Controller {
		return c.bindings[action].buttonLabel
	}
	return c.bindings[action].keyLabel
}
