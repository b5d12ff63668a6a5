package view

import (
	"math"

	"breakout/internal/audio"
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
	v.drawJoints(fight, offset, style)
	if fight.Parts[0].Role != rules.Absent {
		v.drawSprite(v.bodySprite(fight), body, style)
	}
	for _, part := range fight.Parts[1:] {
		sprite := v.art.boss.part[fight.Stage-1]
		if part.Role == rules.Armour && v.art.boss.shutPart != nil {
			sprite = v.art.boss.shutPart
		}
		place := v.ToScreen(part.Box.Center()).Add(offset)
		partStyle := style
		if fight.Act == rules.Dying && part.Role == rules.Breakable {
			partStyle.Fade = ui.Progress(float64(fight.ActTicks), 0, rules.Hz/3)
		}
		if v.game.Layout().Boss == "crab" && place.X > body.X {
			partStyle.Scale = physics.V(-1, 1)
		}
		if part.Role != rules.Absent {
			v.drawSprite(sprite, place, partStyle)
		}
	}
}

// bossMotion returns how the boss trembles as it roars, and sinks and fades as it dies.
func (v *View) bossMotion(fight *rules.Fight) (offset physics.Vec, style render.Style) {
	age := float64(fight.ActTicks)
	tremble := physics.V(4*v.gui.Sway(v.Clock, 55), 0)
	moves := oneIf(!v.gui.ReducedMotion)
	switch fight.Act {
	case rules.Entering:
		style.Fade = 1 - ui.Progress(age, 0.2*rules.EntranceTicks, 0.55*rules.EntranceTicks)
		offset = tremble.Scale(oneIf(age > 0.7*rules.EntranceTicks))
	case rules.Roaring:
		offset = tremble
	case rules.Dying:
		style.Fade = ui.Progress(age, 0.85*rules.DeathTicks, rules.DeathTicks)
		offset = tremble.Add(physics.V(0, moves*110*age/rules.DeathTicks))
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

// drawAttack marks where an attack will land while it is announced, and then draws a beam.
func (v *View) drawAttack(attack *rules.Attack) {
	lane := v.boxToScreen(attack.BeamBox())
	if attack.Beam > 0 {
		fade := 1 - ui.Progress(float64(attack.Beam), 0, rules.BeamTicks/3)
		v.canvas.NineSlice(v.art.boss.beam, lane.Grow(physics.V(6, 0)), render.Style{Fade: fade})
	}
	if attack.Warning == 0 {
		return
	}
	mark := func(x float64) {
		place := physics.V(x, rules.PaddleTop+rules.PaddleHeight+16)
		if rules.Field.Contains(place) {
			v.canvas.Draw(v.art.motion("target"), v.ToScreen(place), render.Style{})
		}
	}
	bolts := v.game.NextMove().Bolts
	for bolt := range bolts {
		mark(v.game.BoltTarget(bolt))
	}
	if bolts == 0 {
		// The lane fills from its edges inwards as the time runs out.
		left := float64(attack.Warning) / rules.WarningTicks
		v.canvas.Fill(lane, render.Style{Tint: danger, Fade: 0.88})
		edge := lane.Size().X / 2 * (1 - left)
		style := render.Style{Tint: danger, Fade: 0.75}
		v.canvas.Fill(physics.Box{Min: lane.Min, Max: physics.V(lane.Min.X+edge+2, lane.Max.Y)}, style)
		v.canvas.Fill(physics.Box{Min: physics.V(lane.Max.X-edge-2, lane.Min.Y), Max: lane.Max}, style)
		mark(attack.X)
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
		place := physics.V(v.Rand.Between(body.Min.X, body.Max.X), v.Rand.Between(body.Min.Y, body.Max.Y)).Add(offset)
		v.explode(place, 1.5)
		v.scraps(place, 3, 300)
		rising := 3*float64(fight.ActTicks)/rules.Hz - 5
		v.gui.Speaker.Play("brick-explosive", audio.Style{Semitones: rising, Decibels: -3})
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
