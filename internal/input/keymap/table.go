package keymap

import "slices"

// Table lists every action of the program, in the order of the settings.
type Table []Entry

// NewTable puts the shared actions together with the ones that the games declare.
func NewTable(games ...GameActions) Table {
	var wide, narrow Table
	for i, game := range games {
		for _, entry := range game.Own {
			if entry.Scope != 0 {
				wide = append(wide, entry)
				continue
			}
			entry.Scope = scopeOfGame(i)
			narrow = append(narrow, entry)
		}
	}
	table := slices.Concat(basics, wide, narrow, sharedExtras)
	for i, game := range games {
		for _, action := range game.Shared {
			table[table.index(action)].Scope |= scopeOfGame(i)
		}
	}
	return table
}

func scopeOfGame(index int) Scope { return InMenus << (1 + index) }

func (t Table) index(action Action) int {
	return slices.IndexFunc(t, func(entry Entry) bool { return entry.Action == action })
}

// Basics returns the actions without which no game or menu can be worked.
func (t Table) Basics() Table { return t[:len(basics)] }

// Extras returns all the actions but the basic ones.
func (t Table) Extras() Table { return t[len(basics):] }

// Defaults returns the keys and the buttons that a new player has.
func (t Table) Defaults() (keys, buttons Map) {
	keys = Map{}
	buttons = Map{}
	for _, entry := range t {
		keys[entry.Action] = entry.Keys
		buttons[entry.Action] = entry.Buttons
	}
	return keys, buttons
}
