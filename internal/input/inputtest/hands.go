// Package inputtest gives tests a pair of hands: keys, a mouse, fingers and a virtual controller.
package inputtest

import (
	"image"
	"runtime"
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input"
	"breakout/internal/physics"
)

// Hands work a set of controls, in a make-believe window of the logical screen's size.
type Hands struct{ *input.Controls }

// Key is a key on the keyboard.
type Key = sdl.Scancode

// Keys by name, for the tests of packages that may not import SDL.
const (
	Enter     Key = sdl.SCANCODE_RETURN
	Escape    Key = sdl.SCANCODE_ESCAPE
	Space     Key = sdl.SCANCODE_SPACE
	Left      Key = sdl.SCANCODE_LEFT
	Up        Key = sdl.SCANCODE_UP
	R         Key = sdl.SCANCODE_R
	Right     Key = sdl.SCANCODE_RIGHT
	Down      Key = sdl.SCANCODE_DOWN
	C         Key = sdl.SCANCODE_C
	P         Key = sdl.SCANCODE_P
	Home      Key = sdl.SCANCODE_HOME
	End       Key = sdl.SCANCODE_END
	Delete    Key = sdl.SCANCODE_DELETE
	Backspace Key = sdl.SCANCODE_BACKSPACE
)

type window struct{}

func (window) Points() physics.Vec                    { return physics.V(1280, 720) }
func (window) ToScreen(point physics.Vec) physics.Vec { return point }

func (window) ToPoints(place physics.Vec) image.Point { return image.Pt(int(place.X), int(place.Y)) }

// New opens controls for the length of a test.
func New(t testing.TB) Hands {
	runtime.LockOSThread()
	sdl.SetHint(sdl.HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1")
	hands := Hands{input.Open(window{})}
	t.Cleanup(hands.Close)
	return hands
}

// Poll takes in what the controllers have done.
func (h Hands) Poll() {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		h.Handle(event)
	}
}

// Key presses a key, with a state of 1, or lets it go, with 0.
func (h Hands) Key(key sdl.Scancode, state uint8) {
	h.Handle(&sdl.KeyboardEvent{State: state, Keysym: sdl.Keysym{Scancode: key}})
}

// Type presses a key and lets it go at once.
func (h Hands) Type(key sdl.Scancode) {
	h.Key(key, 1)
	h.Key(key, 0)
}

// TypeWith types a key while some modifiers are held.
func (h Hands) TypeWith(modifiers sdl.Keymod, key sdl.Scancode) {
	symbol := sdl.GetKeyFromName(sdl.GetScancodeName(key))
	h.Handle(&sdl.KeyboardEvent{State: 1, Keysym: sdl.Keysym{Scancode: key, Sym: symbol, Mod: uint16(modifiers)}})
	h.Key(key, 0)
}

// Write sends finished text, of up to 31 bytes.
func (h Hands) Write(text string) {
	event := &sdl.TextInputEvent{}
	copy(event.Text[:], text)
	h.Handle(event)
}

// Compose sends the unfinished text of an input method.
func (h Hands) Compose(text string) {
	event := &sdl.TextEditingEvent{}
	copy(event.Text[:], text)
	h.Handle(event)
}

// MoveMouse moves the mouse.
func (h Hands) MoveMouse(x, y int32) { h.Handle(&sdl.MouseMotionEvent{X: x, Y: y, XRel: 1}) }

// Click presses the left button and lets it go.
func (h Hands) Click(x, y int32) {
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_LEFT, State: 1, X: x, Y: y})
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_LEFT, X: x, Y: y})
}

// Finger sends one of sdl.FINGERDOWN, FINGERMOTION and FINGERUP.
func (h Hands) Finger(kind uint32, finger sdl.FingerID, x, y float32) {
	h.Handle(&sdl.TouchFingerEvent{Type: kind, FingerID: finger, X: x / 1280, Y: y / 720})
}

// Tap touches the screen and lets go.
func (h Hands) Tap(x, y float32) {
	h.Finger(sdl.FINGERDOWN, 1, x, y)
	h.Finger(sdl.FINGERUP, 1, x, y)
}

// HoldMouse presses the left button, and keeps it down.
func (h Hands) HoldMouse(at physics.Vec) {
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_LEFT, State: 1, X: int32(at.X), Y: int32(at.Y)})
}

// ReleaseMouse lets the left button go.
func (h Hands) ReleaseMouse(at physics.Vec) {
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_LEFT, X: int32(at.X), Y: int32(at.Y)})
}

// DragMouse presses the left button in one place, and lets it go in another.
func (h Hands) DragMouse(from, to physics.Vec) {
	h.HoldMouse(from)
	h.MoveMouse(int32(to.X), int32(to.Y))
	h.ReleaseMouse(to)
}

// DragFinger does the same with a finger.
func (h Hands) DragFinger(from, to physics.Vec) {
	h.Finger(sdl.FINGERDOWN, 1, float32(from.X), float32(from.Y))
	h.Finger(sdl.FINGERMOTION, 1, float32(to.X), float32(to.Y))
	h.Finger(sdl.FINGERUP, 1, float32(to.X), float32(to.Y))
}

// Focus enters or leaves the window.
func (h Hands) Focus(gained bool) {
	event := sdl.WindowEvent{Event: sdl.WINDOWEVENT_FOCUS_LOST}
	if gained {
		event.Event = sdl.WINDOWEVENT_FOCUS_GAINED
	}
	h.Handle(&event)
}

// RightClick presses the right button and lets it go.
func (h Hands) RightClick() {
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_RIGHT, State: 1})
	h.Handle(&sdl.MouseButtonEvent{Button: sdl.BUTTON_RIGHT})
}

// RightButton presses the right mouse button, or lets it go.
func (h Hands) RightButton(down bool) {
	event := &sdl.MouseButtonEvent{Button: sdl.BUTTON_RIGHT, State: sdl.RELEASED}
	if down {
		event.State = sdl.PRESSED
	}
	h.Handle(event)
}

// PutFinger puts a finger down on a place of the logical screen.
func (h Hands) PutFinger(finger int, at physics.Vec) {
	h.Finger(sdl.FINGERDOWN, sdl.FingerID(finger), float32(at.X), float32(at.Y))
}
