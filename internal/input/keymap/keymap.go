// Package keymap lists the actions and which keys and buttons belong to them, by name. It has no
// SDL in it, so that the settings can hold it.
package keymap

import (
	"maps"
	"slices"
	"strings"
)

// Action is something that a player can ask for, whatever the device.
type Action int

// The actions.
const (
	Left Action = iota
	Right
	Up
	Down
	Fire
	Pause
	Rewind
	Confirm
	Back
	Fullscreen
	Coin
	Warp
	Retry
	Zoom
	PanLeft
	PanRight
	Meter
	// Count is the number of actions.
	Count
)

// Where an action is listened to. Two actions may share a key if they are never listened to together.
const (
	inBricks = 1 << iota
	inInvaders
	inSling
	inMenus
	inGames    = inBricks | inInvaders | inSling
	everywhere = inGames | inMenus
)

var actions = [Count]struct {
	name, label   string
	where         int
	keys, buttons []string
}{
	Left:       {"left", "Left", everywhere, []string{"Left", "A"}, []string{"dpleft"}},
	Right:      {"right", "Right", everywhere, []string{"Right", "D"}, []string{"dpright"}},
	Up:         {"up", "Up", inMenus | inSling, []string{"Up", "W"}, []string{"dpup"}},
	Down:       {"down", "Down", inMenus | inSling, []string{"Down", "S"}, []string{"dpdown"}},
	Fire:       {"fire", "Fire, launch", inGames, []string{"Space"}, []string{"a"}},
	Pause:      {"pause", "Pause", inGames, []string{"Escape", "P"}, []string{"start"}},
	Rewind:     {"rewind", "Rewind", everywhere, []string{"R", "Backspace"}, []string{"x"}},
	Confirm:    {"confirm", "Confirm", inMenus, []string{"Return", "Space", "Keypad Enter"}, []string{"a"}},
	Back:       {"back", "Back", inMenus, []string{"Escape"}, []string{"b"}},
	Fullscreen: {"fullscreen", "Full screen", everywhere, []string{"F11"}, []string{"back"}},
	Coin:       {"coin", "Insert coin", everywhere, []string{"C", "5"}, []string{"y"}},
	Warp:       {"warp", "Warp", inBricks, []string{"W"}, []string{"b"}},
	Retry:      {"retry", "Try again", inSling, []string{"T"}, []string{"b"}},
	Zoom:       {"zoom", "Zoom", inSling, []string{"Z"}, []string{"rightstick"}},
	PanLeft:    {"pan_left", "Look left", inSling, []string{"Q"}, []string{"leftshoulder"}},
	PanRight:   {"pan_right", "Look right", inSling, []string{"E"}, []string{"rightshoulder"}},
	Meter:      {"meter", "Frame meter", everywhere, []string{"F3"}, []string{"leftstick"}},
}

// Name returns the action's word in the settings file.
func (a Action) Name() string { return actions[a].name }

// Label returns the action's name on the screen.
func (a Action) Label() string { return actions[a].label }

// ButtonLabels has a controller's buttons by SDL's names, with their names on the screen.
var ButtonLabels = map[string]string{
	"a": "A", "b": "B", "x": "X", "y": "Y", "back": "Select", "guide": "Guide", "start": "Start",
	"leftstick": "Left stick", "rightstick": "Right stick", "leftshoulder": "LB", "rightshoulder": "RB",
	"dpup": "D-pad up", "dpdown": "D-pad down", "dpleft": "D-pad left", "dpright": "D-pad right",
}

// Map has the names of each action's keys, or of its buttons. Keys go by their place on a US
// keyboard, so A and D are side by side in every layout. Change it only through Bind.
type Map [Count][]string

// Defaults returns the keys and the buttons that a new player has.
func Defaults() (keys, buttons Map) {
	for a, action := range actions {
		keys[a] = action.keys
		buttons[a] = action.buttons
	}
	return keys, buttons
}

// SpareKeys and SpareButtons are for Yield.
var (
	SpareKeys    = []string{"1", "2", "3", "4", "6", "7", "8", "9", "0", "F", "G", "H", "J", "K", "L"}
	SpareButtons = slices.Sorted(maps.Keys(ButtonLabels))
)

// Yield gives an action a spare name if its own is one that the player has put to another use.
func (m *Map) Yield(action Action, spares []string) {
	for _, spare := range slices.Concat(spares, m[action][:1]) {
		if m.unusable(action) {
			m[action] = []string{spare}
		}
	}
}

// Bind puts a name in one of an action's places, and returns the actions that had to give it up.
// One that would be left with nothing gets the name that was replaced. If there is none, nothing changes.
func (m *Map) Bind(action Action, place int, name string) (losers []Action, ok bool) {
	same := func(other string) bool { return strings.EqualFold(other, name) }
	next := *m
	own := slices.Clone(m[action])
	var replaced []string
	at := slices.IndexFunc(own, same)
	switch {
	case at >= 0:
		place = min(place, len(own)-1)
		own[at], own[place] = own[place], own[at]
	case place < len(own):
		replaced = []string{own[place]}
		own[place] = name
	default:
		own = append(own, name)
	}
	next[action] = own
	for other := range Count {
		if other == action || actions[other].where&actions[action].where == 0 || !slices.ContainsFunc(m[other], same) {
			continue
		}
		losers = append(losers, other)
		next[other] = slices.DeleteFunc(slices.Clone(m[other]), same)
		if len(next[other]) == 0 {
			next[other] = replaced
		}
	}
	if slices.ContainsFunc(losers, next.unusable) {
		return losers, false
	}
	*m = next
	return losers, true
}

// unusable reports whether an action has no name, or shares its first with one that it must not.
func (m *Map) unusable(action Action) bool {
	if len(m[action]) == 0 {
		return true
	}
	same := func(name string) bool { return strings.EqualFold(name, m[action][0]) }
	for other := range Count {
		if other != action && actions[other].where&actions[action].where != 0 && slices.ContainsFunc(m[other], same) {
			return true
		}
	}
	return false
}
