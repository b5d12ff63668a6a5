// Package perk describes the perks of an expedition. table.go has one entry for each, and stats.go the
// numbers that they set. The rules read those numbers, and never ask for a perk by name.
package perk

import (
	"fmt"

	"breakout/internal/lang"
)

// Kind is a perk's place in the table.
type Kind uint8

// Count is how many perks there are.
const Count = len(table)

// Entry is all that the game knows about a perk. Its icon is perks/NAME, and its sound perk-NAME.
type Entry struct {
	// Name is the perk's word in saves and in `drive`, and Title is what a player reads.
	Name  string
	Title lang.Message
	// Text says what it does, with a %d for its number.
	Text  lang.Counted
	Style Style
	// Rare perks are seldom offered, except after a boss or a hard road.
	Rare bool
	// Bet is set if the perk adds a way to lose the combo.
	Bet bool
	// Numbers has the perk's number at each of its levels, and Stat returns the stat that gets that number.
	Numbers []int
	Stat    func(*Stats) *Stat
	// Gives is what the perk brings into play, and Uses what it is better with. It is not offered until
	// a perk in hand gives what it Needs.
	Gives, Uses, Needs Things
	// Deed, if it is set, must be done in an earlier run before the perk is offered.
	Deed string
	// Since is the version of the rules that brought the perk. A replay of older rules is not dealt it.
	Since int
}

// Style is a family of perks.
type Style string

// The styles. Craft has the perks that suit any build.
const (
	Swarm    Style = "swarm"
	Piercing Style = "piercing"
	Blasts   Style = "blasts"
	Guns     Style = "guns"
	Greed    Style = "greed"
	Craft    Style = "craft"
)

// Builds are the styles that a run can be built on.
var Builds = []Style{Swarm, Piercing, Blasts, Guns, Greed}

// Things is a set of the things through which perks work together.
type Things uint8

// The things.
const (
	balls Things = 1 << iota
	pierces
	blasts
	shots
	coins
	combo
)

// Entry returns the perk's entry in the table.
func (k Kind) Entry() *Entry { return &table[k] }

// TopLevel returns how many times the perk can be taken.
func (k Kind) TopLevel() int { return len(table[k].Numbers) }

func (k Kind) String() string { return table[k].Name }

// All returns every perk.
func All() []Kind {
	all := make([]Kind, Count)
	for i := range all {
		all[i] = Kind(i)
	}
	return all
}

// Named returns the perk of a name, if there is one.
func Named(name string) (kind Kind, found bool) {
	for i := range table {
		if table[i].Name == name {
			return Kind(i), true
		}
	}
	return 0, false
}

// MarshalText stores a perk by its name.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads a perk's name.
func (k *Kind) UnmarshalText(text []byte) error {
	kind, found := Named(string(text))
	if !found {
		return fmt.Errorf("no perk is called %.24q", text)
	}
	*k = kind
	return nil
}
