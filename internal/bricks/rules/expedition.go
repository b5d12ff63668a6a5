package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/perk"
)

// An expedition is one run along a route of short levels, with a perk to pick after each. The rules count
// the route's stops as levels. route.go lays them out, and choice.go has what lies between two of them.

// Run is the state of an expedition.
type Run struct {
	Hand perk.Hand `json:"hand"`
	// Road is the road that was taken to this stop, if there was a fork.
	Road   Road   `json:"road,omitzero"`
	Choice Choice `json:"choice,omitzero"`
	// Purse has the coins that are saved towards the next life.
	Purse       int `json:"purse"`
	LivesBought int `json:"lives_bought"`
	// Deeds has a bit for each of Deeds that this run has done.
	Deeds uint32 `json:"deeds,omitzero"`
	Stop  Counts `json:"stop"`
}

// Counts are what the perks, the medals and the deeds go by. They begin again at each stop.
type Counts struct {
	// Spilled and Caught count coins by their worth.
	Spilled int `json:"spilled"`
	Caught  int `json:"caught"`
	// Missed counts the coins that have fallen past since one was caught.
	Missed int `json:"missed"`

	Returns   int `json:"returns"`
	Broken    int `json:"broken"`
	Pierced   int `json:"pierced"`
	Blasts    int `json:"blasts"`
	Shots     int `json:"shots"`
	MostBalls int `json:"most_balls"`

	// Quiet counts the ticks of flight since anything was hit.
	Quiet int `json:"quiet"`
	// GunCharge rises in each tick, and the paddle's gun fires one of its Volleys when it is full.
	GunCharge int `json:"gun_charge"`
	Volleys   int `json:"volleys"`
	// Crowded is set while three balls or more are in play.
	Crowded bool `json:"crowded,omitzero"`
}

// beginExpedition lays the route out, and hands the player the perks of their paddle.
func (g *Game) beginExpedition() {
	g.outfit()
	g.route = g.LevelSet.plan(g.Start.Seed)
	for _, name := range g.Kit().Perks {
		kind, _ := perk.Named(name)
		g.Run.Hand[kind]++
	}
}

// beginStop sets up a stop of the route, which the player has come to by a road.
func (g *Game) beginStop(number int, road Road) {
	g.Run.Road = road
	g.Run.Choice = Choice{}
	g.Run.Stop = Counts{}
	if road == MiniGameRoad {
		g.Level = number
		g.beginMiniGame(g.route[number-1].MiniGame)
	} else {
		g.beginLevel(number)
	}
}

// addUpPerks brings the perks' stats up to date. A mini-game is played without them.
func (g *Game) addUpPerks() {
	g.Perks = perk.Stats{}
	if g.perksAct() {
		g.Run.Hand.AddUp(&g.Perks)
	}
}

func (g *Game) perksAct() bool { return g.Mode.HasPerks && !g.MiniGame.On() }

// varyBricks changes some of a level's plain bricks, by the seed, the rank and the perks.
func (g *Game) varyBricks() {
	const hardRoadPercent = 15
	toughPercent := g.Mode.ToughPercent + g.Mode.ToughPercentAStop*(g.Level-1)
	if g.Run.Road == HardRoad {
		toughPercent += hardRoadPercent
	}
	hits := int8(min(2+g.Act()/2, level.MostHits))
	g.replacePlainBricks(g.Perks.Kegs.N, level.Brick{Kind: level.Explosive})
	g.replacePlainBricks(g.Perks.GoldBricks.N, level.Brick{Kind: level.Special})
	g.replacePlainBricks(g.mustClear*toughPercent/100, level.Brick{Kind: level.Tough, Strength: hits, Hits: hits})
}

// replacePlainBricks puts a brick in place of some plain ones, which are picked at random.
func (g *Game) replacePlainBricks(count int, with level.Brick) {
	plain := 0
	for _, brick := range g.Bricks {
		if brick.Kind == level.Plain {
			plain++
		}
	}
	for cell, brick := range g.Bricks {
		if brick.Kind != level.Plain || count == 0 {
			continue
		}
		if g.Rand.Intn(plain) < count {
			with.Bonus = brick.Bonus
			g.put(cell, with)
			count--
		}
		plain--
	}
}

// Build returns the level of each perk in hand, for the player's history.
func (g *Game) Build() map[string]int {
	build := map[string]int{}
	for _, kind := range g.Run.Hand.Held() {
		build[kind.String()] = g.Run.Hand[kind]
	}
	return build
}
