package shelf

import (
	"cmp"
	"iter"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
)

// mostShuffled is how many levels a shuffle draws. A save holds them all, and no game comes near so many.
const mostShuffled = 500

// shuffle draws levels from some files, each as likely as any other, and returns them as one file.
func shuffle(files iter.Seq[game.File], seed uint64) []byte {
	rand := game.Rand(seed)
	var drawn []level.Level
	seen := 0
	for file := range files {
		// A file that cannot be read has no levels to add.
		set, _ := level.Read(file)
		for _, l := range set.Levels {
			// Some sets have empty levels as title pages, which mean nothing out of their order.
			if level.Count(l.Bricks).MustClear == 0 && l.Boss == "" {
				continue
			}
			l.Name = cmp.Or(l.Name, level.NameFromFile(file.Name))
			seen++
			place := rand.Intn(seen)
			if len(drawn) < mostShuffled {
				drawn = append(drawn, l)
				drawn[len(drawn)-1] = drawn[place]
			}
			if place < len(drawn) {
				drawn[place] = l
			}
		}
	}
	return level.Set{Levels: drawn}.EncodeNative()
}
