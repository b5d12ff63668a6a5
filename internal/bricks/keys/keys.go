// Package keys declares the actions that only Bricks has.
package keys

import "breakout/internal/input/keymap"

// The actions.
const (
	// Warp skips the level, while that is on offer.
	Warp keymap.Action = "warp"
	// Pull bends the ball towards the paddle, and Turbo hurries it.
	Pull  keymap.Action = "pull"
	Turbo keymap.Action = "turbo"
)

// Actions lists the actions for the settings.
var Actions = keymap.GameActions{Own: []keymap.Entry{
	{Action: Warp, Label: "Warp", Keys: []string{"W"}, Buttons: []string{"b"}},
	{Action: Pull, Label: "Pull the ball", Keys: []string{"Down", "S"}, Buttons: []string{"leftshoulder"}},
	{Action: Turbo, Label: "Turbo", Keys: []string{"Up", "Left Shift"}, Buttons: []string{"rightshoulder"}},
}}
