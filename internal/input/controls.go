// Package input turns keys, the mouse, touches and game controllers into actions.
//
// Menus look at a frame's presses. A game takes one game.Input for each tick, and a press waits
// for that tick however short it was.
package input

import (
	"image"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// A held direction repeats after a delay.
const repeatDelay, repeatEvery = 400 * time.Millisecond, 90 * time.Millisecond

// Device is a kind of thing to play with.
type Device int

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Controller
)

// Window maps places in a window to the logical screen, and back.
type Window interface {
	// Points returns the window's size in the mouse's units.
	Points() physics.Vec
	ToScreen(point physics.Vec) physics.Vec
	ToPoints(place physics.Vec) image.Point
}

// Frame is what happened since the last frame.
type Frame struct {
	pressed []keymap.Action
	// PointerMoved and Clicked tell of the mouse or a finger. A tap is a click.
	PointerMoved, Clicked bool
	// Touched tells that the left button or a finger went down, and RightClicked the right one, at TouchedAt.
	Touched, RightClicked bool
	TouchedAt             physics.Vec
	// Wheel is how many notches the mouse's wheel has turned away from the player.
	Wheel float64
	// Dropped is the path of a file that was dropped on the window.
	Dropped string
	// FocusLost and FocusGained tell that the player left the window or came back.
	FocusLost, FocusGained bool
	// Unplugged tells that a controller in use is gone.
	Unplugged bool
	// Anything tells that some key, button or finger went down.
	Anything bool
	// Edits are what was done to a text, in order, while in Typing mode.
	Edits []Edit
	// Chords name the keys that went down or repeated, while in Editing mode.
	Chords []string
	// Key and Button name what went down, while in Capturing mode.
	Key, Button string
	// Quit tells that the window was closed.
	Quit bool
}

// Pressed reports whether a key or button of the action went down in this frame.
func (f *Frame) Pressed(action keymap.Action) bool { return slices.Contains(f.pressed, action) }

// Controls is the state of every device. The zero value is one on which nothing happens.
type Controls struct {
	Frame
	// Device is the one used last. It has the paddle.
	Device Device
	// Pointer is where the mouse or finger last was, on the logical screen.
	Pointer physics.Vec
	// Seating says whose each source is.
	Seating Seating
	// Composing is the unfinished text of an input method, such as those for Chinese and Japanese.
	Composing string

	window   Window
	mode     Mode
	bindings map[keymap.Action]binding
	// actions lists the actions that have a binding, in a fixed order.
	actions []keymap.Action
	gearing gearing
	// clock is the time since the start, and pressedAt when each action was last pressed.
	clock     time.Duration
	pressedAt map[keymap.Action]time.Duration
	// repeatIn is the time until a held direction counts as pressed again.
	repeatIn time.Duration
	// repeatsFrom is the time before which a press is too old to be repeated.
	repeatsFrom time.Duration
	keys        [sdl.NUM_SCANCODES]bool
	mouse       [sdl.BUTTON_RIGHT + 1]bool
	finger      finger
	pads        []pad
	// steering has an entry for each seat.
	steering [unseated + 1]steering
	// lastKey and lastPad are the key and the controller that were pressed last.
	lastKey sdl.Scancode
	lastPad Source
	typing  typing
	holds   holds
}

// Open starts to listen for controllers. Without them the rest still works, so it cannot fail.
func Open(window Window) *Controls {
	// Left on, SDL would send each touch a second time as a mouse event.
	sdl.SetHint(sdl.HINT_TOUCH_MOUSE_EVENTS, "0")
	// Text input is on from the start, and would bring up input methods during play.
	sdl.StopTextInput()
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
	c := &Controls{window: window, pressedAt: map[keymap.Action]time.Duration{}}
	c.Bind(keymap.NewTable().Defaults())
	return c
}

// Close lets go of the controllers.
func (c *Controls) Close() {
	for _, p := range c.pads {
		p.controller.Close()
	}
	sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
}

// BeginFrame forgets the last frame's presses. A direction that stays held is pressed again and
// again, to run through a menu.
func (c *Controls) BeginFrame(elapsed time.Duration) {
	c.Frame = Frame{pressed: c.pressed[:0]}
	for seat := range c.steering {
		c.steering[seat].pressed = c.steering[seat].pressed[:0]
	}
	c.holds.active = c.holds.wanted
	c.holds.wanted = false
	c.clock += elapsed
	c.repeatIn -= min(elapsed, repeatEvery)
	if c.repeatIn > 0 || c.mode == Capturing {
		return
	}
	c.repeatIn = repeatEvery
	for _, direction := range keymap.Directions {
		heldAnew := c.Held(direction) && c.pressedAt[direction] >= c.repeatsFrom
		if heldAnew || c.flicking(direction) {
			c.pressed = append(c.pressed, direction)
		}
	}
}

// StopRepeats keeps a direction that is held now from running through a menu that opens.
func (c *Controls) StopRepeats() { c.repeatsFrom = c.clock + 1 }

// Handle takes in one event from SDL.
func (c *Controls) Handle(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		c.Quit = true
	case *sdl.WindowEvent:
		c.handleFocus(e.Event)
	case *sdl.KeyboardEvent:
		c.handleKey(e)
	case *sdl.MouseMotionEvent:
		c.handleMotion(e)
	case *sdl.TextInputEvent:
		c.typeText(e.GetText())
	case *sdl.TextEditingEvent:
		c.Composing = e.GetText()
	case *sdl.MouseButtonEvent:
		c.handleMouseButton(e)
	case *sdl.MouseWheelEvent:
		c.Wheel += float64(e.Y)
	case *sdl.DropEvent:
		if e.Type == sdl.DROPFILE {
			c.Dropped = e.File
		}
	case *sdl.TouchFingerEvent:
		c.handleTouch(e)
	case *sdl.JoyDeviceAddedEvent:
		c.adoptJoystick(int(e.Which))
	case *sdl.ControllerDeviceEvent:
		c.handlePlug(e)
	case *sdl.ControllerButtonEvent:
		c.handlePadButton(e)
	case *sdl.ControllerAxisEvent:
		c.handleStick(e)
	}
}

func (c *Controls) handleFocus(event uint8) {
	switch event {
	case sdl.WINDOWEVENT_FOCUS_LOST:
		c.FocusLost = true
		c.FocusGained = false
		c.Composing = ""
		// A button that is let go over another window sends us nothing.
		clear(c.mouse[:])
		c.finger.down = false
		c.holds.fingers = c.holds.fingers[:0]
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		c.FocusGained = true
	}
}

func (c *Controls) point(device Device, place physics.Vec) {
	c.Device = device
	c.Pointer = place
	c.PointerMoved = true
	steering := c.steeringOf(sourceOfPointer(device))
	steering.pointing = true
	steering.pointer = place
}

func (c *Controls) press(device Device, action keymap.Action) {
	c.Device = device
	c.pressed = append(c.pressed, action)
	c.repeatIn = repeatDelay
	c.Anything = true
	c.pressedAt[action] = c.clock
	c.steeringOf(c.LastSource()).press(action)
}

// SincePress returns how long ago a key or button of the action last went down.
func (c *Controls) SincePress(action keymap.Action) time.Duration {
	return c.clock - c.pressedAt[action]
}

// Held reports whether a key or button of the action is down, in any seat.
func (c *Controls) Held(action keymap.Action) bool {
	for number := range c.steering {
		if c.Seat(number).Held(action) {
			return true
		}
	}
	return false
}

// Contact returns where the mouse or finger is, and whether it is down.
func (c *Controls) Contact() (place physics.Vec, down bool) {
	if c.Device == Touch {
		return c.finger.place, c.finger.down
	}
	return c.Pointer, c.mouse[sdl.BUTTON_LEFT]
}

// RightHeld reports whether the right mouse button is down.
func (c *Controls) RightHeld() bool { return c.mouse[sdl.BUTTON_RIGHT] }

// PointerDown reports whether a finger or the left mouse button is down.
func (c *Controls) PointerDown() bool { return c.finger.down || c.mouse[sdl.BUTTON_LEFT] }

// Touching reports whether a finger or the left mouse button is down in a box.
func (c *Controls) Touching(box physics.Box) bool {
	return c.finger.down && box.Contains(c.finger.place) || c.mouse[sdl.BUTTON_LEFT] && box.Contains(c.Pointer)
}
