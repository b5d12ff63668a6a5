package view

import (
	"time"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// show answers an event with what the eye gets. sounds.go has what the ear gets.
func (v *View) show(event game.Event) {
	place := v.ToScreen(event.Pos)
	power := powerup.Named(event.Subject)
	switch event.Kind {
	case rules.BallLaunched:
		if v.launched == ui.Never {
			v.launched = v.Clock
		}
		v.shockWave(place, 70, render.White)
	case rules.WallHit:
		v.ballHit = v.Clock
		v.sparks(place, 4, 170, v.ballColor(event.Seat))
		v.flash(place, 1, v.ballColor(event.Seat))
	case rules.PaddleHit, rules.BallStuck:
		v.ballHit = v.Clock
		if !v.gui.ReducedMotion {
			v.paddleDip[event.Seat].Kick(physics.V(0, -7*v.game.PaddleOf(event.Seat).Facing()))
		}
		v.sparks(place, 6, 220, render.White)
	case rules.SolidHit:
		v.ballHit = v.Clock
		if !v.game.Mode.HasWorlds {
			// Among many walls, the screen would never stand still.
			v.jolt(place, event.Dir.WithLen(-8))
		}
		v.sparks(place, 8, 320, 0xffd9a0)
	case rules.BrickBroken:
		v.shatter(event, place)
	case rules.PowerGained:
		switch {
		case event.Points > 0:
			v.Popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold})
		case v.game.Mode.IsVersus:
			// There is no room behind the paddles for an announcement.
			v.Popups.Add(ui.Popup{Place: v.besideBall(place), Word: powerLooks[power].label, Color: render.White})
		default:
			v.announcement = announcement{power, v.Clock}
		}
		v.shockWave(place, 150, powerLooks[power].color)
		v.sparks(place, 12, 340, powerLooks[power].color)
	case rules.PowerDropped, rules.PowerMissed, rules.PowerEnded:
		v.sparks(place, 5, 130, powerLooks[power].color)
	case rules.BallSteered:
		v.showSteering(place, event.Dir.Scale(v.scale()))
	case rules.BallRescued:
		v.Freeze(120 * time.Millisecond)
		v.jolt(place, physics.V(0, 6))
		v.shockWave(place, 220, powerLooks[powerup.Heart].color)
		v.sparks(place, 16, 420, powerLooks[powerup.Heart].color)
		v.Popups.Add(ui.Popup{Place: v.besideBall(place), Word: "Saved!", Color: render.White})
	case rules.BallLost:
		// In an expedition, spare balls come and go all the time.
		if !v.game.Mode.HasPerks || v.game.Phase() != rules.InPlay {
			v.jolt(place, physics.V(0, 8))
		}
	case rules.BallPassed, rules.Goal, rules.AttackSent, rules.WallRebuilt, rules.RoundEnded:
		v.showPair(event, place)
	case rules.TallyBegun, rules.GameWon:
		v.gui.Confetti(&v.Rand, v.confetti, place, 90, 900, 1.6)
	case rules.LevelWon:
		// After a tally, the confetti has been thrown already.
		if v.tally.Title == "" && !v.game.Mode.HasPerks {
			v.gui.Confetti(&v.Rand, v.confetti, place, 90, 900, 1.6)
		}
	default:
		v.showCampaign(event, place)
	}
}

// besideBall returns a place on the screen for a word about the ball: near it, towards the middle.
func (v *View) besideBall(ball physics.Vec) physics.Vec {
	return ball.Add(render.Screen.Center().Sub(ball).WithLen(90))
}

// shatter shows a brick cracking, falling away and bursting into shards.
func (v *View) shatter(event game.Event, place physics.Vec) {
	sprite := v.brickSprite(event.Subject)
	color := brickColors[event.Subject]
	size := event.Size.Scale(v.scale())
	scale := min(size.X/sprite.Size().X, size.Y/sprite.Size().Y, 1.5)
	push := event.Dir.WithLen(110)
	body := render.Particle{
		Sprite:  sprite,
		Pos:     place,
		Vel:     push,
		Gravity: 1100,
		Spin:    v.Rand.Between(-5, 5),
		Scale:   scale,
		Grow:    -1,
		Fade:    0.15,
		Life:    0.4,
	}
	// When a whole wall goes at once, less of each brick is thrown, so that the ball can still be found.
	shards := 3
	if !v.debris.Crowded() {
		shards = 8
		v.debris.Add(body)
		body.Sprite = v.art.crack
		v.debris.Add(body)
	}
	for range shards {
		from := place.Add(physics.V(size.X*v.Rand.Between(-0.4, 0.4), size.Y*v.Rand.Between(-0.4, 0.4)))
		v.gui.Burst(&v.Rand, v.debris, 1, 260, render.Particle{
			Sprite:  v.art.shards[v.Rand.Intn(len(v.art.shards))],
			Tint:    color,
			Pos:     from,
			Vel:     push.Sub(physics.V(0, 70)),
			Gravity: 1100, Spin: 12, Scale: min(scale, 1.1), Grow: -0.5, Life: 0.7,
		})
	}
	v.flash(place, 1.8*scale, color)
	v.ballHit = v.Clock
	v.ripple = ripple{center: place, began: v.Clock, height: 5}
	points := ui.Popup{Place: place, Points: event.Points, Color: render.White}
	if v.game.Seats() > 1 {
		points.Color = ui.PlayerColors[event.Seat]
	}
	if event.Subject == level.Special.String() {
		points.Color = ui.Gold
		v.ripple.height = 12
		v.Freeze(40 * time.Millisecond)
		v.jolt(place, event.Dir.WithLen(-5))
	}
	// An expedition's points come from its coins.
	if !v.game.Mode.HasPerks {
		v.Popups.Add(points)
	}
}

// showSteering shows that the game has turned the ball, and marks the brick that it now flies at.
func (v *View) showSteering(place, toBrick physics.Vec) {
	v.shockWave(place, 170, ui.Gold)
	v.sparks(place, 12, 300, ui.Gold)
	v.Popups.Add(ui.Popup{Place: v.besideBall(place), Word: "Nudge!", Color: ui.Gold})
	if toBrick != (physics.Vec{}) {
		v.debris.Add(render.Particle{
			Sprite: v.art.reticle,
			Tint:   ui.Gold,
			Pos:    place.Add(toBrick),
			Spin:   2,
			Scale:  1.8,
			Grow:   -0.5,
			Life:   1.2,
		})
	}
}

// showCampaign answers the events that only the campaign and the modes like it have.
func (v *View) showCampaign(event game.Event, place physics.Vec) {
	switch event.Kind {
	case rules.BrickHit, rules.BrickResisted:
		v.ballHit = v.Clock
		v.ripple = ripple{center: place.Sub(event.Dir.WithLen(20)), began: v.Clock, height: 4}
		v.sparks(place, 6, 260, brickColors[event.Subject])
	case rules.BrickHealed, rules.BrickGrown:
		v.sparks(place, 2, 90, 0x4be37a)
	case rules.Exploded:
		v.explode(place, v.game.Perks.BlastGrowth.More(1.3))
	case rules.FloorHit:
		v.sparks(place, 6, 220, powerLooks[powerup.Floor].color)
	case rules.BallRecalled:
		v.shockWave(place, 150, ui.Gold)
	case rules.HelpGiven:
		v.shockWave(place, 170, ui.Gold)
		v.Popups.Add(ui.Popup{Place: place.Sub(physics.V(0, 36)), Word: "A little help", Color: ui.Gold})
	case rules.LifeLost:
		v.Freeze(120 * time.Millisecond)
	case rules.BossHit:
		v.ballHit = v.Clock
		v.Freeze(40 * time.Millisecond)
		v.jolt(place, event.Dir.WithLen(-6))
		v.sparks(place, 14, 380, render.White)
		v.Popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold})
		v.scraps(place, 3, 260)
	case rules.PartBroken:
		v.scraps(place, 5, 260)
		v.shockWave(place, 150, ui.Gold)
		v.Popups.Add(ui.Popup{Place: place, Points: event.Points, Color: render.White})
	case rules.BossEnraged:
		v.Freeze(120 * time.Millisecond)
		v.shockWave(place, 520, danger)
		v.scraps(place, 10, 420)
	case rules.BossFalling:
		v.Freeze(250 * time.Millisecond)
		v.shockWave(place, 480, render.White)
	case rules.BossBeaten:
		v.showLastBlast(event, place)
	case rules.PaddleStruck:
		v.jolt(place, physics.V(0, 7))
		v.sparks(place, 12, 320, danger)
	case rules.BallTeleported:
		v.shockWave(place, 110, pullColor)
		v.shockWave(v.ToScreen(event.Pos.Add(event.Dir)), 170, pullColor)
	case rules.ComboRaised:
		v.comboChanged = v.Clock
	case rules.ComboLost:
		v.comboChanged = v.Clock
		if v.game.Phase() == rules.InPlay {
			v.Popups.Add(ui.Popup{Place: place.Add(physics.V(0, 62)), Word: "Combo lost", Color: danger})
		}
	case rules.FinaleBegun:
		v.shockWave(place, 520, ui.Gold)
	case rules.LevelRetried:
		v.noteLevel()
	default:
		v.showExpedition(event, place)
	}
}
