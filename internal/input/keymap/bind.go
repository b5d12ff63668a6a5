package keymap

import (
	"maps"
	"slices"
	"strings"
)

// Map has the names of each action's keys, or of its buttons. Keys go by their place on a US
// keyboard, so A and D are side by side in every layout. A Map is never changed in place, so copies of
// the settings can share one.
type Map map[Action][]string

// With returns a copy of the map in which an action has other names.
func (m Map) With(action Action, names []string) Map {
	changed := maps.Clone(m)
	changed[action] = names
	return changed
}

// SpareKeys and SpareButtons are the names that Table.Yield may hand out.
var (
	SpareKeys    = []string{"1", "2", "3", "4", "6", "7", "8", "9", "0", "F", "G", "H", "J", "K", "L"}
	SpareButtons = slices.Sorted(maps.Keys(ButtonLabels))
)

// Yield gives an action a spare name if the player has put the action's own name to another use.
func (t Table) Yield(m Map, action Action, spares []string) Map {
	if t.usable(m, action) {
		return m
	}
	for _, spare := range spares {
		changed := m.With(action, []string{spare})
		if t.usable(changed, action) {
			return changed
		}
	}
	return m.With(action, m[action][:1])
}

// Bind puts a name in one of an action's places. The losers are the actions that had to give the name up.
// A loser that would be left with nothing gets the name that was replaced. If there is no such name,
// ok is false and the map stays as it was.
func (t Table) Bind(m Map, action Action, place int, name string) (bound Map, losers Table, ok bool) {
	same := func(other string) bool { return strings.EqualFold(other, name) }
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

	bound = m.With(action, own)
	losers = t.rivals(m, action, name)
	for _, loser := range losers {
		left := slices.DeleteFunc(slices.Clone(m[loser.Action]), same)
		if len(left) == 0 {
			left = replaced
		}
		bound = bound.With(loser.Action, left)
	}
	for _, loser := range losers {
		if !t.usable(bound, loser.Action) {
			return m, losers, false
		}
	}
	return bound, losers, true
}

// rivals returns the other actions that have a name, and are listened to together with an action.
func (t Table) rivals(m Map, action Action, name string) (rivals Table) {
	scope := t[t.index(action)].Scope
	same := func(other string) bool { return strings.EqualFold(other, name) }
	for _, other := range t {
		if other.Action != action && other.Scope&scope != 0 && slices.ContainsFunc(m[other.Action], same) {
			rivals = append(rivals, other)
		}
	}
	return rivals
}

// usable reports whether an action has a name, and no rival for its first name.
func (t Table) usable(m Map, action Action) bool {
	return len(m[action]) > 0 && len(t.rivals(m, action, m[action][0])) == 0
}
