// Package keys declares the actions that only Invaders has.
package keys

import "breakout/internal/input/keymap"

// Coin inserts a coin. It works in the attract mode too, which is a menu.
const Coin keymap.Action = "coin"

// StartOne and StartTwo are the cabinet's start buttons, in the attract mode.
const (
	StartOne keymap.Action = "start-one"
	StartTwo keymap.Action = "start-two"
)

// Actions lists the actions for the settings.
var Actions = keymap.GameActions{Own: []keymap.Entry{
	{Action: Coin, Label: "Insert coin", Scope: keymap.Everywhere, Keys: []string{"C", "5"}, Buttons: []string{"y"}},
	{
		Action: StartOne, Label: "Start for one", Scope: keymap.InMenus,
		Keys: []string{"1"}, Buttons: []string{"leftshoulder"},
	},
	{
		Action: StartTwo, Label: "Start for two", Scope: keymap.InMenus,
		Keys: []string{"2"}, Buttons: []string{"rightshoulder"},
	},
}}
