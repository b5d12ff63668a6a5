package view

import (
	"math"

	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// effects is all that moves on the screen without being part of the game. Places are on the screen.
type effects struct {
	// lights glow behind the bricks, debris flies in front of them, and confetti over everything.
	lights, debris, confetti *render.Particles
	paddleDip                [rules.MostSeats]render.Spring
	ripple                   ripple
	// These are readings of the clock: when a ball last hit anything, and when a blast last sent out a ring.
	ballHit, lastRing float64
	// spoiler is the harmful power-up that the picture shows, if any.
	spoiler powerup.Kind
	// These three follow the game smoothly. The last two run from 0 to 1.
	paddleWidth         [rules.MostSeats]float64
	heartRise, circling float64
	// The counts of motes and confetti that are due but not yet set off.
	motesDue, confettiDue float64
}

func newEffects() effects {
	return effects{
		lights: render.NewParticles(512, render.Add), debris: render.NewParticles(512, render.Over),
		confetti: render.NewParticles(256, render.Over), ballHit: ui.Never,
	}
}

func (v *View) animateEffects(seconds float64) {
	v.followSpoiler()
	v.lights.Update(seconds)
	v.debris.Update(seconds)
	v.confetti.Update(seconds)
	v.animatePaddles(seconds)
	v.heartRise = ui.Approach(v.heartRise, oneIf(v.game.Heart), 0.1, seconds)
	v.circling = ui.Approach(v.circling, oneIf(v.spoiledBy(powerup.Chaos)), 0.15, seconds)

	if v.gui.ReducedMotion {
		return
	}
	const motesASecond, confettiASecond = 4, 50
	for v.motesDue += motesASecond * seconds; v.motesDue >= 1; v.motesDue-- {
		v.lights.Add(render.Particle{
			Sprite: v.art.spark, Tint: v.theme.motes, Pos: v.randomPlace(), Vel: physics.V(v.Rand.Between(-8, 8), -9),
			Scale: 0.05, Grow: 14, Fade: 0.35, Life: 3,
		})
	}
	for v.confettiDue += confettiASecond * seconds * oneIf(v.game.Outcome == game.Won); v.confettiDue >=
		1; v.confettiDue-- {
		v.gui.Confetti(&v.Rand, v.confetti, physics.V(v.randomPlace().X, -10), 1, 90, 3.5)
	}
}

func oneIf(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func (v *View) randomPlace() physics.Vec {
	return physics.V(v.Rand.Between(0, render.Width), v.Rand.Between(0, render.Height))
}

func (v *View) sparks(place physics.Vec, count int, speed float64, color render.Color) {
	v.gui.Burst(&v.Rand, v.debris, count, speed, render.Particle{
		Sprite: v.art.spark,
		Tint:   color,
		Pos:    place,
		Drag:   4,
		Scale:  0.9,
		Grow:   -0.8,
		Life:   0.45,
	})
}

// shockWave sends out a ring that ends about size logical pixels across.
func (v *View) shockWave(place physics.Vec, size float64, color render.Color) {
	const start = 0.15
	if v.gui.ReducedMotion {
		v.debris.Add(render.Particle{
			Sprite: v.art.ring,
			Tint:   color,
			Pos:    place,
			Scale:  size / 200,
			Fade:   0.2,
			Life:   0.35,
		})
		return
	}
	v.debris.Add(render.Particle{
		Sprite: v.art.ring,
		Tint:   color,
		Pos:    place,
		Scale:  start * size / 96,
		Grow:   1/start - 1,
		Fade:   0.2,
		Life:   0.35,
	})
}

// jolt shakes the screen for a blow at a place. With reduced motion, a still ring marks it instead.
func (v *View) jolt(place, push physics.Vec) {
	if v.gui.ReducedMotion {
		v.shockWave(place, 110, render.White)
	} else {
		v.Shake.Kick(push)
	}
}

// flash lights a place up for a moment, unless there have been too many flashes.
func (v *View) flash(place physics.Vec, scale float64, color render.Color) {
	if v.MayFlash() {
		v.lights.Add(render.Particle{Sprite: v.art.glow, Tint: color, Pos: place, Scale: scale, Life: 0.25})
	}
}

// ripple is a wave that runs through the bricks from the last one that broke.
type ripple struct {
	center physics.Vec
	began  float64
	// height is how far it moves the nearest bricks, in logical pixels.
	height float64
}

func (r ripple) offsetAt(place physics.Vec, now float64) physics.Vec {
	const speed, reach, seconds = 900, 260, 0.22
	away := place.Sub(r.center)
	distance := away.Len()
	phase := (now - r.began - distance/speed) / seconds
	if distance >= reach || phase <= 0 || phase >= 1 {
		return physics.Vec{}
	}
	return away.WithLen(r.height * (1 - distance/reach) * math.Sin(math.Pi*phase))
}

// explode shows a fireball. In a chain, those that would be too many flashes are sparks and a ring.
func (v *View) explode(place physics.Vec, size float64) {
	const ringGapSeconds = 0.06
	v.sparks(place, 6, 420, 0xffb040)
	if v.MayFlash() {
		v.debris.Add(render.Particle{
			Sprite: v.art.campaign("explosion"),
			Pos:    place,
			Scale:  size / 2,
			Grow:   1.4,
			Life:   0.4,
		})
	} else if v.Clock-v.lastRing >= ringGapSeconds {
		v.lastRing = v.Clock
		v.shockWave(place, 120*size, 0xff8a2b)
	}
	v.jolt(place, physics.V(v.Rand.Sign()*3, 3))
}
