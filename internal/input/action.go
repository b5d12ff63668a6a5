package input

import "github.com/veandco/go-sdl2/sdl"

// Action is something that a player can ask for, whatever the device.
type Action int

// The actions.
const (
	Left Action = iota
	Right
	Up
	Down
	Fire
	Confirm
	Back
	Pause
	Fullscreen
	actionCount
)

// binding lists the keys and controller buttons of an action. Keys go by their place on the
// keyboard, so A and D are side by side in every layout.
type binding struct {
	keys    []sdl.Scancode
	buttons []sdl.GameControllerButton
}

type (
	keys    = []sdl.Scancode
	buttons = []sdl.GameControllerButton
)

var bindings = [actionCount]binding{
	Left:       {keys{sdl.SCANCODE_LEFT, sdl.SCANCODE_A}, buttons{sdl.CONTROLLER_BUTTON_DPAD_LEFT}},
	Right:      {keys{sdl.SCANCODE_RIGHT, sdl.SCANCODE_D}, buttons{sdl.CONTROLLER_BUTTON_DPAD_RIGHT}},
	Up:         {keys{sdl.SCANCODE_UP, sdl.SCANCODE_W}, buttons{sdl.CONTROLLER_BUTTON_DPAD_UP}},
	Down:       {keys{sdl.SCANCODE_DOWN, sdl.SCANCODE_S}, buttons{sdl.CONTROLLER_BUTTON_DPAD_DOWN}},
	Fire:       {keys{sdl.SCANCODE_SPACE}, buttons{sdl.CONTROLLER_BUTTON_A}},
	Confirm:    {keys{sdl.SCANCODE_RETURN, sdl.SCANCODE_KP_ENTER, sdl.SCANCODE_SPACE}, buttons{sdl.CONTROLLER_BUTTON_A}},
	Back:       {keys{sdl.SCANCODE_ESCAPE}, buttons{sdl.CONTROLLER_BUTTON_B}},
	Pause:      {keys{sdl.SCANCODE_ESCAPE, sdl.SCANCODE_P}, buttons{sdl.CONTROLLER_BUTTON_START}},
	Fullscreen: {keys{sdl.SCANCODE_F11}, nil},
}
