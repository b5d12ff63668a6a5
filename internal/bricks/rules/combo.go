package rules

import "breakout/internal/game"

// The combo multiplies points. It grows with each hit, and is lost with a life, to a boss's attack, or
// when the only ball comes back to the paddle with nothing hit.
const (
	// HitsPerStep is how many hits raise the multiplier by one.
	HitsPerStep = 4
	// TopMultiplier is the highest multiplier.
	TopMultiplier = 8
)

// Combo is a run of hits.
type Combo struct {
	Hits int `json:"hits,omitzero"`
	// Fed is set once something has been hit since a ball last left the paddle.
	Fed bool `json:"fed,omitzero"`
}

// Multiplier returns what points are multiplied by.
func (c Combo) Multiplier() int { return min(1+c.Hits/HitsPerStep, TopMultiplier) }

// earnWithCombo is earn for a hit, which the combo multiplies and which then feeds the combo.
func (g *Game) earnWithCombo(points int) int {
	earned := g.earn(points * g.Combo.Multiplier())
	g.feedCombo()
	return earned
}

func (g *Game) feedCombo() {
	if !g.Mode.HasCombo {
		return
	}
	before := g.Combo.Multiplier()
	g.Combo.Hits++
	g.keepCombo()
	g.PullMeter = min(g.PullMeter+before*pullPerHit, FullPull)
	g.Progress.BestCombo = max(g.Progress.BestCombo, g.Combo.Hits)
	g.Tally.BestCombo = max(g.Tally.BestCombo, g.Combo.Hits)
	if g.Combo.Multiplier() > before {
		g.emit(game.Event{Kind: ComboRaised, Pos: g.actingPaddle().Box().Center()})
		g.afterComboRise()
	}
}

// keepCombo is for a hit that breaks nothing, but still makes the ball's trip worth while.
func (g *Game) keepCombo() {
	g.Combo.Fed = g.Mode.HasCombo
	g.Run.Stop.Quiet = 0
}

// endTrip is called when a ball comes back to the paddle.
func (g *Game) endTrip() {
	if !g.Combo.Fed && len(g.Balls) <= g.Seats() {
		g.loseCombo()
	}
	g.Combo.Fed = false
}

func (g *Game) loseCombo() {
	left := g.comboAfterALoss()
	if g.Combo.Multiplier() > left.Multiplier() {
		g.emit(game.Event{Kind: ComboLost, Pos: g.actingPaddle().Box().Center()})
	}
	g.Combo = left
}
