package perk

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Hand has the level at which each perk is held, by its kind. That is 0 for a perk that is not held.
type Hand [Count]int

// AddUp sets stats to what the perks in hand give.
func (h *Hand) AddUp(stats *Stats) {
	*stats = Stats{}
	for kind, level := range h {
		if level > 0 {
			entry := &table[kind]
			*entry.Stat(stats) = Stat{N: entry.Numbers[level-1], From: Kind(kind)}
		}
	}
}

// Held returns the perks in hand, in the order of the table.
func (h *Hand) Held() []Kind {
	return slices.DeleteFunc(All(), func(kind Kind) bool { return h[kind] == 0 })
}

// Levels returns how many levels of a style are held.
func (h *Hand) Levels(style Style) (sum int) {
	for kind, level := range h {
		if table[kind].Style == style {
			sum += level
		}
	}
	return sum
}

func (h *Hand) gives() (things Things) {
	for kind, level := range h {
		if level > 0 {
			things |= table[kind].Gives
		}
	}
	return things
}

// Partner returns the best held perk that works with another perk, if there is one.
func (h *Hand) Partner(other Kind) (partner Kind, found bool) {
	theirs := other.Entry()
	highest := 0
	for kind, level := range h {
		ours := &table[kind]
		shared := ours.Gives&(theirs.Uses|theirs.Needs) | theirs.Gives&(ours.Uses|ours.Needs)
		if shared != 0 && level > highest && Kind(kind) != other {
			partner = Kind(kind)
			highest = level
		}
	}
	return partner, highest > 0
}

// MarshalJSON stores the hand by the perks' names, so that the table is free to change its order.
func (h Hand) MarshalJSON() ([]byte, error) {
	levels := map[Kind]int{}
	for _, kind := range h.Held() {
		levels[kind] = h[kind]
	}
	return json.Marshal(levels)
}

// UnmarshalJSON reads what MarshalJSON writes.
func (h *Hand) UnmarshalJSON(data []byte) error {
	var levels map[Kind]int
	err := json.Unmarshal(data, &levels)
	if err != nil {
		return err
	}
	*h = Hand{}
	for kind, level := range levels {
		if level < 0 || level > kind.TopLevel() {
			return fmt.Errorf("%s has no level %d", kind, level)
		}
		h[kind] = level
	}
	return nil
}
