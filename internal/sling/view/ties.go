package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// drawLines draws the ropes, chains and springs, which go behind what they hold.
func (p *Painter) drawLines(world *rigid.World) {
	for _, tie := range p.stage.Ties {
		if tie.Kind.IsPin() {
			continue
		}
		from, to := world.Ends(tie.ID)
		length := tie.To.Sub(tie.From).Len()
		switch {
		case world.Broken(tie.ID):
			p.drawLooseEnd(world, tie.A, from, length)
			p.drawLooseEnd(world, tie.B, to, length)
		case tie.Kind == level.Spring:
			p.tile(p.art.toys("spring"), from, to, to.Sub(from).Len()/math.Ceil(length+0.01), 1, 0)
		case tie.Kind == level.Chain:
			p.drawRope(p.art.toys("chain"), from, to, length)
		default:
			p.drawRope(p.art.toys("rope"), from, to, length)
		}
	}
}

// drawLooseEnd draws what dangles from a peg or a balloon, of a line that has parted.
func (p *Painter) drawLooseEnd(world *rigid.World, body rigid.Body, end physics.Vec, length float64) {
	if body == rigid.Fixed || p.stage.Cast[body].Kind == level.Balloon && !world.Removed(body) {
		dangling := min(0.4*length, 0.9)
		p.drawRope(p.art.toys("rope"), end, end.Add(physics.V(0.05, dangling)), dangling)
	}
}

// drawRope draws a rope of some length, which sags if its ends are nearer than that.
func (p *Painter) drawRope(sprite *render.Sprite, from, to physics.Vec, length float64) {
	const tileMetres, mostTiles = 0.45, 40
	span := to.Sub(from).Len()
	sag := 0.4 * math.Sqrt(max(length*length-span*span-0.02, 0))
	at := func(share float64) physics.Vec { return from.Lerp(to, share).Add(physics.V(0, 4*sag*share*(1-share))) }
	count := physics.Clamp(math.Round(length/tileMetres), 1, mostTiles)
	for i := 0.0; i < count; i++ {
		p.stretch(sprite, at(i/count), at((i+1)/count), 1.2, 0)
	}
}

// drawPins draws hinges, welds, and the pegs that lines are fixed to.
func (p *Painter) drawPins(world *rigid.World) {
	for _, tie := range p.stage.Ties {
		sprite := p.pinOf(tie)
		from, to := world.Ends(tie.ID)
		if tie.B == rigid.Fixed {
			from = to
		}
		// A peg stays when its rope is cut.
		if sprite != nil && (!world.Broken(tie.ID) || !tie.Kind.IsPin()) {
			p.draw(sprite, from, render.Style{})
		}
	}
}

func (p *Painter) pinOf(tie rules.Tie) *render.Sprite {
	onBridge := tie.B != rigid.Fixed && p.stage.Cast[tie.B].Kind == level.Slat
	switch {
	case tie.Holds(rigid.Fixed) && (onBridge || !tie.Kind.IsPin()):
		return p.art.toys("peg")
	case tie.Kind == level.Weld:
		return p.art.toys("weld")
	case tie.Kind == level.Hinge && !onBridge:
		return p.art.toys("bolt")
	}
	return nil
}
