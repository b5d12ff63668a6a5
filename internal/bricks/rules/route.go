package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/game"
)

// The route has Acts acts. Each has ActStops stops, of which the last is a boss.
const (
	Acts     = 3
	ActStops = 7
	Stops    = Acts * ActStops
)

// actWorlds has the worlds that each act can lie in.
var actWorlds = [Acts][]string{{"harbour", "jungle"}, {"foundry", "manor"}, {"orbit"}}

// Road is one way on from a fork.
type Road string

// The roads. A stop with no fork is reached by none of them.
const (
	// HardRoad leads to a harder level, which earns rare perks.
	HardRoad     Road = "hard-level"
	MiniGameRoad Road = "mini-game"
	// RestRoad gives a life, and no perk.
	RestRoad Road = "rest"
)

var roads = [...]Road{HardRoad, MiniGameRoad, RestRoad}

// Stop is one stop of the route. It follows from the seed alone.
type Stop struct {
	// Layout is its level. At a fork, that is the level of the hard road.
	Layout *level.Level
	// Roads are the two roads of a fork, and MiniGame is the one that such a road leads to.
	Roads    [2]Road
	MiniGame minigame.Kind
}

// IsFork reports whether a stop, counted from 1, has two roads to it.
func IsFork(stop int) bool { return stop%ActStops == 3 || stop%ActStops == 6 }

// IsBoss reports whether a stop ends an act.
func IsBoss(stop int) bool { return stop%ActStops == 0 }

// Act returns the act that the expedition is in, from 1.
func (g *Game) Act() int { return 1 + (g.Level-1)/ActStops }

// StopAt returns a stop of the route, counted from 1.
func (g *Game) StopAt(number int) *Stop { return &g.route[number-1] }

// plan lays a route out. A world's levels are in order from the easiest, and its last quarter are the hard ones.
func (c *LevelSet) plan(seed uint64) (route [Stops]Stop) {
	const plainStops, forks = 4, 2
	rand := game.Rand(seed ^ 0x726f757465)
	firstMiniGame := rand.Intn(minigame.Count)
	for act, worlds := range actWorlds {
		world := worlds[rand.Intn(len(worlds))]
		levels := c.levelsFor(world, false)
		firstHard := len(levels) * 3 / 4
		plain := sample(levels[:max(firstHard, 1)], plainStops, &rand)
		hard := sample(levels[firstHard:], forks, &rand)
		for number := act*ActStops + 1; number <= (act+1)*ActStops; number++ {
			stop := &route[number-1]
			var index int
			switch {
			case IsBoss(number):
				index = sample(c.levelsFor(world, true), 1, &rand)[0]
			case IsFork(number):
				index = hard[0]
				hard = hard[1:]
				first := rand.Intn(len(roads))
				stop.Roads = [2]Road{roads[first], roads[(first+1)%len(roads)]}
				// No mini-game comes up twice.
				stop.MiniGame = minigame.Kind(1 + (firstMiniGame+forks*act+len(hard))%minigame.Count)
			default:
				index = plain[0]
				plain = plain[1:]
			}
			stop.Layout = &c.Levels[index]
			if rand.Sign() < 0 {
				stop.Layout = new(stop.Layout.Mirrored())
			}
		}
	}
	return route
}

// levelsFor returns the indexes of a world's bosses, or of its other levels. A set that was not made for
// expeditions may have none, and then its other levels stand in.
func (c *LevelSet) levelsFor(world string, bosses bool) []int {
	var exact, sameKind, all []int
	for i, l := range c.Levels {
		all = append(all, i)
		if (l.Boss != "") != bosses {
			continue
		}
		sameKind = append(sameKind, i)
		if l.World == world {
			exact = append(exact, i)
		}
	}
	switch {
	case exact != nil:
		return exact
	case sameKind != nil:
		return sameKind
	}
	return all
}

// sample picks some of a list at random, and keeps their order. It repeats entries only if there are too few.
func sample(list []int, count int, rand *game.Rand) (picked []int) {
	for len(picked) < count {
		for i, entry := range list {
			if rand.Intn(len(list)-i) < count-len(picked) {
				picked = append(picked, entry)
			}
		}
	}
	return picked
}
