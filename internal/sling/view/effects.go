package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
	"breakout/internal/ui"
)

// effects is all that moves on the screen without being part of the game.
type effects struct {
	// debris lives in the pixels of the drawings, and confetti on the screen.
	debris, confetti *render.Particles
	// trail is the way that the last bird flew.
	trail []puff
	// These are when the slingshot was let go, the player lost a heart, and the pigs laughed.
	released, hurt, laughed float64
	// pigsBefore is how many there were when the last bird was thrown.
	pigsBefore int
}

type puff struct {
	place physics.Vec
	// large marks where an ability was used.
	large bool
}

func newEffects() effects {
	return effects{
		debris: render.NewParticles(300, render.Over), confetti: render.NewParticles(160, render.Over),
		trail: make([]puff, 0, 96), released: ui.Never, hurt: ui.Never, laughed: ui.Never,
	}
}

func (v *View) animateEffects(seconds float64) {
	v.debris.Update(seconds)
	v.confetti.Update(seconds)
}

// show answers an event with what the eye gets. sounds.go has what the ear gets.
func (v *View) show(event game.Event) {
	switch event.Kind {
	case rules.BirdThrown:
		v.released = v.Clock
		v.trail = v.trail[:0]
		v.pigsBefore = v.game.PigsLeft()
	case rules.BirdLoaded:
		if v.game.Turn.Thrown > 0 && v.game.PigsLeft() == v.pigsBefore && !v.stage.IsDuel() {
			v.laughed = v.Clock
			v.gui.Sound("pig-laugh")
		}
	case rules.BirdDashed, rules.BirdSplit, rules.EggLaid:
		v.addPuff(puff{event.Pos, true})
		v.shed(event, 5)
	case rules.BirdHit:
		v.shed(event, int(8*event.Force))
		v.cloud(event.Pos, "puff", int(5*event.Force), 0.5)
	case rules.BirdGone:
		v.shed(event, 6)
		v.cloud(event.Pos, "puff", 4, 0.7)
	case rules.BlockHit:
		v.splinter(event, int(4*event.Force), 0.6)
	case rules.BlockBroken:
		v.splinter(event, 4+int(4*event.Size.X), 1)
		v.cloud(event.Pos, "puff", 2, 0.6)
		v.jolt(1.5, 0)
	case rules.PigHit:
		v.bodies[event.Body].struck = v.Clock
	case rules.PigPopped:
		v.cloud(event.Pos, "puff", 9, 0.6+event.Size.X)
		v.stars(event.Pos, 6)
		v.jolt(3, 40*time.Millisecond)
	case rules.Exploded:
		v.blast(event.Pos)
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
	case rules.HeartLost, flight.EagleHit:
		v.hurt = v.Clock
		v.stars(event.Pos, 8)
		v.jolt(8, 120*time.Millisecond)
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
	case rules.LevelWon:
		v.gui.Confetti(&v.Rand, v.confetti, physics.V(app.Middle, 260), 90, 900, 1.8)
		return
	}
	if event.Points >= 5000 {
		// It stands clear of the lesser ones.
		v.Popups.Add(ui.Popup{Place: event.Pos.Sub(physics.V(0, 1)), Points: event.Points, Color: ui.Gold, Large: true})
	} else if event.Points >= 500 {
		v.Popups.Add(ui.Popup{Place: event.Pos, Points: event.Points, Color: render.White})
	}
}

// burst sets off particles at a place in the field.
func (v *View) burst(count int, speed float64, model render.Particle) {
	model.Pos = model.Pos.Scale(artScale)
	v.gui.Burst(&v.Rand, v.debris, count, speed, model)
}

func (v *View) shed(bird game.Event, count int) {
	v.burst(count, 260, render.Particle{
		Sprite:  v.art.own("feather"),
		Tint:    feathers[bird.Subject],
		Pos:     bird.Pos,
		Gravity: 220,
		Drag:    2.5,
		Spin:    5,
		Scale:   1,
		Life:    1.1,
	})
}

func (v *View) cloud(place physics.Vec, sprite string, count int, size float64) {
	v.burst(count, 220*size, render.Particle{
		Sprite:  v.art.own(sprite),
		Pos:     place,
		Drag:    4,
		Gravity: -80,
		Scale:   size,
		Grow:    -0.9,
		Life:    0.6,
	})
}

func (v *View) stars(place physics.Vec, count int) {
	v.burst(count, 520, render.Particle{
		Sprite: v.art.own("dizzy-star"),
		Pos:    place,
		Drag:   3,
		Spin:   8,
		Scale:  1.4,
		Grow:   -0.6,
		Life:   0.6,
	})
}

// splinter throws bits of a block from all along it or, for a mere knock, from the place of that.
func (v *View) splinter(block game.Event, count int, size float64) {
	bits, ok := v.art.bits[block.Subject]
	for i := 0; ok && i < count; i++ {
		from := block.Pos
		if block.Kind == rules.BlockBroken {
			from = from.Add(block.Dir.Scale(block.Size.X * v.Rand.Between(-0.5, 0.5)))
		}
		v.burst(1, 300, render.Particle{
			Sprite:  bits[v.Rand.Intn(len(bits))],
			Pos:     from,
			Vel:     physics.V(0, -120),
			Gravity: 900,
			Spin:    10,
			Scale:   1.2 * size,
			Grow:    -0.4,
			Life:    0.9,
		})
	}
}

func (v *View) blast(place physics.Vec) {
	v.cloud(place, "smoke", 10, 1.7)
	if v.MayFlash() {
		v.debris.Add(render.Particle{
			Sprite: v.art.own("blast"),
			Pos:    place.Scale(artScale),
			Scale:  0.5,
			Grow:   2.2,
			Life:   0.35,
		})
	}
	v.jolt(8, 50*time.Millisecond)
}

// jolt shakes the screen by some pixels, and holds the game for a moment. Such holds never add up.
func (v *View) jolt(pixels float64, hold time.Duration) {
	v.Freeze(hold)
	if !v.gui.ReducedMotion {
		v.Shake.Kick(physics.V(v.Rand.Sign(), 1).WithLen(pixels))
	}
}

func (v *View) leaveTrail() {
	const ticksApart = rules.Hz / 10
	bird, airborne := v.game.Airborne()
	if airborne && v.game.PhaseTicks%ticksApart == 1 {
		v.addPuff(puff{place: bird.Pos})
	}
}

func (v *View) addPuff(p puff) {
	if len(v.trail) < cap(v.trail) {
		v.trail = append(v.trail, p)
	}
}

func (v *View) drawTrail() {
	for i, p := range v.trail {
		sprite := v.art.own("trail")
		size := [...]float64{0.9, 0.6}[i%2]
		if p.large {
			sprite = v.art.own("puff")
			size = 0.8
		}
		v.draw(sprite, p.place, render.Style{Scale: physics.V(size, size)})
	}
}
