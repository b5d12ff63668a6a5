package view

import (
	"math"
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/ui"
)

// The beaten king trembles for trembleSeconds, and is out of sight at goneSeconds.
const trembleSeconds, goneSeconds = 0.6, 2.4

func (v *View) beginKingsFall(place physics.Vec) {
	v.kingFell = v.Clock
	v.kingFellAt = place
	v.jolt(12, 500*time.Millisecond)
}

// animateKingsFall sets off what is due in the seconds that have just passed.
func (v *View) animateKingsFall(seconds float64) {
	age := v.Clock - v.kingFell
	due := func(at float64) bool { return age-seconds < at && at <= age }
	if due(trembleSeconds) {
		v.blast(v.kingFellAt)
		v.splinter(game.Event{Subject: "wood", Pos: v.kingFellAt}, 24, 1.6)
		v.gui.Sound("blast")
		v.gui.Sound("king-defeat")
		v.debris.Add(render.Particle{
			Sprite:  v.art.own("crown"),
			Pos:     v.kingFellAt.Scale(artScale),
			Vel:     physics.V(-330, -800),
			Gravity: 650,
			Spin:    -7,
			Scale:   2.4,
			Life:    2.8,
		})
	}
	if due(goneSeconds) {
		v.gui.Sound("fanfare")
		v.scraps(v.kingsFlight(1), "sparkle", ui.Gold, 14)
	}
	for i := 0.0; i < 3; i++ {
		if due(goneSeconds + 0.4*i) {
			v.gui.Confetti(&v.Rand, v.confetti, physics.V(app.Middle+380*(i-1), 220), 50, 700, 1.6)
		}
	}
}

// kingsFlight returns where he is at a share of his way into the sky.
func (v *View) kingsFlight(share float64) physics.Vec {
	return v.kingFellAt.Add(physics.V(-4*share, -7*math.Sqrt(share)))
}

// drawKingsFall draws him as he is blown off his cart, spinning into the distance.
func (v *View) drawKingsFall() {
	age := v.Clock - v.kingFell
	if age >= goneSeconds {
		return
	}
	share := ui.Progress(age, trembleSeconds, goneSeconds)
	f := v.figureOf(level.KingTruffle, pose{v.kingsFlight(share), 14 * share}, 0)
	f.wear = 2
	f.wincing = true
	f.swell = 0.3*ui.Progress(age, 0, trembleSeconds) - 1.25*share
	if share == 0 {
		f.pos.X += 0.06 * v.gui.Sway(age, 70)
		v.draw(v.art.toys("king-wagon"), v.kingFellAt.Add(physics.V(-0.2, 0.15)), render.Style{})
	}
	v.drawFigure(f)
}
