package input

import (
	"slices"

	"breakout/internal/input/keymap"

	"github.com/veandco/go-sdl2/sdl"
)

// shortcutModifiers make a key into a shortcut, which must not act as the bare key.
const shortcutModifiers = sdl.KMOD_ALT | sdl.KMOD_CTRL | sdl.KMOD_GUI

// modifierKeys has the key of each of those modifiers.
var modifierKeys = map[sdl.Keymod]sdl.Scancode{
	sdl.KMOD_LALT: sdl.SCANCODE_LALT, sdl.KMOD_RALT: sdl.SCANCODE_RALT,
	sdl.KMOD_LCTRL: sdl.SCANCODE_LCTRL, sdl.KMOD_RCTRL: sdl.SCANCODE_RCTRL,
	sdl.KMOD_LGUI: sdl.SCANCODE_LGUI, sdl.KMOD_RGUI: sdl.SCANCODE_RGUI,
}

// hasModifier reports whether any of some modifiers was down with a key.
func hasModifier(key sdl.Keysym, modifiers sdl.Keymod) bool {
	return sdl.Keymod(key.Mod)&modifiers != 0
}

// isShortcut reports whether a key went down with Alt, Ctrl or Cmd. A modifier that is bound to an
// action is a plain key, so that a player who fires with Ctrl can steer meanwhile.
func (c *Controls) isShortcut(key sdl.Keysym) bool {
	for modifier, modifierKey := range modifierKeys {
		if hasModifier(key, modifier) && !c.isBound(modifierKey) {
			return true
		}
	}
	return false
}

func (c *Controls) isBound(key sdl.Scancode) bool {
	hasKey := func(action keymap.Action) bool { return slices.Contains(c.bindings[action].keys, key) }
	return slices.ContainsFunc(c.actions, hasKey)
}

// togglesFullscreen reports whether a key is Alt+Enter or a Mac's Ctrl+Cmd+F. They work on every
// screen and with any bindings, since a Mac keeps F11 for itself.
func togglesFullscreen(key sdl.Keysym) bool {
	switch {
	case key.Scancode == sdl.SCANCODE_RETURN || key.Scancode == sdl.SCANCODE_KP_ENTER:
		return hasModifier(key, sdl.KMOD_ALT)
	case key.Sym == sdl.K_f || key.Scancode == sdl.SCANCODE_F:
		return hasModifier(key, sdl.KMOD_CTRL) && hasModifier(key, sdl.KMOD_GUI)
	}
	return false
}
