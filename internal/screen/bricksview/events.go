package bricksview

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/game/bricks"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// show answers an event with what the eye gets. sounds.go has what the ear gets.
func (v *view) show(event game.Event) {
	place, power := v.ToScreen(event.Pos), bricks.Power(event.Subject)
	switch event.Kind {
	case bricks.BallLaunched:
		if v.launched == never {
			v.launched = v.clock
		}
		v.shockWave(place, 70, render.White)
	case bricks.WallHit:
		v.ballHit = v.clock
		v.sparks(place, 4, 170, v.ballColor())
		v.flash(place, 1, v.ballColor())
	case bricks.PaddleHit, bricks.BallStuck:
		v.ballHit = v.clock
		if !v.kit.Calm {
			v.paddleDip.Kick(physics.V(0, 7))
		}
		v.sparks(place, 6, 220, render.White)
	case bricks.SolidHit:
		v.ballHit = v.clock
		if !v.game.Mode.Full {
			// Among many walls, the screen would never stand still.
			v.jolt(place, event.Dir.WithLen(-8))
		}
		v.sparks(place, 8, 320, 0xffd9a0)
	case bricks.BrickBroken:
		v.shatter(event, place)
	case bricks.PowerGained:
		if event.Points > 0 {
			v.popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold})
		} else {
			v.announcement = announcement{power, v.clock}
		}
		v.shockWave(place, 150, powerLooks[power].color)
		v.sparks(place, 12, 340, powerLooks[power].color)
	case bricks.PowerDropped, bricks.PowerMissed, bricks.PowerEnded:
		v.sparks(place, 5, 130, powerLooks[power].color)
	case bricks.BallSteered:
		v.showSteering(place, event.Dir.Scale(v.scale()))
	case bricks.BallRescued:
		v.freeze(120 * time.Millisecond)
		v.jolt(place, physics.V(0, 6))
		v.shockWave(place, 220, powerLooks[bricks.Heart].color)
		v.sparks(place, 16, 420, powerLooks[bricks.Heart].color)
		v.popups.Add(ui.Popup{Place: v.besideBall(place), Word: "Saved!", Color: render.White})
	case bricks.BallLost:
		v.jolt(place, physics.V(0, 8))
	case bricks.LevelWon, bricks.GameWon:
		v.kit.Confetti(&v.rand, v.confetti, place, 90, 900, 1.6)
	default:
		v.showCampaign(event, place)
	}
}

// freeze holds the game for a moment to give a hit weight. Freezes never add up.
func (v *view) freeze(length time.Duration) { v.hitStop = max(v.hitStop, length) }

// besideBall returns a place on the screen for a word about the ball: near it, towards the middle.
func (v *view) besideBall(ball physics.Vec) physics.Vec {
	return ball.Add(render.Screen.Center().Sub(ball).WithLen(90))
}

// shatter shows a brick cracking, falling away and bursting into shards.
func (v *view) shatter(event game.Event, place physics.Vec) {
	sprite, color := v.art.Brick(v.game.Layout(), event.Subject), brickColors[event.Subject]
	size := event.Size.Scale(v.scale())
	scale := min(size.X/sprite.Size().X, size.Y/sprite.Size().Y, 1.5)
	push := event.Dir.WithLen(110)
	body := render.Particle{
		Sprite: sprite, Pos: place, Vel: push, Gravity: 1100, Spin: v.rand.Between(-5, 5), Scale: scale, Grow: -1, Fade: 0.15, Life: 0.4,
	}
	v.debris.Add(body)
	body.Sprite = v.art.crack
	v.debris.Add(body)
	for range 8 {
		from := place.Add(physics.V(size.X*v.rand.Between(-0.4, 0.4), size.Y*v.rand.Between(-0.4, 0.4)))
		v.kit.Burst(&v.rand, v.debris, 1, 260, render.Particle{
			Sprite: v.art.shards[v.rand.Intn(len(v.art.shards))], Tint: color, Pos: from, Vel: push.Sub(physics.V(0, 70)),
			Gravity: 1100, Spin: 12, Scale: min(scale, 1.1), Grow: -0.5, Life: 0.7,
		})
	}
	v.flash(place, 1.8*scale, color)
	v.ballHit, v.ripple = v.clock, ripple{center: place, began: v.clock, height: 5}
	points := ui.Popup{Place: place, Points: event.Points, Color: render.White}
	if event.Subject == level.Special.String() {
		points.Color, v.ripple.height = ui.Gold, 12
		v.freeze(40 * time.Millisecond)
		v.jolt(place, event.Dir.WithLen(-5))
	}
	v.popups.Add(points)
}

// showSteering shows that the game has turned the ball, and marks the brick that it now flies at.
func (v *view) showSteering(place, toBrick physics.Vec) {
	v.shockWave(place, 170, ui.Gold)
	v.sparks(place, 12, 300, ui.Gold)
	v.popups.Add(ui.Popup{Place: v.besideBall(place), Word: "Nudge!", Color: ui.Gold})
	if toBrick != (physics.Vec{}) {
		v.debris.Add(render.Particle{Sprite: v.art.reticle, Tint: ui.Gold, Pos: place.Add(toBrick), Spin: 2, Scale: 1.8, Grow: -0.5, Life: 1.2})
	}
}
