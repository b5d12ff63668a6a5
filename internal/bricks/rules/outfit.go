package rules

import (
	"slices"

	"breakout/internal/game"
	"breakout/internal/lang"
)

// This file has what a player chooses before an expedition: a paddle, and a rank.

// Kit is a paddle with a start of its own.
type Kit struct {
	// Name is its word on the command line. Title and Text are what a player reads.
	Name        string
	Title, Text lang.Message
	// Deed, if it is set, unlocks it.
	Deed string
	// Perks are in hand from the start.
	Perks []string
	// Lives, Width and Speed are added to the mode's lives, the paddle's width and the ball's speed.
	Lives        int
	Width, Speed float64
}

// Kits lists them all. The first is the default.
var Kits = []Kit{
	{Name: "pathfinder", Title: "Pathfinder", Text: "No perk, and no catch."},
	{
		Name: "nursery", Title: "Nursery", Text: "Starts with Twins, but is narrow.",
		Deed: "first-boss", Perks: []string{"twins"}, Width: -10,
	},
	{
		Name: "lancer", Title: "Lancer", Text: "Starts with Drill and Bullseye, but the ball is fast.",
		Deed: "skewer", Perks: []string{"drill", "bullseye"}, Speed: 30,
	},
	{
		Name: "sapper", Title: "Sapper", Text: "Starts with Powder kegs and Big bang, and a life less.",
		Deed: "demolition", Perks: []string{"powder-kegs", "big-bang"}, Lives: -1,
	},
	{
		Name: "gunboat", Title: "Gunboat", Text: "Wide, and starts with Peashooter, but two lives less.",
		Deed: "barrage", Perks: []string{"peashooter"}, Width: 20, Lives: -2,
	},
	{
		Name: "banker", Title: "Banker", Text: "Starts with Lodestone and a bet, but is narrow.",
		Deed: "second-boss", Perks: []string{"lodestone", "low-roof"}, Width: -10,
	},
}

// rank is one step of hardship. Each rank has the hardships of those before it too.
type rank struct {
	// deed is done by winning at this rank, and opens the next.
	deed   string
	text   lang.Message
	harden func(*Mode)
}

var ranks = [...]rank{
	{"rank-1", "The usual expedition", func(*Mode) {}},
	{"rank-2", "The ball is faster", func(m *Mode) { m.BallSpeed += 15 }},
	{"rank-3", "Lives cost more", func(m *Mode) { m.FirstLifePrice += 600 }},
	{"rank-4", "More bricks are tough", func(m *Mode) { m.ToughPercent += 10 }},
	{"rank-5", "The paddle is narrower", func(m *Mode) { m.PaddleWidth -= 6 }},
	{"rank-6", "Coins fall faster", func(m *Mode) { m.CoinSpeed += 60 }},
	{"rank-7", "The ball speeds up sooner", func(m *Mode) { m.Gain += 1.5 }},
	{"rank-8", "You start with a life less", func(m *Mode) { m.Lives-- }},
	{"rank-9", "Still more bricks are tough", func(m *Mode) { m.ToughPercent += 15 }},
	{"rank-10", "The paddle is narrower still", func(m *Mode) { m.PaddleWidth -= 6 }},
	{"rank-11", "The ball is faster still", func(m *Mode) { m.BallSpeed += 20 }},
}

// RankTexts returns what each rank adds to the one before.
func RankTexts() (texts []lang.Message) {
	for _, rank := range ranks {
		texts = append(texts, rank.text)
	}
	return texts
}

// Kit returns the paddle that the expedition began with.
func (g *Game) Kit() *Kit { return KitNamed(g.Start.Kit) }

// KitNamed returns the paddle of a name, or the first if there is none such.
func KitNamed(name string) *Kit {
	return &Kits[max(slices.IndexFunc(Kits, func(kit Kit) bool { return kit.Name == name }), 0)]
}

// Rank returns the expedition's rank, from 1.
func (g *Game) Rank() int { return min(max(g.Start.Rank, 1), len(ranks)) }

// outfit changes the mode's settings by the paddle and the rank.
func (g *Game) outfit() {
	for _, rank := range ranks[:g.Rank()] {
		rank.harden(&g.Mode)
	}
	kit := g.Kit()
	g.Mode.Lives = max(g.Mode.Lives+kit.Lives, 1)
	g.Mode.PaddleWidth += kit.Width
	g.Mode.BallSpeed += kit.Speed
}

// withUnlocks returns a mode with the deeds, the paddles and the ranks of an expedition.
func withUnlocks(mode game.Mode) game.Mode {
	for _, deed := range Deeds {
		mode.Deeds = append(mode.Deeds, deed.Name)
	}
	for _, kit := range Kits {
		mode.Kits = append(mode.Kits, game.Unlockable{Name: kit.Name, Deed: kit.Deed})
	}
	opener := ""
	for _, rank := range ranks {
		mode.Ranks = append(mode.Ranks, game.Unlockable{Name: rank.deed, Deed: opener})
		opener = rank.deed
	}
	return mode
}
