package store

import (
	"strings"

	"breakout/internal/game"
)

// upgrader is stored data that has changed its meaning between versions.
type upgrader interface{ upgradeFrom(version int) }

// upgradeFrom changes the keys of stars. Up to version 2 they held a level's English name, and the id
// of each of those levels is the slug of that name.
func (p *Progress) upgradeFrom(version int) {
	if version > 2 || p.Stars == nil {
		return
	}
	byID := map[string]int{}
	for key, stars := range p.Stars {
		gameName, levelName, _ := strings.Cut(key, "/")
		key = StarKey(gameName, game.Slug(levelName))
		byID[key] = max(byID[key], stars)
	}
	p.Stars = byID
}
