// Package cards shows an expedition's perks: as cards to pick from, as the icons in hand, and as a list.
package cards

import (
	"breakout/internal/bricks/perk"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// styleLook is how a style of perks is named and coloured.
type styleLook struct {
	name  lang.Message
	color render.Color
}

var styleLooks = map[perk.Style]styleLook{
	perk.Swarm:    {"Swarm", 0x3fd06a},
	perk.Piercing: {"Piercing", 0x35e0ff},
	perk.Blasts:   {"Blasts", 0xff8a2b},
	perk.Guns:     {"Guns", 0xc59bff},
	perk.Greed:    {"Greed", ui.Gold},
	perk.Craft:    {"Craft", 0x8fbcff},
}

// StyleName returns what a player calls a style.
func StyleName(style perk.Style) string { return lang.Text(styleLooks[style].name) }

// Color returns the colour of a perk's style.
func Color(kind perk.Kind) render.Color { return styleLooks[kind.Entry().Style].color }

// Icon returns a perk's icon.
func Icon(canvas *render.Canvas, kind perk.Kind) *render.Sprite {
	return canvas.Atlas("perks").Sprite(kind.String())
}

// Art returns one of an expedition's own sprites.
func Art(canvas *render.Canvas, name string) *render.Sprite {
	return canvas.Atlas("expedition").Sprite(name)
}

// Describe says what a perk does at a level, from 1.
func Describe(kind perk.Kind, level int) string {
	return lang.Count(kind.Entry().Text, kind.Entry().Numbers[level-1])
}

func square(center physics.Vec, side float64) physics.Box {
	return physics.BoxAt(center, physics.V(side, side))
}

// DrawIcon draws a perk's icon, with its level in the corner from the second on.
func DrawIcon(canvas *render.Canvas, kind perk.Kind, level int, center physics.Vec, side float64) {
	canvas.Fit(Icon(canvas, kind), square(center, side), render.Style{})
	if level > 1 {
		corner := center.Add(physics.V(side/2-5, side/2-7))
		canvas.Fit(canvas.Atlas("ui").Sprite("dot"), square(corner, 22), render.Style{Tint: ui.Night})
		canvas.Number("", level, corner, render.Font{Size: 18, Bold: true})
	}
}
