package rules

import (
	"breakout/internal/bricks/perk"
	"breakout/internal/physics"
)

// A bet is a perk that adds to the coins, and adds a way to lose the combo.

const (
	// MissesThatLose is how many coins missed in a row lose a bet on them.
	MissesThatLose = 12
	// QuietTicks is how long a bet on the clock allows between two hits.
	QuietTicks = 3 * Hz
	// EndShare is the share of the paddle's width that counts as each of its ends.
	EndShare = 0.15
	// MiddleShare is the share that counts as its middle.
	MiddleShare = 0.3
)

// loseBet ends the combo, if the player holds the bet and has a combo to lose.
func (g *Game) loseBet(bet perk.Stat, where physics.Vec) {
	if bet.N == 0 {
		return
	}
	before := g.Combo.Multiplier()
	g.loseCombo()
	if g.Combo.Multiplier() < before {
		g.credit(bet, where)
	}
}

func (g *Game) runClockBet() {
	g.Run.Stop.Quiet++
	if g.Run.Stop.Quiet == QuietTicks {
		g.loseBet(g.Perks.ClockBet, g.actingPaddle().Box().Center())
	}
}

// leastCombo returns the combo that a life begins with.
func (g *Game) leastCombo() Combo { return Combo{Hits: HitsPerStep * max(g.Perks.LeastCombo.N-1, 0)} }

// comboAfterALoss returns what the perks keep of a combo that is lost.
func (g *Game) comboAfterALoss() Combo {
	const fullHits = HitsPerStep * (TopMultiplier - 1)
	kept := Combo{Hits: min(g.Combo.Hits, fullHits) * g.Perks.KeptComboPercent.N / 100}
	least := g.leastCombo()
	if kept.Hits <= least.Hits {
		return least
	}
	g.credit(g.Perks.KeptComboPercent, g.actingPaddle().Box().Center())
	return kept
}
