package level

import (
	"breakout/internal/bricks/powerup"
	"breakout/internal/game"
	"breakout/internal/lang"
)

// motif gives a cell, by its distance from the middle, the number of its band of colour, or -1 to
// leave it empty. So every level is the same on both sides.
type motif struct {
	name lang.Message
	band func(x, y int) int
}

func only(filled bool, band int) int {
	if filled {
		return band
	}
	return -1
}

var motifs = []motif{
	{"Diamond", func(x, y int) int { return only(x+y < 7, x+y) }},
	{"Frames", func(x, y int) int { return only(max(x-1, y)%2 == 0, max(x-1, y)/2) }},
	{"Chequers", func(x, y int) int { return only((x/2+y/2)%2 == 0, y/2+x/2) }},
	{"Hourglass", func(x, y int) int { return only(x <= y+1, y) }},
	{"Butterfly", func(x, y int) int { return only(y < x, x) }},
	{"Pillars", func(x, y int) int { return only(x%3 != 2, y) }},
	{"Saltire", func(x, y int) int { return only(x-y >= -1 && x-y <= 2, x-y+1) }},
	{"Shelves", func(x, y int) int { return only(y%2 == 0, y/2+x/4) }},
	{"Eye", func(x, y int) int { return only(x*x+2*y*y < 50 && (x*x+2*y*y > 12 || x+y < 2), (x*x+2*y*y)/12) }},
}

// Generate makes a level from a seed. The deeper it is, from 1 up, the harder its bricks are.
func Generate(seed uint64, depth int) Level {
	const middleRow, halfHeight = 6, 5
	rand := game.Rand(seed ^ uint64(depth)<<40)
	l := New()
	m := motifs[rand.Intn(len(motifs))]
	firstColor := rand.Intn(7)
	l.Name = string(m.name)
	l.World = Worlds[(rand.Intn(len(Worlds))+depth)%len(Worlds)]
	hard := []Brick{
		counted(Tough, 2),
		{Kind: Explosive}, counted(Tough, 3),
		{Kind: Growing}, counted(Healing, 1), counted(Hidden, 4),
	}
	var bands [16]Brick
	for i := range bands {
		bands[i] = Sorts[(firstColor+i)%7].Brick
		if rand.Intn(16) < min(depth+1, 8) {
			bands[i] = hard[rand.Intn(min(1+depth, len(hard)))]
		}
	}
	for row := middleRow - halfHeight; row <= middleRow+halfHeight; row++ {
		for x := range UsualColumns / 2 {
			band := m.band(x, max(row-middleRow, middleRow-row))
			if band >= 0 {
				for _, column := range [...]int{UsualColumns/2 + x, UsualColumns/2 - 1 - x} {
					l.Bricks[row*UsualColumns+column] = bands[band]
					l.Bricks[row*UsualColumns+column].Bonus = randomBonus(&rand)
				}
			}
		}
	}
	return l
}

// randomBonus gives one brick in five a bonus, and an extra ball more often than any other.
func randomBonus(rand *game.Rand) powerup.Kind {
	roll := rand.Intn(40)
	switch {
	case roll == 0:
		return powerup.ExtraBall
	case roll < 8:
		return powerup.Kind(1 + rand.Intn(int(powerup.Mystery)))
	}
	return powerup.None
}
