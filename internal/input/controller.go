package input

import (
	"math"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/game"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
)

// Shares of a stick's full tilt.
const (
	// deadZone is ignored, since a stick at rest is never quite in the middle.
	deadZone = 0.2
	// A stick steps through a menu when it passes flickTilt, and again only after it was back under restTilt.
	flickTilt, restTilt = 0.6, 0.35
)

// pad is a game controller that is plugged in.
type pad struct {
	source     Source
	controller *sdl.GameController
	buttons    [sdl.CONTROLLER_BUTTON_MAX]bool
	// These are for the left stick's two axes.
	tilt    [2]float64
	flicked [2]bool
}

func (c *Controls) padAt(id sdl.JoystickID) int {
	return slices.IndexFunc(c.pads, func(p pad) bool { return p.source.pad == id })
}

// openPad starts to listen to a controller, unless it is known already.
func (c *Controls) openPad(index int) {
	controller := sdl.GameControllerOpen(index)
	if controller == nil {
		return
	}
	id := controller.Joystick().InstanceID()
	if c.padAt(id) >= 0 {
		controller.Close()
		return
	}
	source := Source{Kind: PadSource, pad: id, model: controller.Name()}
	c.pads = append(c.pads, pad{source: source, controller: controller})
	c.reseat(source)
}

func (c *Controls) handlePlug(e *sdl.ControllerDeviceEvent) {
	switch e.Type {
	case sdl.CONTROLLERDEVICEADDED:
		// Only in this event is Which an index. In the others it is the id.
		c.openPad(int(e.Which))
	case sdl.CONTROLLERDEVICEREMOVED:
		i := c.padAt(e.Which)
		if i >= 0 {
			alone := c.Seating.Sources == [game.MostSeats]Source{}
			c.Unplugged = c.Unplugged || alone && c.Device == Controller || c.Seating.SeatOf(c.pads[i].source) >= 0
			c.pads[i].controller.Close()
			c.pads = slices.Delete(c.pads, i, i+1)
		}
	}
}

func (c *Controls) handlePadButton(e *sdl.ControllerButtonEvent) {
	i := c.padAt(e.Which)
	if i < 0 || e.Button >= sdl.CONTROLLER_BUTTON_MAX {
		return
	}
	down := e.State == sdl.PRESSED
	if down && c.mode == Capturing {
		c.Device = Controller
		c.Button = sdl.GameControllerGetStringForButton(sdl.GameControllerButton(e.Button))
		return
	}
	c.pads[i].buttons[e.Button] = down
	if down {
		c.Anything = true
		c.lastPad = c.pads[i].source
	}
	for _, action := range c.actions {
		if down && slices.Contains(c.bindings[action].buttons, sdl.GameControllerButton(e.Button)) {
			c.press(Controller, action)
		}
	}
}

func (c *Controls) handleStick(e *sdl.ControllerAxisEvent) {
	i := c.padAt(e.Which)
	if i < 0 || e.Axis > sdl.CONTROLLER_AXIS_LEFTY {
		return
	}
	p := &c.pads[i]
	tilt := physics.Clamp(float64(e.Value)/math.MaxInt16, -1, 1)
	amount := math.Abs(tilt)
	p.tilt[e.Axis] = math.Copysign(max(amount-deadZone, 0)/(1-deadZone), tilt)
	if amount > deadZone {
		c.Device = Controller
		c.steeringOf(p.source).pointing = false
	}
	if amount > flickTilt && !p.flicked[e.Axis] {
		c.pressed = append(c.pressed, p.direction(int(e.Axis)))
		steering := c.steeringOf(p.source)
		steering.pressed = append(steering.pressed, p.direction(int(e.Axis)))
		c.repeatIn = repeatDelay
	}
	p.flicked[e.Axis] = amount > flickTilt || p.flicked[e.Axis] && amount > restTilt
}

// direction returns the way that the stick leans on an axis.
func (p *pad) direction(axis int) keymap.Action {
	if p.tilt[axis] < 0 {
		return [...]keymap.Action{keymap.Left, keymap.Up}[axis]
	}
	return [...]keymap.Action{keymap.Right, keymap.Down}[axis]
}

// flicking reports whether a stick is held well over in a direction.
func (c *Controls) flicking(direction keymap.Action) bool {
	return slices.ContainsFunc(c.pads, func(p pad) bool {
		return p.flicked[0] && p.direction(0) == direction || p.flicked[1] && p.direction(1) == direction
	})
}
