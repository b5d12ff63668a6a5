package view

import (
	"math"
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// kingsLife returns the share that is left of it.
func (v *View) kingsLife() float64 {
	if !v.stage.IsDuel() {
		return 0
	}
	return v.game.Things[v.stage.King].Life / level.KingTruffle.Life
}

// drawThrone draws the throne, which goes wherever the king does until he leaves it.
func (v *View) drawThrone() {
	if v.stage.IsDuel() && v.game.Duel.Round == rules.OnThrone {
		seat := physics.V(v.bodies[v.stage.King].now.pos.X+0.1, v.stage.Cast[v.stage.King].Pos.Y-0.05)
		v.draw(v.art.own("throne"), seat, render.Style{Scale: physics.V(1.15, 1.15)})
	}
}

func (v *View) drawKing(f figure) {
	duel := v.game.Duel
	// A spotlight sets him off from the night.
	v.draw(v.art.toys("dot"), f.pos, render.Style{Tint: 0xffe9a8, Fade: 0.55, Scale: physics.V(19, 19)})
	if duel.Round == rules.InBalloon {
		v.draw(v.art.own("king-balloon"), f.pos.Add(physics.V(0, -2.25)), render.Style{})
	}
	// He puffs himself up before he strikes.
	threat := ui.Progress(duel.Threat(), 0.7, 1)
	f.swell += 0.08 * threat
	f.angle += 0.05 * threat * v.gui.Sway(v.Clock, 30)
	f.wincing = duel.Dazed > 0
	f.grinning = f.grinning || threat > 0 || duel.Cabbage.InTheAir()
	v.drawFigure(f)
	if duel.Round == rules.InCart {
		shield := physics.V(1, v.stage.Edition.ShieldSize.Y/2.5)
		v.draw(v.art.toys("king-wagon"), f.pos.Add(physics.V(-0.2, 0.15)), render.Style{})
		v.draw(v.art.toys("king-shield"), f.pos.Add(v.stage.Edition.ShieldOffset), render.Style{Scale: shield})
	} else if threat > 0 {
		v.draw(v.art.own("cabbage"), f.pos.Add(physics.V(-0.9, 0.2-threat)),
			render.Style{Scale: physics.V(threat, threat)})
	}
	if since := v.Clock - v.parried; since < 0.7 {
		v.draw(v.art.toys("pan"), f.pos.Add(physics.V(-0.8, -0.6)), render.Style{Angle: 1.2 - 2*since})
	}
	for i := 0.0; i < 3 && duel.Dazed > 0; i++ {
		sin, cos := math.Sincos(6*v.Clock + 2*math.Pi*i/3)
		v.draw(v.art.own("dizzy-star"), f.pos.Add(physics.V(0.8*cos, 0.2*sin-1.15)),
			render.Style{Scale: physics.V(1.6, 1.6)})
	}
}

func (v *View) drawCabbage(between float64) {
	c := v.game.Duel.Cabbage
	if !c.InTheAir() {
		return
	}
	v.draw(v.art.own("cabbage"), c.Pos.Sub(c.Vel.Scale((1-between)/rules.Hz)),
		render.Style{Angle: -7 * v.Clock, Scale: physics.V(1.2, 1.2)})
	if v.game.Phase == rules.Aiming {
		v.canvas.Draw(v.art.flight("warning"),
			v.lens().Apply(v.stage.Rest).Add(physics.V(60, -56+4*v.gui.Sway(v.Clock, 12))), render.Style{})
	}
}

// drawKingsBar draws his life, with a mark at the end of each round.
func (v *View) drawKingsBar() {
	bar := physics.BoxAt(physics.V(app.Middle+20, 42), physics.V(420, 22))
	v.gui.Panel(physics.BoxAt(physics.V(app.Middle-4, 42), physics.V(510, 60)), 0)
	v.canvas.Draw(v.art.own("crown"), physics.V(bar.Min.X-34, 42), render.Style{})
	v.gui.Bar(bar, v.shownLife, 0xff4d5e)
	for third := 1.0; third < 3; third++ {
		v.canvas.Fill(physics.BoxAt(physics.V(bar.Min.X+bar.Size().X*third/3, 42), physics.V(3, 26)),
			render.Style{Tint: ui.Night})
	}
}

// showDuel answers the events that only the duel has.
func (v *View) showDuel(event game.Event) {
	switch event.Kind {
	case rules.KingParried:
		v.parried = v.Clock
		v.stars(event.Pos, 4)
		v.Popups.Add(ui.Popup{Place: event.Pos.Sub(physics.V(0, 2)), Word: "Seen that one!", Color: render.White})
	case rules.KingHit, rules.ShieldHit:
		v.stars(event.Pos, 8)
		v.jolt(6, 80*time.Millisecond)
	case rules.KingEnraged, rules.KingLunged:
		v.cloud(event.Pos, "smoke", 10, 1.4)
		v.jolt(6, 0)
	case rules.CabbageSmashed:
		v.burst(8, 420, render.Particle{
			Sprite:  v.art.own("feather"),
			Tint:    0x7fd04a,
			Pos:     event.Pos,
			Gravity: 600,
			Spin:    9,
			Scale:   1.3,
			Life:    0.8,
		})
	}
}
