package view

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// expedition is the view's state for an expedition.
type expedition struct {
	hand cards.Hand
	// choice is what the screen shows of offer, which is the choice that the game waits at.
	choice cards.Choice
	offer  rules.Choice
	// acted, shown and sounded have the clock's reading when each perk last acted, showed its icon on the
	// field, and was heard. lastSounded is for any perk.
	acted, shown, sounded [perk.Count]float64
	lastSounded           float64
	// coinRun counts the coins caught in quick succession, the last of them at coinCaught.
	coinRun    int
	coinCaught float64
	coins      [len(coinMetals)][3]*render.Sprite
	kitPaddle  *render.Sprite
	bolts      [12]lightning
	nextBolt   int
}

func (v *View) loadExpedition() {
	e := &v.expedition
	for _, kind := range perk.All() {
		e.acted[kind] = ui.Never
		e.shown[kind] = ui.Never
		e.sounded[kind] = ui.Never
	}
	e.coinCaught = ui.Never
	for metal, look := range coinMetals {
		for frame := range e.coins[metal] {
			e.coins[metal][frame] = cards.Art(v.canvas, fmt.Sprint("coin-", look.name, "-", frame+1))
		}
	}
	e.kitPaddle = cards.Art(v.canvas, "paddle-"+v.game.Kit().Name)
}

// Choice returns the screen between two stops. The controller moves its focus.
func (v *View) Choice() *cards.Choice { return &v.expedition.choice }

// SoundFocus plays the sound of the focus going to another card.
func (v *View) SoundFocus() { v.gui.Sound("ui-move") }

// noteChoice works out what the screen between two stops shows, once for each choice.
func (v *View) noteChoice() {
	e := &v.expedition
	offer := v.game.Run.Choice
	offer.Ticks = 0
	if offer == e.offer {
		return
	}
	e.offer = offer
	e.hand = cards.NewHand(v.canvas, &v.game.Run.Hand)
	e.choice = cards.Choice{}
	if offer.Count() > 0 {
		e.choice = cards.NewChoice(v.canvas, v.game)
	}
}

// drawChoice covers the field with the choice, the route, and what the player has.
func (v *View) drawChoice() {
	g := v.game
	v.gui.Veil(0.72)
	cards.DrawRoute(v.gui, physics.V(app.Middle, 36), 40, 1, rules.Stops, g.Level+1)
	v.drawLives(panelTop)
	v.drawPurse(rightColumn, panelTop)
	v.expedition.choice.Draw(v.gui, float64(g.Run.Choice.Ticks)/rules.Hz)
	v.expedition.hand.DrawRow(v.canvas, physics.V(app.Middle, 626), 1040)
	if !v.audience.Spectating && !v.toasts.showing() {
		v.canvas.Text(v.prompts().pick, physics.V(app.Middle, 684), render.Font{Size: 20, Color: ui.Mist})
	}
}

// DrawBesidePause lists the perks that are held.
func (v *View) DrawBesidePause() { v.expedition.hand.DrawList(v.gui) }

// drawExpeditionPanels draws the route, the clock, the coins and the perks, from a height down.
func (v *View) drawExpeditionPanels(top float64) {
	g := v.game
	below := v.panel(rightColumn, top, 72)
	last := g.Act() * rules.ActStops
	v.canvas.Message("ACT %d", physics.V(rightColumn, top+20), ui.Label, g.Act())
	cards.DrawRoute(v.gui, physics.V(rightColumn, top+46), 21, last-rules.ActStops+1, last, g.Level)
	v.drawPurse(leftColumn, TurboButton.Max.Y+panelGap)
	below = v.drawCaught(v.drawClock(below))
	age := func(kind perk.Kind) float64 { return v.Clock - v.expedition.acted[kind] }
	v.expedition.hand.DrawGrid(v.gui, physics.V(rightColumn, below), panelWidth, age)
}

// drawPurse shows the coins, and a bar that fills on the way to the next life.
func (v *View) drawPurse(column, top float64) {
	g := v.game
	v.panel(column, top, 74)
	v.canvas.Draw(cards.Art(v.canvas, "purse"), physics.V(column-52, top+26), render.Style{})
	font := render.Font{Size: 26, Bold: true, Color: ui.Gold, Align: render.Right}
	v.canvas.Number("", g.Run.Purse, physics.V(column+66, top+26), font)
	bar := physics.BoxAt(physics.V(column-13, top+55), physics.V(106, 12))
	v.gui.Bar(bar, float64(g.Run.Purse)/float64(g.LifePrice()), ui.Gold)
	v.canvas.Fit(v.art.campaign("life"), physics.BoxAt(physics.V(column+56, top+55), physics.V(20, 20)), render.Style{})
}

// drawCaught shows the share of the coins that has been caught, in gold while the level is clean.
func (v *View) drawCaught(top float64) float64 {
	g := v.game
	color := ui.Mist
	if g.NoLifeLost() && g.CaughtPercent() >= rules.CleanPercent {
		color = ui.Gold
	}
	medal := physics.BoxAt(physics.V(rightColumn-54, top+42), physics.V(28, 28))
	bar := physics.BoxAt(physics.V(rightColumn+16, top+42), physics.V(100, 12))
	goal := physics.V(bar.Min.X+bar.Size().X*rules.CleanPercent/100, bar.Center().Y)
	label := render.Font{Size: 18, Color: ui.Mist, MaxWidth: panelWidth - 16}
	below := v.panel(rightColumn, top, 62)
	v.canvas.Message("Coins caught", physics.V(rightColumn, top+18), label)
	v.canvas.Fit(cards.Art(v.canvas, "medal-clean"), medal, render.Style{Fade: 0.7 * oneIf(!g.NoLifeLost())})
	v.gui.Bar(bar, float64(g.CaughtPercent())/100, color)
	v.canvas.Fill(physics.BoxAt(goal, physics.V(2, 20)), render.Style{})
	return below
}

// lessons teach a first expedition, each on the card of one stop.
var lessons = map[int]lang.Message{
	1: "Bricks spill coins. Catch them, and keep the ball up.",
	2: "The higher the combo, the more coins. Hit a brick on every trip.",
	4: "Coins fill the purse on the left. A full purse buys a life.",
	5: "Keep to perks of one colour: from the sixth on, each gives a life.",
}

// lesson returns what this stop teaches a player who has not yet beaten a boss, or "".
func (v *View) lesson() string {
	if !v.game.Mode.HasPerks || v.audience.HasDone(rules.Deeds[0].Name) {
		return ""
	}
	return lang.Text(lessons[v.game.Level])
}
