// Package keys declares the actions that only Sling has.
package keys

import "breakout/internal/input/keymap"

// Retry begins the stage again, and Zoom steps through the camera's distances.
const (
	Retry keymap.Action = "retry"
	Zoom  keymap.Action = "zoom"
)

// Actions lists the actions for the settings.
var Actions = keymap.GameActions{
	Own: []keymap.Entry{
		{Action: Retry, Label: "Try again", Keys: []string{"T"}, Buttons: []string{"b"}},
		{Action: Zoom, Label: "Zoom", Keys: []string{"Z"}, Buttons: []string{"rightstick"}},
	},
	Shared: []keymap.Action{keymap.Up, keymap.Down, keymap.PanLeft, keymap.PanRight},
}
