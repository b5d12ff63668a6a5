package view

import (
	"math"

	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// drawWorld draws the backdrop, and leaves the camera set for the field.
func (v *View) drawWorld() {
	camera := v.worldCamera()
	if camera.Offset != (physics.Vec{}) {
		v.canvas.Fill(render.Screen, render.Style{Tint: render.Black})
	}
	v.canvas.Camera = camera
	if v.spoiledBy(powerup.Darkness) {
		v.canvas.Fill(render.Screen, render.Style{Tint: render.Black})
	} else {
		v.canvas.Fit(v.art.backdrop, render.Screen, render.Style{})
	}
	if v.closeUp.zoom != 1 {
		// The backdrop does not grow with the field, so it steps back into the dark.
		v.gui.Veil(0.8 * v.closeUp.amount)
	}
	v.canvas.Camera.Offset = camera.Offset.Add(v.Shake.Offset())
}

// drawField draws all that is in play. Things that share a blend mode go together, in one batch.
func (v *View) drawField(between float64) {
	v.drawSecondChance()
	v.drawGlows(between)
	v.lights.Draw(v.canvas)
	if v.game.MiniGame.On() {
		v.drawMiniGame()
	} else if !v.spoiledBy(powerup.Darkness) {
		v.drawBricks(between)
	}
	v.drawFloors()
	v.drawFight()
	v.drawPull(between)
	v.drawFrame()
	v.drawSimpleBoss()
	v.drawShots(between)
	v.debris.Draw(v.canvas)
	v.drawLightning()
	v.drawCoins(between)
	v.drawBets()
	v.Popups.Draw(v.gui, render.Plain)
	v.drawDrops(between)
	for seat := range v.game.Seats() {
		v.drawPaddle(seat, between)
	}
	if v.ballsShow() {
		for _, ball := range v.now.balls {
			if v.gui.ShowAim {
				v.drawAim(ball)
			}
			v.drawBall(ball, v.ballPlace(ball, between))
		}
	}
}

func (v *View) drawFrame() {
	box := v.boxToScreen(rules.Field).Grow(physics.V(railWidth, railWidth))
	if v.game.Mode.IsVersus {
		// Both ends are open, so the frame's top and bottom go off the screen.
		box = box.Grow(physics.V(0, 100))
		v.drawGoalLines()
	}
	v.canvas.Frame(v.art.frame, box, render.Style{})
}

func (v *View) drawDrops(between float64) {
	for _, drop := range v.game.Drops {
		place := v.dropPlace(drop, between)
		if v.game.Mode.IsVersus && drop.Power.IsAttack() {
			v.canvas.Draw(v.gui.SeatArt("attack"), place, render.Style{})
		}
		v.canvas.Draw(v.art.drops[drop.Power], place, render.Style{})
	}
}

// drawSecondChance draws the green that rises from the bottom while a heart is held.
func (v *View) drawSecondChance() {
	const height, floorWidth = 130, 3
	if v.heartRise == 0 {
		return
	}
	box := v.boxToScreen(rules.Field)
	box.Min.Y = box.Max.Y - height*v.heartRise
	v.canvas.NineSlice(v.art.secondChance, box, render.Style{Blend: render.Multiply})
	// Nothing multiplied by black shows, so a line marks the firm floor during chaos too.
	box.Min.Y = box.Max.Y - floorWidth
	v.canvas.Fill(box, render.Style{Tint: powerLooks[powerup.Heart].color, Fade: 1 - v.heartRise})
}

func (v *View) drawGlows(between float64) {
	// A glow is large and costly to blend, and in a crowd the rest would only be glare.
	const most = 8
	for _, drop := range v.game.Drops[:min(len(v.game.Drops), most)] {
		style := render.Style{Tint: powerLooks[drop.Power].color, Blend: render.Add, Fade: 0.25}
		v.canvas.Fit(v.art.glow, physics.BoxAt(snap(v.dropPlace(drop, between)), physics.V(120, 72)), style)
	}
	if !v.ballsShow() {
		return
	}
	for _, ball := range v.now.balls[:min(len(v.now.balls), most)] {
		v.canvas.Draw(v.art.glow, v.ballPlace(ball, between),
			render.Style{Tint: v.ballColor(ball.Owner), Blend: render.Add, Fade: 0.3})
	}
}

// snap rounds a place to whole logical pixels.
func snap(place physics.Vec) physics.Vec { return physics.V(math.Round(place.X), math.Round(place.Y)) }

func (v *View) dropPlace(drop rules.Drop, between float64) physics.Vec {
	if v.game.Outcome != game.Unfinished {
		between = 1
	}
	return v.ToScreen(drop.Pos.Sub(v.game.DropVelocity(drop).Scale((1 - between) / rules.Hz)))
}

func (v *View) drawShots(between float64) {
	back := (between - 1) / rules.Hz
	for _, shot := range v.game.Shots {
		sprite := v.art.campaign("shot")
		if shot.Pellet {
			sprite = cards.Art(v.canvas, "pellet")
		}
		style := render.Style{Angle: math.Atan2(shot.Vel.X, -shot.Vel.Y)}
		v.canvas.Draw(sprite, v.ToScreen(shot.Pos.Add(shot.Vel.Scale(back))), style)
	}
	for _, bolt := range v.game.Bolts {
		v.canvas.Draw(v.art.boss.bolt, v.ToScreen(bolt.Pos.Add(bolt.Vel.Scale(back))), render.Style{})
	}
}

// ballsShow reports whether the balls are still in play.
func (v *View) ballsShow() bool {
	return v.game.Outcome == game.Unfinished && v.game.Phase() < rules.BossDeath
}
