// Package keymap lists the actions and which keys and buttons belong to them, by name. It has no
// SDL in it, so that the settings can hold it.
package keymap

import "breakout/internal/lang"

// Action is something that a player can ask for, whatever the device. Its value is its word in the
// settings file. Each game may declare more.
type Action string

// The actions that belong to no one game.
const (
	Left       Action = "left"
	Right      Action = "right"
	Up         Action = "up"
	Down       Action = "down"
	Fire       Action = "fire"
	Pause      Action = "pause"
	Rewind     Action = "rewind"
	Confirm    Action = "confirm"
	Back       Action = "back"
	Fullscreen Action = "fullscreen"
	PanLeft    Action = "pan_left"
	PanRight   Action = "pan_right"
	Meter      Action = "meter"
)

// Directions are the four actions that steer.
var Directions = [...]Action{Left, Right, Up, Down}

// Scope says where an action is listened to. Two actions may share a key if they are never listened
// to together.
type Scope uint64

// The scopes. The bits of InGames stand for one game each.
const (
	InMenus    Scope = 1
	InGames          = ^InMenus
	Everywhere       = InMenus | InGames
)

// Entry describes an action.
type Entry struct {
	Action Action
	// Label is the action's name on the screen.
	Label lang.Message
	// Scope may be left out of a game's own action, which is then listened to in that game alone.
	Scope Scope
	// Keys and Buttons are the ones that a new player has.
	Keys, Buttons []string
}

// GameActions are the actions that a game declares.
type GameActions struct {
	Own []Entry
	// Shared are actions of this package that the game listens to, though not every game does.
	Shared []Action
}

// basics are the actions without which no game or menu can be worked.
var basics = Table{
	{Left, "Left", Everywhere, []string{"Left", "A"}, []string{"dpleft"}},
	{Right, "Right", Everywhere, []string{"Right", "D"}, []string{"dpright"}},
	{Up, "Up", InMenus, []string{"Up", "W"}, []string{"dpup"}},
	{Down, "Down", InMenus, []string{"Down", "S"}, []string{"dpdown"}},
	{Fire, "Fire, launch", InGames, []string{"Space"}, []string{"a"}},
	{Pause, "Pause", InGames, []string{"Escape", "P"}, []string{"start"}},
	{Rewind, "Rewind", Everywhere, []string{"R", "Backspace"}, []string{"x"}},
	{Confirm, "Confirm", InMenus, []string{"Return", "Space", "Keypad Enter"}, []string{"a"}},
	{Back, "Back", InMenus, []string{"Escape"}, []string{"b"}},
	{Fullscreen, "Full screen", Everywhere, []string{"F11"}, []string{"back"}},
}

var sharedExtras = Table{
	{PanLeft, "Look left", 0, []string{"Q"}, []string{"leftshoulder"}},
	{PanRight, "Look right", 0, []string{"E"}, []string{"rightshoulder"}},
	{Meter, "Frame meter", Everywhere, []string{"F3"}, []string{"leftstick"}},
}

// ButtonLabels has a controller's buttons by SDL's names, with their names on the screen.
var ButtonLabels = map[string]lang.Message{
	"a": "A##button", "b": "B##button", "x": "X##button", "y": "Y##button",
	"back": "Select##button", "guide": "Guide##button", "start": "Start##button",
	"leftstick": "Left stick", "rightstick": "Right stick",
	"leftshoulder": "LB##button", "rightshoulder": "RB##button",
	"dpup": "D-pad up", "dpdown": "D-pad down", "dpleft": "D-pad left", "dpright": "D-pad right",
}
