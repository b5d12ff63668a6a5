package view

import (
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// drawAttack marks where an attack will land while it is announced, and then draws a beam.
func (v *View) drawAttack(attack *rules.Attack) {
	lane := v.boxToScreen(attack.BeamBox())
	if attack.Beam > 0 {
		fade := 1 - ui.Progress(float64(attack.Beam), 0, rules.BeamTicks/3)
		v.canvas.NineSlice(v.art.boss.beam, lane.Grow(physics.V(6, 0)), render.Style{Fade: fade})
	}
	if attack.Warning == 0 {
		return
	}
	mark := func(x float64) {
		place := physics.V(x, rules.PaddleTop+rules.PaddleHeight+16)
		if rules.Field.Contains(place) {
			v.canvas.Draw(v.art.motion("target"), v.ToScreen(place), render.Style{})
		}
	}
	bolts := v.game.NextMove().Bolts
	for bolt := range bolts {
		v.drawLineOfFire(physics.V(v.game.BoltTarget(bolt), rules.PaddleTop))
		mark(v.game.BoltTarget(bolt))
	}
	if bolts == 0 {
		// The lane fills from its edges inwards as the time runs out.
		left := float64(attack.Warning) / rules.WarningTicks
		v.canvas.Fill(lane, render.Style{Tint: danger, Fade: 0.88})
		edge := lane.Size().X / 2 * (1 - left)
		style := render.Style{Tint: danger, Fade: 0.75}
		v.canvas.Fill(physics.Box{Min: lane.Min, Max: physics.V(lane.Min.X+edge+2, lane.Max.Y)}, style)
		v.canvas.Fill(physics.Box{Min: physics.V(lane.Max.X-edge-2, lane.Min.Y), Max: lane.Max}, style)
		mark(attack.X)
	}
}

// drawLineOfFire dashes the way that a bolt will take to a place.
func (v *View) drawLineOfFire(target physics.Vec) {
	const dashes = 14
	from := v.game.Boss.Box().Center()
	for i := 4; i <= dashes; i++ {
		place := from.Lerp(target, float64(i)/dashes)
		if rules.Field.Contains(place) {
			center := snap(v.ToScreen(place))
			v.canvas.Fill(physics.BoxAt(center, physics.V(8, 8)), render.Style{Tint: danger, Fade: 0.2})
			v.canvas.Fill(physics.BoxAt(center, physics.V(4, 4)), render.Style{Tint: ui.Gold})
		}
	}
}
