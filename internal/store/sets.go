package store

import "slices"

// This file has what a player has done with level sets.

// Favour adds the set at a path to the player's favourites, or takes it off them.
func (p *Profile) Favour(path string, liked bool) {
	p.editProgress(func(progress *Progress) {
		progress.Favourites = slices.DeleteFunc(progress.Favourites, func(other string) bool { return other == path })
		if liked {
			progress.Favourites = append(progress.Favourites, path)
		}
	})
}

// Reach remembers that the player has come to a level of a set. One past the last means that it is won.
func (p *Profile) Reach(set string, level int) {
	if level > p.Progress.Reached[set] {
		p.editProgress(func(progress *Progress) { keepMost(&progress.Reached, set, level) })
	}
}

// ReachedIn returns the furthest level that the player has come to in a set, or 0. Their scores count too.
func (p *Progress) ReachedIn(set string) int {
	reached := p.Reached[set]
	for _, table := range p.Tables {
		for _, score := range table.Scores {
			if table.Set == set {
				reached = max(reached, score.Level)
			}
		}
	}
	return reached
}
