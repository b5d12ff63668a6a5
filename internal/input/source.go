package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
)

// Source is what one player holds: a controller, the mouse, the touch screen, or half of the keyboard.
// The zero value is none.
type Source struct {
	Kind SourceKind
	// pad and model tell one controller from another.
	pad   sdl.JoystickID
	model string
}

// SourceKind is a kind of source. Its value is also the name of its picture.
type SourceKind string

// The kinds of source.
const (
	LeftKeys    SourceKind = "keys-left"
	RightKeys   SourceKind = "keys-right"
	MouseSource SourceKind = "mouse"
	TouchSource SourceKind = "touch"
	PadSource   SourceKind = "controller"
)

// leftHalf has the keys that count as the left half of the keyboard.
var leftHalf = []sdl.Scancode{
	sdl.SCANCODE_GRAVE, sdl.SCANCODE_1, sdl.SCANCODE_2, sdl.SCANCODE_3, sdl.SCANCODE_4, sdl.SCANCODE_5,
	sdl.SCANCODE_TAB, sdl.SCANCODE_Q, sdl.SCANCODE_W, sdl.SCANCODE_E, sdl.SCANCODE_R, sdl.SCANCODE_T,
	sdl.SCANCODE_CAPSLOCK, sdl.SCANCODE_A, sdl.SCANCODE_S, sdl.SCANCODE_D, sdl.SCANCODE_F, sdl.SCANCODE_G,
	sdl.SCANCODE_LSHIFT, sdl.SCANCODE_Z, sdl.SCANCODE_X, sdl.SCANCODE_C, sdl.SCANCODE_V, sdl.SCANCODE_B,
	sdl.SCANCODE_LCTRL, sdl.SCANCODE_LALT, sdl.SCANCODE_SPACE,
}

// halfKeys work beside the player's own bindings while two share the keyboard, so that each half can play.
var halfKeys = map[keymap.Action][]sdl.Scancode{
	keymap.Left:  {sdl.SCANCODE_A, sdl.SCANCODE_LEFT},
	keymap.Right: {sdl.SCANCODE_D, sdl.SCANCODE_RIGHT},
	keymap.Fire:  {sdl.SCANCODE_SPACE, sdl.SCANCODE_RETURN, sdl.SCANCODE_RSHIFT, sdl.SCANCODE_KP_ENTER},
}

func sourceOfKey(key sdl.Scancode) Source {
	if slices.Contains(leftHalf, key) {
		return Source{Kind: LeftKeys}
	}
	return Source{Kind: RightKeys}
}

func sourceOfPointer(device Device) Source {
	if device == Touch {
		return Source{Kind: TouchSource}
	}
	return Source{Kind: MouseSource}
}

// LastSource returns the source that was pressed last.
func (c *Controls) LastSource() Source {
	switch c.Device {
	case Keyboard:
		return sourceOfKey(c.lastKey)
	case Controller:
		return c.lastPad
	}
	return sourceOfPointer(c.Device)
}

// IsPluggedIn reports whether a source is there. Only a controller can be missing.
func (c *Controls) IsPluggedIn(source Source) bool {
	return source.Kind != PadSource || c.padAt(source.pad) >= 0
}
