package view

import (
	"math"
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// craftOffsets put the solid part of a drawing on its hit box, in logical pixels.
var craftOffsets = map[string]physics.Vec{
	flight.Biplane: {Y: 4}, flight.Copter: {X: -10, Y: -8}, flight.Rocket: {X: -19, Y: -9}, flight.Blimp: {X: -20},
}

// drawFlight draws the eagle's stage. Its drawings have the screen's own scale.
func (v *View) drawFlight(between float64) {
	f := &v.game.Flight
	lens := v.lens()
	back := (between - 1) / rules.Hz
	flown := (float64(f.Ticks)/rules.Hz + back) * flight.Wind * lens.Zoom
	if v.gui.ReducedMotion {
		flown = 0
	}
	land, mist := v.skyNow()
	land.DrawDistance(v.canvas, 660, flown)
	for i := range 5 {
		const round = render.Width + 400
		x := round - 200 - math.Mod(flown*(0.45+0.1*float64(i))+617*float64(i), round)
		v.canvas.Draw(v.art.flight([...]string{"cloud-1", "cloud-2"}[i%2]), physics.V(x, 90+float64(i*237%480)),
			render.Style{Tint: land.CloudTint})
	}
	land.DrawGround(v.canvas, physics.V(-flown, 660), 1)
	v.canvas.Fill(render.Screen, render.Style{Tint: 0xb9bdd6, Fade: 1 - mist})
	// Under older rules aircraft fly this high, and the figures must not hide them.
	v.drawScore()
	v.canvas.Camera.Offset = v.Shake.Offset()
	for _, c := range f.Crafts {
		v.drawCraft(c, lens.Apply(c.Pos.Add(c.Vel.Scale(back))))
	}
	v.drawEagle(lens.Apply(f.Pos.Add(f.Vel.Scale(back))))
}

// skyNow returns the landscape that the eagle is in. Between two he passes through a cloud, and mist
// says how thick that is, from 0 to 1.
func (v *View) skyNow() (land cutscene.Landscape, mist float64) {
	const cloudSeconds = 1.2
	land = v.land
	now := float64(v.game.Flight.Ticks) / rules.Hz
	for i, sky := range v.stage.Skies {
		if sky.Seconds <= now {
			land = v.skies[i]
		}
		mist = max(mist, 1-math.Abs(now-sky.Seconds)/cloudSeconds)
	}
	return land, mist
}

// bringDown has an aircraft tumble out of the sky, and its pilot bail out.
func (v *View) bringDown(event game.Event) {
	scale := artScale / v.camera.scale
	place := event.Pos.Scale(artScale)
	v.cloud(event.Pos, "smoke", 8, 1.5)
	v.stars(event.Pos, 6)
	v.jolt(5, 60*time.Millisecond)
	v.debris.Add(render.Particle{
		Sprite:  v.art.crafts[event.Subject][0],
		Pos:     place,
		Vel:     physics.V(-250, -150),
		Gravity: 1300,
		Spin:    -4,
		Scale:   scale,
		Life:    1.4,
	})
	pilot := v.art.flight("parachute")
	v.debris.Add(render.Particle{Sprite: pilot, Pos: place, Vel: physics.V(-420, 90), Scale: scale, Life: 2})
}

func (v *View) drawCraft(c flight.Craft, place physics.Vec) {
	var style render.Style
	switch {
	case c.Announced():
		v.canvas.Draw(v.art.flight("warning"), physics.V(44+5*v.gui.Sway(v.Clock, 14), place.Y), style)
		// A line shows the lane that it will take.
		lane := physics.Box{
			Min: physics.V(80, place.Y-2),
			Max: physics.V(80+700*float64(c.Age)/flight.WarningTicks, place.Y+2),
		}
		v.canvas.Fill(lane, render.Style{Tint: 0xff4d5e, Fade: 0.45})
		return
	case c.Kind == flight.Turnip:
		style.Angle = 9 * v.Clock
	case c.Kind == flight.Plume:
		style.Angle = 0.25 * v.gui.Sway(v.Clock+float64(c.ID), 4)
	case c.Kind == flight.Checkpoint:
		// It is passed at any height, so it is drawn at every height.
		for _, shift := range [...]float64{-240, 240} {
			v.canvas.Draw(v.art.crafts[c.Kind][0], place.Add(physics.V(0, shift)), style)
		}
	}
	v.canvas.Draw(v.art.crafts[c.Kind][c.Age/5%2], place.Add(craftOffsets[c.Kind]), style)
}

func (v *View) drawEagle(place physics.Vec) {
	const beatsASecond = 2.2
	f := &v.game.Flight
	sprite := v.art.eagle[int(4*beatsASecond*v.Clock)%4]
	style := render.Style{Angle: 0.035 * f.Vel.Y}
	switch {
	case f.Rolling():
		turned := math.Cos(2 * math.Pi * float64(flight.RestTicks-f.Rest) / flight.RollTicks)
		sprite = v.art.flight("eagle-roll")
		if v.stage.Edition.Flight.Talons {
			v.canvas.Draw(v.art.flight("talons"), place, render.Style{Angle: 14 * v.Clock, Scale: physics.V(1.2, 1.2)})
		}
		style.Scale = physics.V(1, math.Copysign(max(math.Abs(turned), 0.25), turned))
	case v.Clock-v.hurt < 0.5 || v.game.Phase == rules.Failed:
		sprite = v.art.flight("eagle-hit")
	case f.Grace > 0:
		style.Fade = 0.45
	}
	v.canvas.Draw(sprite, place.Sub(physics.V(14, 0)), style)
	if f.Rest > 0 && !v.game.Decided() {
		v.gui.Bar(physics.BoxAt(place.Add(physics.V(0, 92)), physics.V(70, 10)), 1-float64(f.Rest)/flight.RestTicks,
			ui.Gold)
	}
}

// drawJourney shows how far the eagle has come, with a flag at each checkpoint.
func (v *View) drawJourney() {
	bar := physics.BoxAt(physics.V(app.Middle, 52), physics.V(440, 12))
	along := func(share float64) physics.Vec { return physics.V(bar.Min.X+share*bar.Size().X, 36) }
	v.gui.Panel(physics.BoxAt(physics.V(app.Middle, 42), physics.V(500, 60)), 0)
	share := v.game.Flight.Share(&v.stage.Level)
	v.gui.Bar(bar, share, ui.Gold)
	for _, sortie := range v.stage.Sorties {
		if sortie.What == flight.Checkpoint {
			v.canvas.Draw(v.art.flight("flag"), along((sortie.Seconds+2)/v.stage.Seconds), render.Style{})
		}
	}
	v.canvas.Draw(v.art.flight("marker"), along(share), render.Style{})
}

// showFlight answers the events that only the flight has.
func (v *View) showFlight(event game.Event) {
	switch event.Kind {
	case flight.CraftDowned:
		v.bringDown(event)
	case flight.PlumeTaken:
		v.stars(event.Pos, 4)
	case flight.CheckpointPassed:
		v.Popups.Add(ui.Popup{
			Place: v.game.Flight.Pos.Sub(physics.V(0, 1.6)),
			Word:  "Checkpoint",
			Color: ui.Gold,
			Large: true,
		})
	case flight.CraftFired, flight.EagleRolled:
		v.cloud(event.Pos, "puff", 3, 0.7)
	}
}
