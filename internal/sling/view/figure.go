package view

import (
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/sling/level"
)

type pose struct {
	pos   physics.Vec
	angle float64
}

// figure is a thing as it is to be drawn.
type figure struct {
	kind *level.Kind
	pose
	size physics.Vec
	// number picks a balloon's colour.
	number int
	// wear is how many thirds of its life are gone, and swell how much larger than life it is.
	wear  int
	swell float64
	// gaze is the direction in which it looks.
	gaze                        physics.Vec
	blinking, wincing, grinning bool
}

// isFigure reports whether a kind is drawn as a figure, in front of the ground.
func (p *Painter) isFigure(kind *level.Kind) bool {
	return p.art.looks[kind].whole != nil && kind != level.Palace
}

func (p *Painter) drawFigure(f figure) {
	const gazeShare = 0.028
	l := p.art.looks[f.kind]
	scale := physics.V(f.size.X/f.kind.Extent.X, f.size.Y/f.kind.Extent.Y).Scale(1 + f.swell)
	style := render.Style{Angle: f.angle, Scale: scale}
	switch {
	case l.outline != nil:
		p.draw(l.outline, f.pos, style)
	case f.kind == level.Balloon:
		l.whole = p.art.toys([...]string{"balloon-1", "balloon-2", "balloon-3"}[f.number%3])
	case f.kind == level.Trampoline && f.wincing:
		l.whole = p.art.toys("trampoline-pressed")
	case f.kind == level.Slat:
		// The bridge's rope runs on under its slats.
		p.draw(p.art.toys("rope"), f.pos, render.Style{Angle: f.angle, Scale: physics.V(1.35, 1)})
	}
	p.draw(l.whole, f.pos, style)
	switch {
	case l.pupils == nil:
	case f.wincing:
		p.draw(l.wince, f.pos, style)
	case f.blinking:
		p.draw(l.blink, f.pos, style)
	default:
		p.draw(l.pupils, f.pos.Add(f.gaze.Scale(gazeShare*f.size.X)), style)
	}
	if f.wear > 0 && l.worn[0] != nil {
		p.draw(l.worn[min(f.wear, 2)-1], f.pos, style)
	}
	if f.grinning && !f.wincing && l.grin != nil {
		p.draw(l.grin, f.pos, style)
	}
	if l.gear[0] != nil {
		p.draw(l.gear[min(f.wear, 1)], f.pos, style)
	}
}
