// Package input turns keys, the mouse, touches and game controllers into actions.
//
// Menus look at a frame's presses. A game takes one game.Input for each tick, and a press waits
// for that tick however short it was.
package input

import (
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/physics"
)

// Device is a kind of thing to play with.
type Device int

// The devices.
const (
	Keyboard Device = iota
	Mouse
	Touch
	Controller
)

// Window maps places in a window to the logical screen.
type Window interface {
	// Points returns the window's size in the mouse's units.
	Points() physics.Vec
	ToScreen(point physics.Vec) physics.Vec
}

// Frame is what happened since the last frame.
type Frame struct {
	pressed [actionCount]bool
	// PointerMoved and Clicked tell of the mouse or a finger. A tap is a click.
	PointerMoved, Clicked bool
	// FocusLost and FocusGained tell that the player left the window or came back.
	FocusLost, FocusGained bool
	// Unplugged tells that the controller in use is gone.
	Unplugged bool
	// Quit tells that the window was closed.
	Quit bool
}

// Pressed reports whether a key or button of the action went down in this frame.
func (f *Frame) Pressed(action Action) bool { return f.pressed[action] }

// Controls is the state of every device. The zero value is one on which nothing happens.
type Controls struct {
	Frame
	// Device is the one used last. It has the paddle.
	Device Device
	// Pointer is where the mouse or finger last was, on the logical screen.
	Pointer physics.Vec

	window    Window
	keys      [sdl.NUM_SCANCODES]bool
	mouseDown bool
	finger    finger
	pads      []pad
	steering  steering
}

// Open starts to listen for controllers. Without them the rest still works, so it cannot fail.
func Open(window Window) *Controls {
	// Left on, SDL would send each touch a second time as a mouse event.
	sdl.SetHint(sdl.HINT_TOUCH_MOUSE_EVENTS, "0")
	// Text input is on from the start, and would bring up input methods during play.
	sdl.StopTextInput()
	_ = sdl.InitSubSystem(sdl.INIT_GAMECONTROLLER)
	return &Controls{window: window}
}

// Close lets go of the controllers.
func (c *Controls) Close() {
	for _, p := range c.pads {
		p.controller.Close()
	}
	sdl.QuitSubSystem(sdl.INIT_GAMECONTROLLER)
}

// BeginFrame forgets the last frame's presses.
func (c *Controls) BeginFrame() { c.Frame = Frame{} }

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
		// A window that opens under a resting mouse gets a motion of no length.
		if e.XRel != 0 || e.YRel != 0 {
			c.point(Mouse, physics.V(float64(e.X), float64(e.Y)))
		}
	case *sdl.MouseButtonEvent:
		c.handleMouseButton(e)
	case *sdl.TouchFingerEvent:
		c.handleTouch(e)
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
		c.FocusLost, c.FocusGained = true, false
	case sdl.WINDOWEVENT_FOCUS_GAINED:
		c.FocusGained = true
	}
}

func (c *Controls) handleKey(e *sdl.KeyboardEvent) {
	key := e.Keysym.Scancode
	if e.Repeat != 0 || int(key) >= len(c.keys) {
		return
	}
	c.keys[key] = e.State == sdl.PRESSED
	for action, b := range bindings {
		if c.keys[key] && slices.Contains(b.keys, key) {
			c.press(Keyboard, Action(action))
		}
	}
}

func (c *Controls) handleMouseButton(e *sdl.MouseButtonEvent) {
	down := e.State == sdl.PRESSED
	switch {
	case e.Button == sdl.BUTTON_LEFT:
		if c.mouseDown = down; down {
			c.Pointer, c.Clicked = c.window.ToScreen(physics.V(float64(e.X), float64(e.Y))), true
			c.press(Mouse, Fire)
		}
	case e.Button == sdl.BUTTON_RIGHT && down:
		c.press(Mouse, Pause)
	}
}

func (c *Controls) point(device Device, point physics.Vec) {
	c.Device, c.Pointer, c.PointerMoved = device, c.window.ToScreen(point), true
	c.steering.pointing = true
}

func (c *Controls) press(device Device, action Action) {
	c.Device, c.pressed[action] = device, true
	c.steering.press(action)
}

// held reports whether a key or button of the action is down.
func (c *Controls) held(action Action) bool {
	b := &bindings[action]
	for i := range c.pads {
		if slices.ContainsFunc(b.buttons, func(button sdl.GameControllerButton) bool { return c.pads[i].buttons[button] }) {
			return true
		}
	}
	return slices.ContainsFunc(b.keys, func(key sdl.Scancode) bool { return c.keys[key] }) || action == Fire && c.mouseDown
}
