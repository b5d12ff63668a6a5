// Package keys declares the actions that only Invaders has.
package keys

import "breakout/internal/input/keymap"

// Coin inserts a coin. It works in the attract mode too, which is a menu.
const Coin keymap.Action = "coin"

// Actions lists the actions for the settings.
var Actions = keymap.GameActions{Own: []keymap.Entry{
	{Action: Coin, Label: "Insert coin", Scope: keymap.Everywhere, Keys: []string{"C", "5"}, Buttons: []string{"y"}},
}}
