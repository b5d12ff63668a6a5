package view

import (
	"math"

	"breakout/internal/audio"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// Where the parts of the slingshot are, from the place of the bird, in metres.
var forkOffset, backKnot, frontKnot = physics.V(0.15, 0.7), physics.V(0.39, -0.04), physics.V(-0.11, 0)

const (
	// mostDots is the length of the aim preview.
	mostDots = 60
)

// aim is the preview of a throw.
type aim struct {
	twin *rules.Game
	path []physics.Vec
	// of is the aim that the path belongs to, unless it is stale.
	of    rules.Slingshot
	stale bool
	// creaked is the power at which the bands last made a sound.
	creaked float64
	// queueShift is how far the waiting birds have stepped back, in metres.
	queueShift float64
}

func (v *View) drawSlingshot() {
	const loadSeconds = 0.35
	g := v.game
	rest := v.stage.Rest
	v.drawQueue()
	// Let go, the bands swing to and fro for a moment.
	since := v.Clock - v.released
	pouch := g.Pouch().Add(g.Sling.Aim.Scale(0.7 * g.Sling.Power * math.Exp(-7*since) * math.Sin(38*min(since, 9))))
	facing := physics.V(1, 0)
	if g.Sling.Grip != rules.Slack {
		facing = g.Sling.Aim
	}
	bird := v.figureOf(g.Bird(), pose{pouch, math.Atan2(facing.Y, facing.X)}, 0)
	// A steep pull would take the bird into the ground.
	bird.pos.Y = min(bird.pos.Y, v.slingFoot()-bird.size.Y/2)
	bird.gaze = facing
	bird.wincing = v.Clock-v.hurt < 0.8
	if g.Phase == rules.Aiming {
		pouch = bird.pos.Sub(facing.Scale(0.5 * bird.size.X))
	}
	v.draw(v.art.own("sling-back"), rest.Add(forkOffset), render.Style{})
	v.drawBand(rest.Add(backKnot), pouch)
	v.draw(v.art.own("sling-front"), rest.Add(forkOffset), render.Style{})
	v.drawBand(rest.Add(frontKnot), pouch)
	v.draw(v.art.own("pouch"), pouch, render.Style{Angle: bird.angle, Scale: physics.V(1.2, 1.2)})
	if g.Phase == rules.Aiming {
		rising := 1 - ui.Progress(v.Clock, v.phaseBegan, v.phaseBegan+loadSeconds)
		if g.Turn.Thrown > 0 && g.Sling.Grip == rules.Slack {
			from := v.queuePlace([]*level.Kind{bird.kind}, 0)
			bird.pos = bird.pos.Lerp(from, rising).Sub(physics.V(0, 1.2*math.Sin(math.Pi*rising)))
			bird.angle = -2 * math.Pi * rising
		}
		v.drawFigure(bird)
	}
}

// drawBand draws a band, which grows thinner as it is stretched.
func (v *View) drawBand(from, to physics.Vec) {
	sprite := v.art.own("band")
	way := to.Sub(from)
	scale := physics.V(way.Len()*artScale/sprite.Size().X, 1.25/(1+0.35*way.Len()))
	v.draw(sprite, from.Lerp(to, 0.5), render.Style{Angle: math.Atan2(way.Y, way.X), Scale: scale})
}

// drawAim dots the start of the way that the bird will go, and all of it for the assist and in a guided
// level. Keys, which have no hand to feel the aim by, get more dots, and figures.
func (v *View) drawAim() {
	g := v.game
	a := &v.aim
	dots := 4
	if g.Phase != rules.Aiming {
		return
	}
	if g.Sling.Grip == rules.ByKeys {
		dots = 6
		// On the ground, it is out of the way of every throw.
		place := physics.V(physics.Clamp(v.lens().Apply(v.stage.Rest).X, 110, 180), groundY+36)
		font := ui.Heading
		v.gui.Panel(physics.BoxAt(place, physics.V(190, 46)), 0)
		font.Align = render.Right
		v.canvas.Number("", int(math.Round(math.Atan2(-g.Sling.Aim.Y, g.Sling.Aim.X)*180/math.Pi)),
			place.Add(physics.V(-28, 0)), font)
		v.canvas.Number("", int(math.Round(100*g.Sling.Power)), place.Add(physics.V(52, 0)), font)
		font.Align = render.Left
		v.canvas.Text("°", place.Add(physics.V(-27, 0)), font)
		v.canvas.Text("%", place.Add(physics.V(54, 0)), font)
	}
	if v.gui.ShowAim || v.stage.Guided {
		dots = mostDots
	}
	if g.Sling.Grip == rules.Slack || g.Sling.Power < rules.LeastPower {
		return
	}
	if a.stale || a.of.Aim != g.Sling.Aim || a.of.Power != g.Sling.Power {
		a.path = g.Preview(a.twin, a.path, dots)
		a.of = g.Sling
		a.stale = false
	}
	for _, place := range a.path {
		// The dark rim shows a dot against a bright sky.
		v.canvas.Zoomed(v.art.own("trail"), v.lens().Apply(place), 1, render.Style{Tint: ui.Night})
		v.canvas.Zoomed(v.art.own("trail"), v.lens().Apply(place), 0.7, render.Style{Tint: ui.Gold})
	}
}

// creak sounds the bands at each step of the pull, higher the further it goes.
func (v *View) creak() {
	const step = 0.14
	if s := v.game.Sling; s.Grip == rules.Slack {
		v.aim.creaked = 0
	} else if math.Abs(s.Power-v.aim.creaked) >= step {
		v.aim.creaked = s.Power
		v.gui.Speaker.Play("sling-creak", audio.Style{Semitones: 9*s.Power - 4, Pan: v.pan(v.stage.Rest)})
	}
}
