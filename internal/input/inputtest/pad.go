package inputtest

/*
#cgo !windows pkg-config: sdl2
#cgo windows LDFLAGS: -lSDL2
#ifdef _WIN32
#include <SDL2/SDL_joystick.h>
#else
#include <SDL_joystick.h>
#endif
*/
import "C"

import "github.com/veandco/go-sdl2/sdl"

// The buttons by name, for the tests of packages that may not import SDL.
const (
	ButtonA             = sdl.CONTROLLER_BUTTON_A
	ButtonLeftShoulder  = sdl.CONTROLLER_BUTTON_LEFTSHOULDER
	ButtonRightShoulder = sdl.CONTROLLER_BUTTON_RIGHTSHOULDER
	ButtonStart         = sdl.CONTROLLER_BUTTON_START
	ButtonLeft          = sdl.CONTROLLER_BUTTON_DPAD_LEFT
	ButtonRight         = sdl.CONTROLLER_BUTTON_DPAD_RIGHT
	ButtonUp            = sdl.CONTROLLER_BUTTON_DPAD_UP
	ButtonDown          = sdl.CONTROLLER_BUTTON_DPAD_DOWN
)

// Button is a button on a controller.
type Button = sdl.GameControllerButton

// Pad is a game controller that SDL takes for a real one.
type Pad struct {
	index    C.int
	joystick *C.SDL_Joystick
}

// Plug plugs a controller in.
func Plug() *Pad {
	index := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_GAMECONTROLLER, sdl.CONTROLLER_AXIS_MAX,
		sdl.CONTROLLER_BUTTON_MAX, 0)
	return &Pad{index, C.SDL_JoystickOpen(index)}
}

// PlugUnknown plugs in an arcade stick that SDL has no mapping for. Its buttons go by their numbers.
func PlugUnknown() *Pad {
	const axes, buttons, hats = 2, 10, 1
	index := C.SDL_JoystickAttachVirtual(C.SDL_JOYSTICK_TYPE_ARCADE_STICK, axes, buttons, hats)
	return &Pad{index, C.SDL_JoystickOpen(index)}
}

// Unplug pulls it out.
func (p *Pad) Unplug() {
	C.SDL_JoystickClose(p.joystick)
	C.SDL_JoystickDetachVirtual(p.index)
}

// Button presses a button, with a state of 1, or lets it go, with 0.
func (p *Pad) Button(button sdl.GameControllerButton, state uint8) {
	C.SDL_JoystickSetVirtualButton(p.joystick, C.int(button), C.Uint8(state))
}

// Tilt moves an axis to a value from -1 to 1.
func (p *Pad) Tilt(axis sdl.GameControllerAxis, value float64) {
	C.SDL_JoystickSetVirtualAxis(p.joystick, C.int(axis), C.Sint16(value*32767))
}
