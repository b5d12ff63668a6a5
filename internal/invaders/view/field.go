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
	for seat := range g.Seats() {
		v.drawShot(seat, between)
		v.drawCannon(seat, between)
	}
	v.sparks.Draw(v.canvas)
}

// put draws a thing whose cell is at a place, moved by an offset in the field's pixels.
func (v *View) put(kind *rules.Kind, place image.Point, offset physics.Vec, pose int) {
	look := v.looks[kind.Name]
	v.canvas.Draw(look.poses[pose], centerOf(kind, place, offset), render.Style{Tint: look.tint()})
}

func centerOf(kind *rules.Kind, place image.Point, offset physics.Vec) physics.Vec {
	return toScreen(rules.Center(kind.At(place)).Add(offset))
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

// colorOf returns the colour of a seat's cannon or shot.
func (v *View) colorOf(kind *rules.Kind, seat int) render.Color {
	if v.game.Seats() > 1 {
		return ui.PlayerColors[seat]
	}
	return colors[kind]
}

func (v *View) drawShot(seat int, between float64) {
	shot := v.game.ShotOf(seat)
	if shot.Flying() {
		center := centerOf(rules.Shot, shot.Pos, physics.V(0, (1-between)*float64(rules.Shot.Speed)))
		v.canvas.Draw(v.looks[rules.Shot.Name].poses[0], center, render.Style{Tint: v.colorOf(rules.Shot, seat)})
	}
}

func (v *View) drawCannon(seat int, between float64) {
	cannon := v.game.CannonOf(seat)
	look := v.looks[rules.Cannon.Name]
	style := render.Style{Tint: v.colorOf(rules.Cannon, seat)}
	offset := physics.V(float64(cannon.Moved)*(between-1), 0)
	center := centerOf(rules.Cannon, cannon.Place(), physics.Vec{})
	if cannon.Exploding > 0 {
		// Three changes in the second that it lasts.
		v.canvas.Draw(look.death[cannon.Exploding/21%2], center, style)
	}
	if cannon.Wrecked {
		v.drawWreck(seat, center)
	}
	if !cannon.Alive() {
		return
	}
	center = center.Add(offset.Scale(pixel))
	v.canvas.Draw(look.poses[0], center, style)
	if v.game.Seats() > 1 {
		v.gui.Mark(seat, center.Add(physics.V(0, 28)), 18, 0)
	}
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
