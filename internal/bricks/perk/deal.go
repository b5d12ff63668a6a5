package perk

import "breakout/internal/game"

// MostCards is the most perks that one choice offers.
const MostCards = 6

// How likely a perk is to be dealt, beside the others.
const commonWeight, rareWeight = 10, 3

// Deal says what one choice offers.
type Deal struct {
	Cards int
	// RareCards is how many of the cards are rare, as far as there are rare perks to offer.
	RareCards int
	// Locked reports whether a deed is still to be done.
	Locked func(deed string) bool
	// Version is that of the rules.
	Version int
}

// Cards is the perks that one choice offers.
type Cards struct {
	Kinds [MostCards]Kind `json:"kinds"`
	Count int             `json:"count"`
}

// All returns the perks from left to right.
func (c *Cards) All() []Kind { return c.Kinds[:c.Count] }

// Deal draws different perks that the hand can take. One of them is of a style that the hand has, so that
// a build can grow.
func (h *Hand) Deal(deal Deal, rand *game.Rand) (cards Cards) {
	var weights [Count]int
	given := h.gives()
	for kind, level := range h {
		entry := &table[kind]
		switch {
		case level == len(entry.Numbers), entry.Needs&^given != 0, level == 0 && deal.Locked(entry.Deed):
		case entry.Since > deal.Version:
		case entry.Rare:
			weights[kind] = rareWeight
		default:
			weights[kind] = commonWeight
		}
	}
	ownStyle := h.drawStyle(rand)
	for card := range min(deal.Cards, MostCards) {
		kind, drawn := draw(&weights, rand, func(entry *Entry) bool {
			return card < deal.RareCards && entry.Rare || card == deal.RareCards && entry.Style == ownStyle
		})
		if !drawn {
			kind, drawn = draw(&weights, rand, func(*Entry) bool { return true })
		}
		if !drawn {
			break
		}
		weights[kind] = 0
		// Each card goes in at a random place, so that its place says nothing of it.
		place := rand.Intn(card + 1)
		cards.Kinds[card] = cards.Kinds[place]
		cards.Kinds[place] = kind
		cards.Count++
	}
	return cards
}

// drawStyle picks one of the builds that the hand has begun, the likelier the more of it is held.
func (h *Hand) drawStyle(rand *game.Rand) (drawn Style) {
	total := 0
	for _, style := range Builds {
		levels := h.Levels(style)
		total += levels
		if levels > 0 && rand.Intn(total) < levels {
			drawn = style
		}
	}
	return drawn
}

// draw picks one of the wanted perks by weight, if there is any.
func draw(weights *[Count]int, rand *game.Rand, wanted func(*Entry) bool) (drawn Kind, ok bool) {
	total := 0
	for kind, weight := range weights {
		if weight == 0 || !wanted(&table[kind]) {
			continue
		}
		total += weight
		if rand.Intn(total) < weight {
			drawn = Kind(kind)
		}
	}
	return drawn, total > 0
}
