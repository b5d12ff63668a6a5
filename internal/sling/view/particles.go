package view

import (
	"time"

	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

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

// scraps throws small sprites of the toys' atlas about.
func (v *View) scraps(place physics.Vec, sprite string, tint render.Color, count int) {
	v.burst(count, 420, render.Particle{
		Sprite:  v.art.toys(sprite),
		Tint:    tint,
		Pos:     place,
		Gravity: 500,
		Drag:    2,
		Spin:    9,
		Scale:   1.5,
		Life:    0.9,
	})
}

type fireball struct {
	place physics.Vec
	began float64
	// bright is not set for one that comes too soon after another to flash.
	bright bool
}

func (v *View) blast(place physics.Vec) {
	v.cloud(place, "smoke", 7, 1.7)
	v.blasts++
	v.fireballs[v.blasts%len(v.fireballs)] = fireball{place, v.Clock, v.MayFlash()}
	v.jolt(8, 50*time.Millisecond)
}

// drawFireballs draws one for every blast. One that may not flash leaves out its brightest frame.
func (v *View) drawFireballs() {
	const seconds = 0.5
	frames := [...]string{"fireball-1", "fireball-2", "fireball-3", "fireball-4"}
	for _, f := range v.fireballs {
		age := (v.Clock - f.began) / seconds
		if age >= 1 || f == (fireball{}) {
			continue
		}
		frame := int(age * float64(len(frames)))
		if !f.bright {
			frame = max(frame, 1)
		}
		size := 1.1 + 0.7*age
		style := render.Style{Scale: physics.V(size, size), Fade: ui.Progress(age, 0.7, 1)}
		v.draw(v.art.toys(frames[frame]), f.place, style)
	}
}
