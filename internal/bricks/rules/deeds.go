package rules

import (
	"slices"

	"breakout/internal/bricks/perk"
	"breakout/internal/game"
	"breakout/internal/lang"
)

// Deed is something to do in an expedition, which unlocks perks or a paddle for later runs.
type Deed struct {
	// Name is its word in a run's start and in the player's data. Title and Text are what a player reads.
	Name        string
	Title, Text lang.Message
	// done is asked at the end of each stop, and when the run is lost.
	done func(g *Game) bool
}

// Deeds lists them all. Run.Deeds stores them by their places, so a new one goes at the end.
var Deeds = []Deed{
	{
		Name: "first-boss", Title: "Trailblazer", Text: "Beat the first boss.",
		done: func(g *Game) bool { return g.hasCleared(ActStops) },
	},
	{
		Name: "second-boss", Title: "Old hand", Text: "Beat the second boss.",
		done: func(g *Game) bool { return g.hasCleared(2 * ActStops) },
	},
	{
		Name: "crowd", Title: "Rush hour", Text: "Have 7 balls in play.",
		done: func(g *Game) bool { return g.Run.Stop.MostBalls >= 7 },
	},
	{
		Name: "skewer", Title: "Skewer", Text: "Pierce 60 bricks in a level.",
		done: func(g *Game) bool { return g.Run.Stop.Pierced >= 60 },
	},
	{
		Name: "demolition", Title: "Demolition", Text: "Set off 18 blasts in a level.",
		done: func(g *Game) bool { return g.Run.Stop.Blasts >= 18 },
	},
	{
		Name: "barrage", Title: "Barrage", Text: "Fire 150 shots in a level.",
		done: func(g *Game) bool { return g.Run.Stop.Shots >= 150 },
	},
	{
		Name: "fortune", Title: "Fortune", Text: "Catch 1,500 coins in a level.",
		done: func(g *Game) bool { return g.Run.Stop.Caught >= 1500 },
	},
	{
		Name: "long-rally", Title: "Long rally", Text: "Make a combo of 100 hits.",
		done: func(g *Game) bool { return g.Tally.BestCombo >= 100 },
	},
	{
		Name: "flawless", Title: "Flawless", Text: "Win both medals in a level.",
		done: func(g *Game) bool { return g.WasFast() && g.WasClean() },
	},
	{
		Name: "fairground", Title: "Fairground", Text: "Win 3 rounds of a mini-game.",
		done: func(g *Game) bool { return g.MiniGame.Rounds >= 3 },
	},
}

func (g *Game) hasCleared(stop int) bool { return g.Level == stop && g.left() == 0 }

// noteDeeds reports each deed that this run has just done.
func (g *Game) noteDeeds() {
	if !g.Mode.HasPerks {
		return
	}
	for i, deed := range Deeds {
		bit := uint32(1) << i
		if g.Run.Deeds&bit == 0 && deed.done(g) {
			g.Run.Deeds |= bit
			g.emit(game.Event{Kind: DeedDone, Pos: Field.Center(), Deed: deed.Name})
		}
	}
}

// DeedNamed returns the deed of a name, if there is one.
func DeedNamed(name string) (deed Deed, found bool) {
	at := slices.IndexFunc(Deeds, func(deed Deed) bool { return deed.Name == name })
	if at < 0 {
		return Deed{}, false
	}
	return Deeds[at], true
}

// Unlocks returns the titles of the paddles and the perks that the deed unlocks.
func (d Deed) Unlocks() (titles []string) {
	for _, kit := range Kits {
		if kit.Deed == d.Name {
			titles = append(titles, lang.Text(kit.Title))
		}
	}
	for _, kind := range perk.All() {
		if kind.Entry().Deed == d.Name {
			titles = append(titles, lang.Text(kind.Entry().Title))
		}
	}
	return titles
}
