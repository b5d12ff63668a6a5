package cards

import (
	"math"
	"slices"

	"breakout/internal/app"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Choice is the screen between two stops. The zero value is none.
type Choice struct {
	// Focus is the card that a press would take, from 0, or -1 for none.
	Focus int

	heading string
	// picker is whose turn it is to choose, from 1, where two play.
	picker int
	medals []medal
	cards  []card
}

// medal is something that earns more cards, whether the player has won it or not.
type medal struct {
	sprite, text string
	won          bool
}

// NewChoice works out what the screen shows of the choice that a game is waiting at.
func NewChoice(canvas *render.Canvas, g *rules.Game) Choice {
	const gap, top, height = 14, 192, 396
	offer := &g.Run.Choice
	count := float64(offer.Count())
	width := math.Floor(min(280, (render.Width-gap)/count-gap))
	c := Choice{Focus: -1, heading: lang.Text("Choose a road")}
	if offer.Cards.Count > 0 {
		c.heading = lang.Text("Choose a perk")
		c.medals = medalsOf(g)
	}
	if g.Seats() > 1 {
		c.picker = g.Picker() + 1
		c.heading = lang.Text("%s chooses", ui.NamesOf(g.Start.Party)[g.Picker()])
	}
	for i := range offer.Count() {
		x := math.Round(app.Middle + (width+gap)*(float64(i)-(count-1)/2))
		box := physics.BoxAt(physics.V(x, top+height/2), physics.V(width, height))
		if offer.Cards.Count > 0 {
			c.cards = append(c.cards, perkCard(canvas, box, &g.Run.Hand, offer.Cards.Kinds[i]))
			continue
		}
		box.Max.Y -= 90
		c.cards = append(c.cards, roadCard(canvas, box, g.StopAt(g.Level+1), offer.Roads[i]))
	}
	return c
}

func medalsOf(g *rules.Game) []medal {
	if g.MiniGame.On() {
		rounds := g.MiniGame.Rounds
		text := lang.Text("Rounds won: %d. Rounds for each card: %d", rounds, rules.RoundsACard)
		return []medal{{"medal-clean", text, rounds >= rules.RoundsACard}}
	}
	fast := medal{"medal-fast", lang.Text("Fast medal: +1 card"), g.WasFast()}
	if !fast.won {
		fast.text = lang.Text("A card for clearing it in %s", ui.Minutes(float64(g.Par())))
	}
	clean := medal{"medal-clean", lang.Text("Clean medal: +1 card"), g.WasClean()}
	switch {
	case !g.NoLifeLost():
		clean.text = lang.Text("A card for losing no life")
	case !clean.won:
		clean.text = lang.Text("A card for %d%% of the coins. You had %d%%", rules.CleanPercent, g.CaughtPercent())
	}
	return []medal{fast, clean}
}

// Count returns how many cards there are.
func (c *Choice) Count() int { return len(c.cards) }

// CardAt returns the card at a point on the screen, from 0, or -1 if there is none.
func (c *Choice) CardAt(point physics.Vec) int {
	return slices.IndexFunc(c.cards, func(card card) bool { return card.box.Contains(point) })
}

// Draw draws the heading, the medals and the cards, as they are at an age in seconds.
func (c *Choice) Draw(gui *ui.Context, age float64) {
	heading := ui.Figure
	heading.Color = ui.Gold
	heading.Shadow = true
	if c.picker > 0 {
		gui.NameTag(c.picker-1, c.heading, physics.V(app.Middle, 100), heading)
	} else {
		gui.Canvas.Text(c.heading, physics.V(app.Middle, 100), heading)
	}
	for i, m := range c.medals {
		m.draw(gui, physics.V(app.Middle+480*(float64(i)-float64(len(c.medals)-1)/2), 150))
	}
	for i := range c.cards {
		lift := -70 * gui.Arrive(age-0.06*float64(i), 0.35)
		if i == c.Focus && !gui.ReducedMotion {
			lift += 6
		}
		c.cards[i].draw(gui, lift, i == c.Focus)
	}
}

func (m medal) draw(gui *ui.Context, center physics.Vec) {
	font := render.Font{Size: 20, Color: ui.Mist, MaxWidth: 420}
	style := render.Style{Tint: 0x8890b0, Fade: 0.35}
	if m.won {
		font.Color = render.White
		font.Bold = true
		style = render.Style{}
	}
	half := math.Round(gui.Canvas.TextWidth(m.text, font) / 2)
	gui.Canvas.Draw(Art(gui.Canvas, m.sprite), center.Sub(physics.V(half+4, 0)), style)
	gui.Canvas.Text(m.text, center.Add(physics.V(24, 0)), font)
}

// DrawRoute draws the stops from first to last in a row round a point, and marks one as the present stop.
func DrawRoute(gui *ui.Context, center physics.Vec, step float64, first, last, present int) {
	for stop := first; stop <= last; stop++ {
		sprite := "stop-level"
		if rules.IsBoss(stop) {
			sprite = "stop-boss"
		} else if rules.IsFork(stop) {
			sprite = "stop-fork"
		}
		place := center.Add(physics.V(step*(float64(stop)-float64(first+last)/2), 0))
		side := min(step-2, 28)
		style := render.Style{}
		if stop < present {
			style.Fade = 0.7
		}
		gui.Canvas.Fit(Art(gui.Canvas, sprite), square(place, side), style)
		if stop == present {
			mark := physics.BoxAt(place.Add(physics.V(0, side/2+4)), physics.V(side, 4))
			gui.Canvas.Fill(mark, render.Style{Tint: ui.Gold})
		}
	}
}
