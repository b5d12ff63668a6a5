package view

import (
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

func (v *View) notePaddleWidths() {
	for seat := range v.game.Seats() {
		v.paddleWidth[seat] = v.game.PaddleOf(seat).Width
	}
}

func (v *View) animatePaddles(seconds float64) {
	for seat := range v.game.Seats() {
		v.paddleDip[seat].Update(seconds)
		v.paddleWidth[seat] = ui.Approach(v.paddleWidth[seat], v.game.PaddleOf(seat).Width, 0.04, seconds)
	}
}

func (v *View) drawPaddle(seat int, between float64) {
	stats := v.game.Seat(seat).Stats
	paddle := *v.game.PaddleOf(seat)
	paddle.X = v.before.paddleX[seat] + (v.now.paddleX[seat]-v.before.paddleX[seat])*between
	paddle.Width = v.paddleWidth[seat]
	box := v.boxToScreen(paddle.Box()).Move(v.paddleDip[seat].Offset())
	forward := physics.V(0, paddle.Facing())
	face := box.Center().Add(forward.Scale(box.Size().Y / 2))
	style := render.Style{Fade: 0.85 * oneIf(paddle.Vanished())}

	mark := box.Center().Sub(forward.Scale(7))
	if v.game.IsTogether() && v.game.Paddle.Box().Overlaps(v.game.Pair.Paddle.Box()) {
		// The second is drawn over the first, which must still show.
		style.Fade = max(style.Fade, 0.45*float64(seat))
		mark = mark.Add(physics.V(26*float64(seat)-13, 22))
	}
	if stats.Gun {
		gun := style
		gun.Scale = physics.V(1, -paddle.Facing())
		v.canvas.Draw(v.art.campaign("gun"), face.Add(forward.Scale(8)), gun)
	}
	switch {
	case v.game.Mode.HasPerks:
		v.drawKitPaddle(v.expeditionPaddle(seat), box, style)
	case v.game.Seats() > 1:
		v.canvas.NineSlice(v.party.paddles[seat], box, style)
	default:
		v.drawThirds(box, style)
	}
	if v.party.Count > 1 {
		v.gui.Mark(max(seat, v.game.Player-1), mark, 22, 0.85*oneIf(paddle.Vanished()))
	}
	if stats.Frozen {
		v.canvas.NineSlice(v.art.campaign("frost"), box.Grow(physics.V(4, 4)), style)
	}
	if stats.Sticky {
		glue := physics.BoxAt(face.Sub(forward), physics.V(box.Size().X-14, 9))
		v.canvas.NineSlice(v.gui.Art.Sprite("bar-fill"), glue, render.Style{Tint: powerLooks[powerup.Sticky].color})
	}
}

// expeditionPaddle returns the picture of the kit's paddle or, where there are two, of the seat's.
func (v *View) expeditionPaddle(seat int) *render.Sprite {
	if v.game.Seats() > 1 {
		return v.party.paddles[seat]
	}
	return v.expedition.kitPaddle
}

// drawThirds draws the usual paddle's three parts, each a third of the width, as the rules count them.
func (v *View) drawThirds(box physics.Box, style render.Style) {
	third := box.Size().X / 3
	for i, sprite := range v.art.paddle {
		part := box
		part.Min.X = box.Min.X + float64(i)*third
		part.Max.X = box.Min.X + float64(i+1)*third
		v.canvas.NineSlice(sprite, part, style)
	}
}

// drawFloors draws the barrier behind each paddle that has one. It fades in its last second.
func (v *View) drawFloors() {
	for _, timer := range v.game.Timers {
		if timer.Power != powerup.Floor {
			continue
		}
		field := v.boxToScreen(rules.Field)
		center := physics.V(field.Center().X, field.Max.Y+1)
		if v.game.PaddleOf(timer.Seat).End == rules.FarEnd {
			center.Y = field.Min.Y - 1
		}
		box := physics.BoxAt(center, physics.V(field.Size().X, 14))
		v.canvas.NineSlice(v.art.campaign("floor"), box, render.Style{Fade: 1 - float64(timer.Ticks)/rules.Hz})
	}
}
