package view

import (
	"math"

	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// ballPlace returns where a ball is on the screen, between the last two ticks.
func (v *View) ballPlace(ball rules.Ball, between float64) physics.Vec {
	for _, old := range v.before.balls {
		// A ball that has gone through a portal is never seen on the way.
		const longestStep = 80
		if old.ID == ball.ID && (ball.Hold != rules.Flying || old.Pos.Sub(ball.Pos).Len() < longestStep) {
			return v.ToScreen(old.Pos.Lerp(ball.Pos, between))
		}
	}
	return v.ToScreen(ball.Pos)
}

// ballColor is the colour of a ball's glow and trail. It tells of its state or, where two play, whose it is.
func (v *View) ballColor(owner int) render.Color {
	if v.game.Seats() > 1 {
		return ui.PlayerColors[owner]
	}
	if v.game.Idle >= rules.ChargeTicks {
		return ui.Gold
	}
	for _, power := range [...]powerup.Kind{
		powerup.PassThrough, powerup.Energy, powerup.Blast, powerup.Weak, powerup.Fast, powerup.Rush, powerup.Slow,
	} {
		if v.game.Active(power) {
			return powerLooks[power].color
		}
	}
	if v.game.Pulling {
		return pullColor
	}
	if v.game.Hurrying {
		return turboColor
	}
	if v.theme.chicken {
		return 0xd07830
	}
	return 0x6f8cff
}

func (v *View) drawBall(ball rules.Ball, place physics.Vec) {
	// A hit makes the ball swell, and it shrinks back within a few frames.
	swell := 1 + math.Round(8*math.Exp(-18*(v.Clock-v.ballHit)))/20*oneIf(!v.gui.ReducedMotion)
	size := swell * v.scale() / fieldScale * ball.Size / v.game.Mode.BallSize
	if v.game.Mode.HasPerks {
		v.drawBallHalo(&ball, place)
	}
	if v.game.Seats() > 1 {
		v.gui.Mark(ball.Owner, place, math.Round(ball.Size*fieldScale+15), 0)
	}
	switch {
	case v.theme.chicken:
		v.drawChicken(ball, place, size)
	case v.closeUp.zoom != 1:
		v.canvas.Zoomed(v.ballSprite(), place, size, render.Style{})
	default:
		// It has few sizes, so each is prepared once, which is quicker than scaling it in every frame.
		sprite := v.ballSprite()
		v.canvas.Fit(sprite, physics.BoxAt(snap(place), snap(sprite.Size().Scale(size))), render.Style{})
	}
	if v.game.Idle >= rules.ChargeTicks && ball.Hold == rules.Flying || ball.Guided > 0 {
		// Brackets close in on a ball that is about to be steered.
		charge := max(ui.Progress(float64(v.game.Idle), rules.ChargeTicks, rules.SteerTicks), oneIf(ball.Guided > 0))
		closing := 1.9 - charge
		v.canvas.Draw(v.art.reticle, place, render.Style{
			Tint:  ui.Gold,
			Fade:  0.7 - charge,
			Angle: 4 * v.Clock * oneIf(!v.gui.ReducedMotion),
			Scale: physics.V(closing, closing),
		})
	}
}

func (v *View) ballSprite() *render.Sprite {
	switch {
	case v.game.Active(powerup.Energy):
		return v.art.campaign("ball-energy")
	case v.game.Active(powerup.Blast):
		return v.art.campaign("ball-blast")
	case v.game.Active(powerup.Weak):
		return v.art.campaign("ball-weak")
	}
	return v.art.ball
}

func (v *View) drawChicken(ball rules.Ball, place physics.Vec, size float64) {
	const winceSeconds, flapsASecond = 0.18, 5
	sprite := v.art.chicken[1]
	style := render.Style{Scale: physics.V(size, size)}
	if ball.Hold == rules.Flying {
		beat := v.Clock * flapsASecond
		sprite = v.art.chicken[[...]int{0, 1, 2, 1}[int(4*beat)%4]]
		// She faces the way she flies, and leans into the climb or the dive.
		facing := math.Copysign(1, ball.Vel.X)
		style.Scale.X *= facing
		style.Angle = facing * (0.4*math.Atan2(ball.Vel.Y, math.Abs(ball.Vel.X)) + 0.08*math.Sin(2*math.Pi*beat))
	} else {
		place.Y -= 3 + 2*math.Abs(v.gui.Sway(v.Clock, 4))
	}
	if v.Clock-v.ballHit < winceSeconds {
		sprite = v.art.chickenHit
	}
	v.canvas.Draw(sprite, place, style)
}

// drawAim dots the way that a ball will go. The dots are counted from the far end, so they stand
// still while the ball eats them up.
func (v *View) drawAim(ball rules.Ball) {
	const gap = 22
	var room [6]physics.Vec
	path := v.game.Preview(ball, room[:0])
	next := 0.0
	for i := len(path) - 1; i > 0; i-- {
		leg := path[i-1].Sub(path[i])
		for ; next < leg.Len(); next += gap {
			place := v.ToScreen(path[i].Add(leg.WithLen(next)))
			v.canvas.Fit(v.art.dot, physics.BoxAt(snap(place), physics.V(11, 11)),
				render.Style{Tint: ui.Night, Fade: 0.3})
			v.canvas.Fit(v.art.dot, physics.BoxAt(snap(place), physics.V(7, 7)), render.Style{Tint: render.White})
		}
		next -= leg.Len()
	}
}

// leaveTrails drops particles where each ball was a tick ago, so that they never run ahead of it.
func (v *View) leaveTrails() {
	// The trails of a whole crowd would hide the balls, and use up the particles.
	const ticksPerFeather, mostTrails = 14, 6
	for _, ball := range v.before.balls[:min(len(v.before.balls), mostTrails)] {
		if ball.Hold != rules.Flying {
			continue
		}
		place := v.ToScreen(ball.Pos)
		trail := render.Particle{
			Sprite: v.art.dot,
			Tint:   v.ballColor(ball.Owner),
			Pos:    place,
			Scale:  ball.Size / 10,
			Grow:   -1,
			Fade:   0.68,
			Life:   0.26,
		}
		v.lights.Add(trail)
		if v.theme.chicken && v.game.Tick%ticksPerFeather == 0 {
			v.shedFeathers(place, 1, 40)
		}
	}
}

func (v *View) shedFeathers(place physics.Vec, count int, speed float64) {
	v.gui.Burst(&v.Rand, v.debris, count, speed, render.Particle{
		Sprite:  v.art.feather,
		Pos:     place,
		Gravity: 160,
		Drag:    2.5,
		Spin:    4,
		Scale:   0.9,
		Life:    0.8,
	})
}

// drawPull draws sparks that stream from each ball to the paddle while the player pulls.
func (v *View) drawPull(between float64) {
	const sparks, mostBalls = 9, 4
	if !v.ballsShow() {
		return
	}
	flow := math.Mod(4*v.Clock, 1) * oneIf(!v.gui.ReducedMotion)
	for _, ball := range v.now.balls[:min(len(v.now.balls), mostBalls)] {
		seat := v.game.Seat(ball.Owner)
		if !*seat.Pulling {
			continue
		}
		paddle := v.ToScreen(seat.Paddle.Ahead(0))
		from := v.ballPlace(ball, between)
		for i := range sparks {
			place := from.Lerp(paddle, (float64(i)+flow)/sparks)
			dot := physics.BoxAt(snap(place), physics.V(7, 7))
			v.canvas.Fit(v.art.dot, dot, render.Style{Tint: pullColor, Fade: 0.3})
		}
	}
}
