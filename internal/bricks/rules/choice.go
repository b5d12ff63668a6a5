package rules

import (
	"breakout/internal/bricks/perk"
	"breakout/internal/game"
)

const (
	// UsualCards is how many perks are offered with no medal.
	UsualCards = 3
	// CleanPercent is the share of a level's coins that a clean level must catch.
	CleanPercent = 60
	// RoundsACard is how many rounds of a mini-game earn one more card.
	RoundsACard = 2
	// RoundCoins is what each round pays.
	RoundCoins = 40
	// MasteryLevels is how many levels of one style master it. From then on, each one gives a life.
	MasteryLevels = 6
)

// Choice is what the player may pick from between two stops: perks, or else roads. The zero value is none.
type Choice struct {
	Cards perk.Cards `json:"cards,omitzero"`
	Roads [2]Road    `json:"roads,omitzero"`
	// Ticks counts from 1 while it waits.
	Ticks int `json:"ticks"`
}

// Count returns how many things there are to pick from.
func (c *Choice) Count() int {
	if c.Roads[0] != "" {
		return len(c.Roads)
	}
	return c.Cards.Count
}

// Pick returns the input that takes one of a choice, counted from 1.
func Pick(number int) game.Input {
	return game.Input{Buttons: PickButton, Values: [2]game.Fixed{game.Fixed(number) * game.One}}
}

// CaughtPercent returns the share of this level's coins that the paddle has caught.
func (g *Game) CaughtPercent() int { return 100 * g.Run.Stop.Caught / max(g.Run.Stop.Spilled, 1) }

// WasFast reports whether the level earns the medal for speed.
func (g *Game) WasFast() bool { return g.left() == 0 && g.WithinPar() }

// WasClean reports whether the level earns the medal for clean play.
func (g *Game) WasClean() bool {
	return g.left() == 0 && g.NoLifeLost() && g.CaughtPercent() >= CleanPercent
}

// leaveStop ends the run at the last stop, and otherwise offers perks.
func (g *Game) leaveStop() {
	g.noteDeeds()
	if g.Level == Stops {
		g.emit(game.Event{Kind: RankWon, Pos: Field.Center(), Deed: ranks[g.Rank()-1].deed})
		g.leave(game.Won)
		return
	}
	g.happen(game.Event{Kind: LevelWon, Pos: Field.Center()})
	g.earnCoins(RoundCoins * g.MiniGame.Rounds)
	g.clearFalling()
	g.Run.Choice = Choice{Cards: g.dealCards(), Ticks: 1}
	if g.Run.Choice.Count() == 0 {
		g.goOn()
		return
	}
	g.happen(game.Event{Kind: ChoiceOffered, Pos: Field.Center()})
}

func (g *Game) dealCards() perk.Cards {
	// The perks count even after a mini-game.
	g.Run.Hand.AddUp(&g.Perks)
	deal := perk.Deal{Cards: UsualCards + g.Perks.ExtraCards.N, Locked: g.Start.IsLocked, Version: g.Mode.version}
	g.credit(g.Perks.ExtraCards, Field.Center())
	g.addUpPerks()
	deal.Cards += g.MiniGame.Rounds / RoundsACard
	if g.WasFast() {
		deal.Cards++
	}
	if g.WasClean() {
		deal.Cards++
	}
	switch {
	case g.Run.Road == HardRoad:
		deal.RareCards = 2
	case IsBoss(g.Level):
		deal.RareCards = 1
	}
	// The cards do not depend on how the ball has bounced, so a daily run deals alike for all who pick alike.
	rand := game.Rand(g.Start.Seed + uint64(g.Level)<<32)
	return g.Run.Hand.Deal(deal, &rand)
}

// runChoice waits for a pick.
func (g *Game) runChoice(in game.Input) {
	choice := &g.Run.Choice
	choice.Ticks++
	picked := int(in.Values[0]/game.One) - 1
	if !in.Pressed(PickButton) || picked < 0 || picked >= choice.Count() {
		return
	}
	if choice.Cards.Count > 0 {
		kind := choice.Cards.Kinds[picked]
		g.happen(game.Event{Kind: ChoiceMade, Pos: Field.Center(), Subject: kind.String()})
		g.takePerk(kind)
		g.Pair.Picks += g.Seats() - 1
		g.goOn()
		return
	}
	road := choice.Roads[picked]
	g.happen(game.Event{Kind: ChoiceMade, Pos: Field.Center(), Subject: string(road)})
	if road == RestRoad {
		g.giveLife()
		g.beginStop(g.Level+2, "")
	} else {
		g.beginStop(g.Level+1, road)
	}
}

func (g *Game) takePerk(kind perk.Kind) {
	g.Run.Hand[kind]++
	g.Run.Hand.AddUp(&g.Perks)
	if g.Perks.GivenLives.N > 0 && g.Perks.GivenLives.From == kind {
		g.giveLife()
		g.credit(g.Perks.GivenLives, g.actingPaddle().Box().Center())
	}
	style := kind.Entry().Style
	if style != perk.Craft && g.Run.Hand.Levels(style) >= MasteryLevels {
		g.giveLife()
		g.happen(game.Event{Kind: StyleMastered, Pos: Field.Center(), Subject: string(style)})
	}
	g.addUpPerks()
}

func (g *Game) giveLife() { g.SpareLives = min(g.SpareLives+1, g.Mode.MostLives-1) }

// goOn leads to the next stop, or to the fork before it.
func (g *Game) goOn() {
	next := g.Level + 1
	if !IsFork(next) {
		g.beginStop(next, "")
		return
	}
	g.Run.Choice = Choice{Roads: g.StopAt(next).Roads, Ticks: 1}
	g.happen(game.Event{Kind: ChoiceOffered, Pos: Field.Center()})
}
