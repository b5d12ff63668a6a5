// Package keys declares the actions that only Bricks has.
package keys

import "breakout/internal/input/keymap"

// Warp skips the level, while that is on offer.
const Warp keymap.Action = "warp"

// Actions lists the actions for the settings.
var Actions = keymap.GameActions{Own: []keymap.Entry{
	{Action: Warp, Label: "Warp", Keys: []string{"W"}, Buttons: []string{"b"}},
}}
