package view

import (
	"math"

	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// danger is the colour of a boss's warnings and of its health.
const danger render.Color = 0xff4d5e

func (v *View) drawSimpleBoss() {
	boss := &v.game.Boss
	if boss.Hits == 0 || v.game.Mode.HasFights {
		return
	}
	posesASecond := 2.0
	if v.game.Enraged() {
		posesASecond = 4
	}
	sprite := v.art.boss.simple[int(v.Clock*posesASecond)%2]
	place := v.ToScreen(boss.Box().Center())
	if boss.Unhit < rules.BossGuardTicks {
		sprite = v.art.boss.simple[2]
	}
	v.canvas.Draw(sprite, place, render.Style{})
}

// drawFight draws a boss of several parts, and its attack.
func (v *View) drawFight() {
	fight := &v.game.Boss.Fight
	if fight.Act == rules.NoFight || fight.Act == rules.Dead {
		return
	}
	v.drawAttack(&fight.Attack)
	offset, style := v.bossMotion(fight)
	body := v.ToScreen(fight.Parts[0].Box.Center()).Add(offset)
	if fight.Act != rules.Dying {
		v.drawJoints(fight, offset, style)
	}
	if fight.Parts[0].Role != rules.Absent {
		v.drawSprite(v.bodySprite(fight), body, style)
	}
	for _, part := range fight.Parts[1:] {
		sprite := v.art.boss.part[fight.Stage-1]
		if part.Role == rules.Armour && v.art.boss.shutPart != nil {
			sprite = v.art.boss.shutPart
		}
		place := v.ToScreen(part.Box.Center()).Add(offset)
		partStyle := render.Style{Fade: style.Fade}
		if fight.Act == rules.Dying {
			// The parts fall away at once, and the body dies alone.
			partStyle.Fade = ui.Progress(float64(fight.ActTicks), 0, rules.Hz/3)
		}
		if isRightClaw(v.game.Layout(), fight.Parts, part) {
			partStyle.Scale = physics.V(-1, 1)
		}
		if part.Role != rules.Absent {
			v.drawSprite(sprite, place, partStyle)
		}
	}
}

// bossMotion returns how the boss moves beside its hit boxes: as it enters, roars and dies.
func (v *View) bossMotion(fight *rules.Fight) (offset physics.Vec, style render.Style) {
	age := float64(fight.ActTicks)
	tremble := physics.V(4*v.gui.Sway(v.Clock, 55), 0)
	switch fight.Act {
	case rules.Entering:
		style.Fade = 1 - ui.Progress(age, 0.2*rules.EntranceTicks, 0.55*rules.EntranceTicks)
		offset = tremble.Scale(oneIf(age > 0.7*rules.EntranceTicks))
	case rules.Roaring:
		offset = tremble
	case rules.Dying:
		return v.deathMotion(age / rules.DeathTicks)
	}
	return offset, style
}

func (v *View) bodySprite(fight *rules.Fight) *render.Sprite {
	art := &v.art.boss
	stage := fight.Stage - 1
	landed := fight.Act == rules.Entering && fight.ActTicks > 0.7*rules.EntranceTicks
	switch {
	case fight.Act == rules.Dying && fight.ActTicks > rules.DeathTicks/3:
		return art.dead
	case fight.Act == rules.Dying || v.game.Boss.Unhit < rules.BossGuardTicks:
		return art.hurt[stage]
	case fight.Parts[0].Role == rules.Weak && art.open[stage] != nil:
		return art.open[stage]
	case fight.Attack.Warning > 0 || fight.Act == rules.Roaring || landed:
		return art.warn[stage]
	}
	return art.body[stage]
}

// drawJoints draws the crab's arms from its body, and the flytrap's stalks from the ceiling.
func (v *View) drawJoints(fight *rules.Fight, offset physics.Vec, style render.Style) {
	const gap = 17
	body := fight.Parts[0].Box.Center()
	for i, part := range fight.Parts {
		if v.art.boss.joint == nil || part.Role == rules.Absent {
			continue
		}
		tip := part.Box.Center()
		root := physics.V(tip.X+(rules.Field.Center().X-tip.X)/4, 8)
		if v.game.Layout().Boss == "crab" {
			if i == 0 {
				continue
			}
			root = body.Add(physics.V(math.Copysign(88, tip.X-body.X), -6))
		}
		way := tip.Sub(root)
		for along := 0.0; along < way.Len() && tip.Y > 0; along += gap {
			v.drawSprite(v.art.boss.joint, v.ToScreen(root.Add(way.WithLen(along))).Add(offset), style)
		}
	}
}

// observeFight sets off the blasts of a boss that is dying, and the jolt of one that lands.
func (v *View) observeFight() {
	const blastEvery = rules.Hz / 5
	fight := &v.game.Boss.Fight
	body := v.boxToScreen(fight.Parts[0].Box)
	offset, _ := v.bossMotion(fight)
	switch {
	case fight.Act == rules.Entering && fight.ActTicks == 0.7*rules.EntranceTicks:
		v.jolt(body.Center(), physics.V(0, 12))
		v.shockWave(body.Center(), 520, danger)
		v.gui.Sound("boss-rage")
	case fight.Act == rules.Dying && fight.ActTicks%blastEvery == 1:
		place := physics.V(v.Rand.Between(body.Min.X, body.Max.X), v.Rand.Between(body.Min.Y, body.Max.Y))
		v.showThroe(place.Add(offset), float64(fight.ActTicks)/rules.DeathTicks)
	}
}

// scraps throws pieces of the boss from a place.
func (v *View) scraps(place physics.Vec, count int, speed float64) {
	if v.art.boss.scrap == nil {
		return
	}
	v.gui.Burst(&v.Rand, v.debris, count, speed, render.Particle{
		Sprite: v.art.boss.scrap, Pos: place, Vel: physics.V(0, -120), Gravity: 800, Spin: 9, Scale: 1, Life: 1.1,
	})
}
