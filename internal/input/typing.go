package input

import (
	"image"
	"runtime"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// EditKind is something that a keyboard does to a line of text.
type EditKind int

// The kinds of edit.
const (
	Insert EditKind = iota
	EraseBefore
	EraseAfter
	CaretLeft
	CaretRight
	CaretToStart
	CaretToEnd
)

// Edit is one change to a line of text, or to its caret.
type Edit struct {
	Kind EditKind
	// Text is what an Insert brings.
	Text string
}

var editKeys = map[sdl.Scancode]EditKind{
	sdl.SCANCODE_BACKSPACE: EraseBefore, sdl.SCANCODE_DELETE: EraseAfter,
	sdl.SCANCODE_LEFT: CaretLeft, sdl.SCANCODE_RIGHT: CaretRight,
	sdl.SCANCODE_HOME: CaretToStart, sdl.SCANCODE_END: CaretToEnd,
}

// typingKeys hold whatever the bindings are, since any other key may be a letter.
var typingKeys = map[sdl.Scancode]keymap.Action{
	sdl.SCANCODE_LEFT: keymap.Left, sdl.SCANCODE_RIGHT: keymap.Right,
	sdl.SCANCODE_UP: keymap.Up, sdl.SCANCODE_DOWN: keymap.Down,
	sdl.SCANCODE_RETURN: keymap.Confirm, sdl.SCANCODE_KP_ENTER: keymap.Confirm,
	sdl.SCANCODE_ESCAPE: keymap.Back,
}

// typing is what the controls remember while text is typed.
type typing struct {
	// afterShortcut is set from a shortcut until the next key event. X11 sends its letter as text too.
	afterShortcut bool
	// field is where the desktop has been told that the text is, in the window's points.
	field image.Rectangle
}

func (c *Controls) typeKey(key sdl.Keysym, repeated bool) {
	// While a word is being composed, Enter, Esc and the arrows belong to the input method.
	if c.Composing != "" {
		return
	}
	c.Device = Keyboard
	if hasModifier(key, shortcutModifiers) || pastes(key) {
		c.typeShortcut(key)
		return
	}
	kind, edits := editKeys[key.Scancode]
	if edits {
		c.Edits = append(c.Edits, Edit{Kind: kind})
	}
	action, acts := typingKeys[key.Scancode]
	if acts && !repeated {
		c.press(Keyboard, action)
	}
}

func (c *Controls) typeShortcut(key sdl.Keysym) {
	// AltGr, which Windows reports as Ctrl with Alt, and a Mac's Option make letters of their own.
	makesLetters := hasModifier(key, sdl.KMOD_RALT) ||
		hasModifier(key, sdl.KMOD_LALT) && (hasModifier(key, sdl.KMOD_CTRL) || runtime.GOOS == "darwin")
	c.typing.afterShortcut = !makesLetters
	if pastes(key) {
		// A clipboard that cannot be read gives no text.
		text, _ := sdl.GetClipboardText()
		c.Edits = append(c.Edits, Edit{Kind: Insert, Text: text})
	}
}

func pastes(key sdl.Keysym) bool {
	name := chord(key)
	return name == "Ctrl+V" || name == "Ctrl+Shift+V" || name == "Shift+Insert"
}

// typeText takes in finished text, from a key or from an input method.
func (c *Controls) typeText(text string) {
	c.Composing = ""
	if !c.typing.afterShortcut {
		c.Edits = append(c.Edits, Edit{Kind: Insert, Text: text})
	}
}

// TypeAt tells the desktop where text is being typed, so that an input method shows its choices there.
func (c *Controls) TypeAt(box physics.Box) {
	field := image.Rectangle{Min: c.window.ToPoints(box.Min), Max: c.window.ToPoints(box.Max)}
	if field == c.typing.field {
		return
	}
	c.typing.field = field
	sdl.SetTextInputRect(&sdl.Rect{
		X: int32(field.Min.X), Y: int32(field.Min.Y), W: int32(field.Dx()), H: int32(field.Dy()),
	})
}
