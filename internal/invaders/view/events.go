package view

import (
	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// debris says how the sparks of each kind's end fly: a grub's splash and fall, a moth's flutter
// down, and a seer's shoot out.
var debris = map[string]struct {
	count                int
	speed, gravity, drag float64
}{
	rules.Grub.Name: {14, 190, 700, 1}, rules.Moth.Name: {12, 230, 130, 5}, rules.Seer.Name: {20, 420, 0, 6},
	rules.Saucer.Name: {40, 420, 260, 3}, rules.Cannon.Name: {60, 480, 600, 2},
}

// show answers an event with what the eye gets.
func (v *View) show(event game.Event) {
	place := toScreen(event.Pos)
	look := v.looks[event.Subject]
	switch event.Kind {
	case rules.AlienKilled, rules.SaucerHit:
		v.sparks.Add(render.Particle{Sprite: look.death[0], Tint: look.tint(), Pos: place, Scale: 1, Life: 0.4})
		v.explode(look, place)
	case rules.CannonHit:
		v.explode(look, place)
		if !v.gui.ReducedMotion {
			v.Shake.Kick(physics.V(5, 7))
		}
	case rules.ShieldHit, rules.WallHit, rules.BombShot:
		v.sparks.Add(render.Particle{Sprite: look.death[0], Tint: look.tint(), Pos: place, Scale: 1, Life: 0.26})
		v.scatter(6, 150, render.Particle{Tint: look.tint(), Pos: place, Gravity: 400})
	case rules.ExtraLife:
		v.scatter(30, 260, render.Particle{Tint: ui.Gold, Pos: physics.V(columns[event.Seat], 590), Drag: 3})
	case rules.CannonRepaired:
		v.scatter(40, 320, render.Particle{Tint: ui.PlayerColors[event.Seat], Pos: place, Drag: 3})
	}
}

func (v *View) explode(look look, place physics.Vec) {
	d := debris[look.kind.Name]
	v.scatter(d.count, d.speed, render.Particle{Tint: look.tint(), Pos: place, Gravity: d.gravity, Drag: d.drag})
	if v.MayFlash() {
		v.sparks.Add(render.Particle{
			Sprite: v.gui.Art.Sprite("glow"),
			Tint:   look.tint(),
			Pos:    place,
			Scale:  1 + float64(d.count)/25,
			Fade:   0.3,
			Life:   0.3,
		})
	}
}

func (v *View) scatter(count int, speed float64, model render.Particle) {
	model.Sprite = v.gui.Art.Sprite("dot")
	model.Scale = 0.5
	model.Life = 0.6
	v.gui.Burst(&v.Rand, v.sparks, count, speed, model)
}
