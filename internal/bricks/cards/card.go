package cards

import (
	"math"

	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// card is what one card of a choice shows.
type card struct {
	box            physics.Box
	frame, picture *render.Sprite
	// title has the colour, and tag stands under it.
	title, tag string
	color      render.Color
	lines      []string
	// font is the one in which the lines fit.
	font render.Font
	// partner is a held perk that it works with, if partnerIcon is set. reward is a line at its foot.
	partner, reward string
	partnerIcon     *render.Sprite
}

var cardFont = render.Font{Size: 20}

// textMargin keeps text off a card's rim, in logical pixels.
const textMargin = 14

// mostLines is how many lines of text a card has room for.
const mostLines = 5

func perkCard(canvas *render.Canvas, box physics.Box, hand *perk.Hand, kind perk.Kind) card {
	entry := kind.Entry()
	level := hand[kind] + 1
	c := card{
		box:     box,
		frame:   Art(canvas, "card"),
		picture: Icon(canvas, kind),
		title:   lang.Text(entry.Title),
		color:   Color(kind),
	}
	c.lines, c.font = canvas.WrapInto(Describe(kind, level), cardFont, box.Size().X-2*textMargin, mostLines)
	style := StyleName(entry.Style)
	switch {
	case level > 1:
		c.tag = lang.Text("%s · level %d", style, level)
	case entry.Bet:
		c.tag = lang.Text("%s · a bet", style)
	case entry.Rare:
		c.tag = lang.Text("%s · rare", style)
	default:
		c.tag = style
	}
	if entry.Rare {
		c.frame = Art(canvas, "card-rare")
	}
	partner, found := hand.Partner(kind)
	if found {
		c.partner = lang.Text(partner.Entry().Title)
		c.partnerIcon = Icon(canvas, partner)
	}
	c.reward = masteryText(entry.Style, hand.Levels(entry.Style)+1)
	return c
}

// masteryText says how near some levels of a style are to giving a life.
func masteryText(style perk.Style, levels int) string {
	switch {
	case style == perk.Craft:
		return ""
	case levels >= rules.MasteryLevels:
		return lang.Text("Mastery: +1 life")
	}
	return lang.Text(
		"%d of %d to a life##perks of one style, which give a life from then on",
		levels,
		rules.MasteryLevels,
	)
}

func roadCard(canvas *render.Canvas, box physics.Box, stop *rules.Stop, road rules.Road) card {
	c := card{box: box, frame: Art(canvas, "card"), color: ui.Gold}
	var text lang.Message
	switch road {
	case rules.HardRoad:
		c.picture = Art(canvas, "road-hard")
		c.title = lang.Text("The hard road")
		c.tag = lang.Content(stop.Layout.Name)
		text = "A bigger, tougher level. Two of the perks after it are rare."
	case rules.MiniGameRoad:
		c.picture = Art(canvas, "road-minigame")
		c.title = lang.Text("A mini-game")
		c.tag = lang.Text(stop.MiniGame.Entry().Title)
		text = "It costs no life. You pick a perk after it, and each round pays coins."
	case rules.RestRoad:
		c.picture = Art(canvas, "road-rest")
		c.title = lang.Text("A rest")
		c.tag = lang.Text("+1 life")
		text = "You pass this stop by, with no coins and no perk."
	}
	c.lines, c.font = canvas.WrapInto(lang.Text(text), cardFont, box.Size().X-2*textMargin, mostLines)
	return c
}

// draw draws the card some logical pixels above its place.
func (c *card) draw(gui *ui.Context, lift float64, focused bool) {
	canvas := gui.Canvas
	box := c.box.Move(physics.V(0, -math.Round(lift)))
	width := box.Size().X - 2*textMargin
	at := func(y float64) physics.Vec { return physics.V(box.Center().X, box.Min.Y+y) }
	canvas.NineSlice(c.frame, box, render.Style{})
	if focused {
		canvas.Frame(gui.Art.Sprite("focus-ring"), box.Grow(physics.V(6, 6)), render.Style{})
	}
	const pictureHeight = 96
	canvas.Fit(
		c.picture,
		physics.BoxAt(at(66), c.picture.Size().Scale(pictureHeight/c.picture.Size().Y)),
		render.Style{},
	)
	canvas.Text(c.title, at(134), render.Font{Size: 24, Bold: true, Color: c.color, MaxWidth: width})
	canvas.Text(c.tag, at(161), render.Font{Size: 18, Color: ui.Mist, MaxWidth: width})
	for i, line := range c.lines {
		canvas.Text(line, at(192+23*float64(i)), c.font)
	}
	foot := box.Size().Y
	if c.partnerIcon != nil {
		font := render.Font{Size: 18, Bold: true, MaxWidth: width - 32}
		half := math.Round(canvas.TextWidth(c.partner, font) / 2)
		canvas.Message("Works with", at(foot-86), render.Font{Size: 18, Color: ui.Mist, MaxWidth: width})
		canvas.Fit(c.partnerIcon, square(at(foot-61).Sub(physics.V(half+2, 0)), 28), render.Style{})
		canvas.Text(c.partner, at(foot-61).Add(physics.V(16, 0)), font)
	}
	canvas.Text(c.reward, at(foot-30), render.Font{Size: 18, Color: c.color, MaxWidth: width - 16})
}
