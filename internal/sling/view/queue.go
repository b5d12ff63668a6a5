package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// mostQueued is how many of the waiting birds are drawn.
const mostQueued = 12

// makeWayForPull has the queue step back from a bird that is pulled down among it.
func (v *View) makeWayForPull(seconds float64) {
	const headHeight = 1.5
	wanted := 0.0
	pouch := v.game.Pouch()
	if v.game.Phase == rules.Aiming && v.slingFoot()-pouch.Y < headHeight {
		wanted = max(v.stage.Rest.X-pouch.X+0.4, 0)
	}
	v.aim.queueShift = ui.Approach(v.aim.queueShift, wanted, 0.05, seconds)
}

// drawQueue draws the birds that wait their turn. Now and then one hops, and after a win they all cheer.
func (v *View) drawQueue() {
	birds := v.game.WaitingBirds()
	for i, kind := range birds[:min(len(birds), mostQueued)] {
		f := v.figureOf(kind, pose{pos: v.queuePlace(birds, i)}, i+1)
		f.size = v.waitingSize(kind)
		f.gaze = physics.V(1, -0.3)
		hop := min(math.Mod(v.Clock+0.9*float64(i), 3.1), 0.4)
		height := 0.3
		if i < v.verdict.cheered {
			hop = v.Clock + 0.13*float64(i)
			height = 0.7
			f.angle = 0.3 * v.gui.Sway(hop, math.Pi/0.4)
		}
		// They bunch up as they step back, so the last one stays on the screen.
		shift := max(v.aim.queueShift-0.25*float64(i), 0)
		f.pos = f.pos.Sub(physics.V(shift, height*math.Abs(v.gui.Sway(hop, math.Pi/0.4))))
		v.drawFigure(f)
	}
}
