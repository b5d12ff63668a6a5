package input

import (
	"encoding/hex"
	"slices"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// genericMapping is how most arcade sticks and plain pads number their parts, in SDL's notation.
// Start is the last of either eight or ten buttons.
const genericMapping = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,back:b8,start:b7,start:b9," +
	"dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,leftx:a0,lefty:a1,"

// restingOffCentre are the kinds of device whose pedals and levers would steer all the time.
var restingOffCentre = []sdl.JoystickType{sdl.JOYSTICK_TYPE_WHEEL, sdl.JOYSTICK_TYPE_THROTTLE}

// adoptJoystick makes a controller of a device that SDL has no mapping for, and so sends no
// controller events from.
func (c *Controls) adoptJoystick(index int) {
	if sdl.IsGameController(index) || slices.Contains(restingOffCentre, sdl.JoystickGetDeviceType(index)) {
		return
	}
	joystick := sdl.JoystickOpen(index)
	if joystick == nil {
		return
	}
	defer joystick.Close()
	if joystick.NumButtons() == 0 {
		// A set of pedals, or a laptop's tilt sensor.
		return
	}
	sdl.GameControllerAddMapping(guidText(joystick.GUID()) + ",Generic controller," + genericMapping)
	c.openPad(index)
}

// guidText spells a device's id as a mapping has it. The binding's own function cuts the text short.
func guidText(guid sdl.JoystickGUID) string {
	id := unsafe.Slice((*byte)(unsafe.Pointer(&guid)), unsafe.Sizeof(guid))
	// These two bytes are a checksum of the name. SDL 2.26 finds no mapping whose id has one.
	clear(id[2:4])
	return hex.EncodeToString(id)
}
