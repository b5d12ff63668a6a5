package bricksview

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/game/bricks"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// This file shows what only the full modes have: the boss, the gun, and the like.

func (v *view) showCampaign(event game.Event, place physics.Vec) {
	switch event.Kind {
	case bricks.BrickHit, bricks.BrickResisted:
		v.ballHit, v.ripple = v.clock, ripple{center: place.Sub(event.Dir.WithLen(20)), began: v.clock, height: 4}
		v.sparks(place, 6, 260, brickColors[event.Subject])
	case bricks.BrickHealed, bricks.BrickGrown:
		v.sparks(place, 2, 90, 0x4be37a)
	case bricks.Exploded:
		v.explode(place, 1.3)
	case bricks.FloorHit:
		v.sparks(place, 6, 220, powerLooks[bricks.Floor].color)
	case bricks.BallRecalled:
		v.shockWave(place, 150, ui.Gold)
	case bricks.HelpGiven:
		v.shockWave(place, 170, ui.Gold)
		v.popups.Add(ui.Popup{Place: place.Sub(physics.V(0, 36)), Word: "A little help", Color: ui.Gold})
	case bricks.LifeLost:
		v.freeze(120 * time.Millisecond)
	case bricks.BossHit:
		v.ballHit = v.clock
		v.freeze(40 * time.Millisecond)
		v.jolt(place, event.Dir.WithLen(-6))
		v.sparks(place, 14, 380, render.White)
		v.popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold})
	case bricks.BossEnraged:
		v.shockWave(place, 420, 0xff4d5e)
	case bricks.BossBeaten:
		for range 9 {
			v.explode(place.Add(physics.V(v.rand.Between(-110, 110), v.rand.Between(-40, 70))), 2)
		}
	case bricks.PaddleStruck:
		v.jolt(place, physics.V(0, 7))
		v.sparks(place, 12, 320, 0xff4d5e)
	case bricks.StarsEarned:
		v.stars, v.starsAt = event.Stars, v.clock
	}
}

// explode shows a fireball. In a chain, those that would be too many flashes are only sparks.
func (v *view) explode(place physics.Vec, size float64) {
	if v.sparks(place, 6, 420, 0xffb040); v.flashes.Allow(v.clock) {
		v.debris.Add(render.Particle{Sprite: v.art.campaign("explosion"), Pos: place, Scale: size / 2, Grow: 1.4, Life: 0.4})
	} else {
		v.shockWave(place, 120*size, 0xff8a2b)
	}
	v.jolt(place, physics.V(v.rand.Sign()*3, 3))
}

func (v *view) drawBoss() {
	boss := v.game.Boss
	if boss.Hits == 0 {
		return
	}
	pace := 2.0
	if v.game.Enraged() {
		pace = 4
	}
	sprite, place := v.art.boss[int(v.clock*pace)%2], v.ToScreen(boss.Box().Center())
	if boss.Unhit < bricks.BossGuardTicks {
		sprite = v.art.boss[2]
	}
	v.canvas.Draw(sprite, place, render.Style{})
	v.kit.Bar(physics.BoxAt(physics.V(place.X, place.Y+62), physics.V(130, 10)), float64(boss.Hits)/float64(v.game.Layout().BossHits), 0xff4d5e)
}

func (v *view) drawShots(between float64) {
	back := (between - 1) / bricks.Hz
	for _, shot := range v.game.Shots {
		v.canvas.Draw(v.art.campaign("shot"), v.ToScreen(shot.Pos.Add(shot.Vel.Scale(back))), render.Style{})
	}
	for _, bolt := range v.game.Bolts {
		v.canvas.Draw(v.art.boss[3], v.ToScreen(bolt.Pos.Add(bolt.Vel.Scale(back))), render.Style{})
	}
}

// drawFloor draws the barrier, which fades in its last second.
func (v *view) drawFloor() {
	for _, timer := range v.game.Timers {
		if box := v.boxToScreen(bricks.Field); timer.Power == bricks.Floor {
			box.Min.Y, box.Max.Y = box.Max.Y-6, box.Max.Y+8
			v.canvas.NineSlice(v.art.campaign("floor"), box, render.Style{Fade: 1 - float64(timer.Ticks)/bricks.Hz})
		}
	}
}

// warpButton is where the warp is offered, and where a finger takes it.
var warpButton = physics.BoxAt(physics.V(rightColumn, 360), physics.V(panelWidth, 124))

func (v *view) drawWarp() {
	if !v.game.Progress.Warp || v.kit.Spectating {
		return
	}
	center := warpButton.Center()
	v.kit.Panel(warpButton, 0)
	v.canvas.Draw(v.art.campaign("warp"), center.Sub(physics.V(0, 28+3*v.kit.Sway(v.clock, 4))), render.Style{})
	v.canvas.Text("Warp on", center.Add(physics.V(0, 14)), render.Font{Size: 22, Bold: true, Color: ui.Gold})
	v.canvas.Text(v.prompts().warp, center.Add(physics.V(0, 40)), render.Font{Size: 18, MaxWidth: panelWidth - 12})
}

// Handle takes the warp at a tap on it.
func (v *view) Handle(float64) {
	controls := v.kit.Controls
	v.warping = v.warping || controls.Clicked && controls.Device == input.Touch && warpButton.Contains(controls.Pointer)
}

// Steer passes that on.
func (v *view) Steer(in game.Input) game.Input {
	in.Warp, v.warping = in.Warp || v.warping, false
	return in
}

// drawStars shows those of the level that has just been won.
func (v *view) drawStars() {
	const seconds = 2.5
	switch age := v.clock - v.starsAt; {
	case v.game.Outcome == game.Won && v.stars > 0:
		v.kit.Stars(physics.V(middle, 56), 56, v.stars)
	case age < seconds:
		center := physics.V(middle, 340-40*v.kit.Arrive(age, 0.3))
		v.kit.Panel(physics.BoxAt(center, physics.V(230, 80)), 0)
		v.kit.Stars(center, 56, v.stars)
	}
}

// drawPlayers lists everybody's score, with the player at the paddle in gold.
func (v *view) drawPlayers(top float64) {
	g := v.game
	if len(g.Waiting) == 0 {
		return
	}
	v.panel(leftColumn, top, 16+28*float64(len(g.Waiting)+1))
	row := func(player, score int, color render.Color) {
		y := top - 6 + 28*float64(player)
		v.canvas.Number("P", player, physics.V(leftColumn-66, y), render.Font{Size: 20, Bold: true, Color: color, Align: render.Left})
		v.canvas.Number("", score, physics.V(leftColumn+66, y), render.Font{Size: 20, Color: color, Align: render.Right})
	}
	row(g.Player, g.Score, ui.Gold)
	for _, seat := range g.Waiting {
		row(seat.Player, seat.Score, ui.Mist)
	}
}
