package view

import (
	"image"
	"math/bits"

	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// drawField draws all that is in play. The aliens jump from step to step, as they should; only the
// cannon and its shot, which move in every tick, are drawn between two.
func (v *View) drawField(between float64) {
	g := v.game
	v.drawShields()
	v.drawAliens()
	v.drawSaucer()
	for _, bomb := range g.Turn.Bombs {
		if bomb.Flying() {
			v.put(bomb.BombKind(), bomb.Pos, physics.Vec{}, bomb.Steps/2%2)
		}
	}
	if g.Shot.Flying() {
		v.put(rules.Shot, g.Shot.Pos, physics.V(0, (1-between)*float64(rules.Shot.Speed)), 0)
	}
	v.drawCannon(between)
	v.sparks.Draw(v.canvas)
}

// put draws a thing whose cell is at a place, moved by an offset in the field's pixels.
func (v *View) put(kind *rules.Kind, place image.Point, offset physics.Vec, pose int) {
	look := v.looks[kind.Name]
	v.canvas.Draw(look.poses[pose], toScreen(rules.Center(kind.At(place)).Add(offset)), render.Style{Tint: look.tint()})
}

func (v *View) drawAliens() {
	rack := &v.game.Player().Rack
	for i, alien := range rack.Aliens {
		// In the first pass, they appear one by one.
		if alien.HitPoints > 0 && (rack.Passes > 0 || i < rack.Next ||
			v.game.Tick == 0 && v.game.Interlude == rules.Playing) {
			v.put(rules.AlienKind(i), alien.Pos, physics.Vec{}, alien.Pose)
		}
	}
}

func (v *View) drawSaucer() {
	saucer := v.game.Turn.Saucer
	if saucer.ID > 0 {
		v.put(rules.Saucer, saucer.Place(), physics.Vec{}, saucer.X/16%2)
	} else if saucer.ShowsPrize() {
		place := toScreen(rules.Center(rules.Saucer.At(saucer.Place())))
		v.canvas.Number("", saucer.Prize, place,
			render.Font{Size: 32, Bold: true, Color: colors[rules.Saucer], Spacing: 2})
	}
}

func (v *View) drawCannon(between float64) {
	cannon := v.game.Cannon
	look := v.looks[rules.Cannon.Name]
	if cannon.Exploding > 0 {
		// Three changes in the second that it lasts.
		v.canvas.Draw(look.death[cannon.Exploding/21%2], toScreen(rules.Center(rules.Cannon.At(cannon.Place()))),
			render.Style{Tint: look.tint()})
	}
	if !cannon.Alive() {
		return
	}
	offset := physics.V(float64(cannon.Moved)*(between-1), 0)
	v.put(rules.Cannon, cannon.Place(), offset, 0)
	for y := rules.CannonY - 6; v.gui.ShowAim && y > rules.ShotCeiling; y -= 6 {
		dot := image.Rect(0, 0, 1, 1).Add(image.Pt(cannon.X+rules.Muzzle, y))
		v.canvas.Fill(boxToScreen(dot).Move(offset.Scale(pixel)), render.Style{Tint: ui.Mist, Fade: 0.5})
	}
}

// drawShields draws the shields and the ground, each pixel as the rules have it.
func (v *View) drawShields() {
	p := v.game.Player()
	for i := range p.Shields {
		for y, row := range p.Shields[i] {
			// They are darker towards the foot, and every other row a little more, like a tube's lines.
			style := render.Style{Tint: colors[rules.Shield], Fade: 0.012*float64(y) + 0.07*float64(y%2)}
			v.drawBits(row, rules.ShieldBox(i).Min.Add(image.Pt(0, y)), style)
		}
	}
	for i, nicks := range p.Nicks {
		v.drawBits(^nicks, image.Pt(32*i, rules.GroundY), render.Style{Tint: colors[rules.Grub], Fade: 0.2})
	}
}

// drawBits fills a rectangle for each run of set bits in a row of pixels.
func (v *View) drawBits(row uint32, left image.Point, style render.Style) {
	for row != 0 {
		start := bits.TrailingZeros32(row)
		end := start + bits.TrailingZeros32(^(row >> start))
		v.canvas.Fill(boxToScreen(image.Rect(start, 0, end, 1).Add(left)), style)
		row = row >> end << end
	}
}
