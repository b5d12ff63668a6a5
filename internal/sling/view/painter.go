package view

import (
	"math"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// Painter draws what stands in a stage, with no game under way. The view adds the life to it, and the
// map and the editor use it as it is.
type Painter struct {
	// Lens maps the field to the screen.
	Lens render.Lens

	canvas  *render.Canvas
	art     *art
	stage   *rules.Stage
	land    cutscene.Landscape
	terrain terrain
}

// NewPainter returns a painter with no stage yet.
func NewPainter(gui *ui.Context) Painter {
	art := loadArt(gui)
	return Painter{canvas: gui.Canvas, art: &art}
}

// For returns a painter for a stage, which shares this one's sprites.
func (p Painter) For(stage *rules.Stage) Painter {
	p.stage = stage
	p.land = cutscene.NewLandscape(p.canvas, stage.Setting)
	p.terrain = newTerrain(stage, p.art)
	return p
}

// draw draws a sprite in the field.
func (p *Painter) draw(sprite *render.Sprite, place physics.Vec, style render.Style) {
	p.canvas.Zoomed(sprite, p.Lens.Apply(place), p.Lens.Zoom/artScale, style)
}

// stretch lays a sprite from one point to another, at some times its own thickness.
func (p *Painter) stretch(sprite *render.Sprite, from, to physics.Vec, thickness float64, tint render.Color) {
	way := to.Sub(from)
	// Neighbours overlap by the width of their soft ends.
	scale := physics.V((way.Len()+1.5/p.Lens.Zoom)*artScale/sprite.Size().X, thickness)
	p.draw(sprite, from.Lerp(to, 0.5), render.Style{Angle: math.Atan2(way.Y, way.X), Scale: scale, Tint: tint})
}

// tile lays a row of a sprite from one point to another. Each is about a length long, in metres.
func (p *Painter) tile(sprite *render.Sprite, from, to physics.Vec, length, thickness float64, tint render.Color) {
	const mostTiles = 40
	count := physics.Clamp(math.Round(to.Sub(from).Len()/length), 1, mostTiles)
	for i := 0.0; i < count; i++ {
		p.stretch(sprite, from.Lerp(to, i/count), from.Lerp(to, (i+1)/count), thickness, tint)
	}
}

func (p *Painter) floor() physics.Vec { return p.Lens.Apply(physics.V(0, p.stage.Field.Y)) }

// DrawSky covers the screen with the sky and the hills.
func (p *Painter) DrawSky() { p.land.DrawDistance(p.canvas, p.floor().Y, 0) }

// DrawFloor draws the level ground that every stage has.
func (p *Painter) DrawFloor() { p.land.DrawGround(p.canvas, p.floor(), p.Lens.Zoom/80) }

// DrawFixed draws all that never moves: what toys stand on and ropes hang from, the palace and the terrain.
func (p *Painter) DrawFixed() {
	for _, g := range p.terrain.gallows {
		timber := p.art.toys("timber")
		arm := g.top.Sub(g.anchor)
		p.tile(timber, g.top.Sub(arm.Scale(0.45)), g.top.Add(physics.V(0, 0.6)), 1, 0.7, 0)
		p.tile(timber, g.top, g.foot, 1.5, 1, 0)
		p.tile(timber, g.anchor.Sub(arm.Scale(0.15)), g.top.Add(arm.Scale(0.15)), 1.5, 1, 0)
	}
	for _, s := range p.terrain.supports {
		p.draw(s.sprite, s.pos, s.style)
	}
	p.drawTerrain()
}

// DrawStill draws the loose pieces where a world has them, with the slingshot and its birds.
func (p *Painter) DrawStill(world *rigid.World) {
	const mostBirds = 8
	p.drawLines(world)
	for i, piece := range p.stage.Pieces {
		body := rigid.Body(i)
		if !world.Removed(body) && p.isFigure(piece.Kind) {
			at := pose{world.Origin(body), world.Motion(body).Angle}
			p.drawFigure(figure{kind: piece.Kind, pose: at, size: piece.Size, number: i})
		}
	}
	p.drawPins(world)
	p.draw(p.art.own("sling-back"), p.stage.Rest.Add(forkOffset), render.Style{})
	p.draw(p.art.own("sling-front"), p.stage.Rest.Add(forkOffset), render.Style{})
	for i, kind := range p.stage.Birds[:min(len(p.stage.Birds), mostBirds)] {
		at := pose{pos: p.queuePlace(p.stage.Birds, i)}
		if p.Lens.Zoom > previewZoom {
			p.drawFigure(figure{kind: kind, pose: at, size: p.waitingSize(kind)})
		}
	}
}

// previewZoom is the scale, in pixels a metre, under which birds are too small to be worth drawing.
const previewZoom = 14

// waitingSize returns the size of a bird in the queue, which stands further back than the loaded one.
func (p *Painter) waitingSize(bird *level.Kind) physics.Vec { return p.stage.SizeOf(bird).Scale(0.8) }

// queuePlace returns where one of some waiting birds stands.
func (p *Painter) queuePlace(birds []*level.Kind, place int) physics.Vec {
	const first, gap = 0.45, 0.16
	x := p.stage.Rest.X - first
	for _, ahead := range birds[:place] {
		x -= p.waitingSize(ahead).X + gap
	}
	radius := p.waitingSize(birds[place]).X / 2
	return physics.V(x-radius, p.slingFoot()-radius)
}

// slingFoot returns the y of what the slingshot stands on.
func (p *Painter) slingFoot() float64 { return min(p.stage.Rest.Y+level.SlingHeight, p.stage.Field.Y) }

// Preview draws the whole stage small, inside a box.
func (p *Painter) Preview(box physics.Box) {
	floor := box.Max.Y - 0.1*box.Size().Y
	p.land.DrawSky(p.canvas, box)
	if p.stage.IsFlight() {
		p.canvas.Zoomed(p.art.eagle[0], box.Center(), box.Size().Y/300, render.Style{})
		return
	}
	all := p.stage.Built.With(p.stage.Rest).With(physics.V(p.stage.Rest.X-moundBehind+1.5, p.stage.Field.Y))
	all = all.Grow(physics.V(1.5, 0))
	zoom := min(box.Size().X/all.Size().X, (floor-box.Min.Y)/(all.Size().Y+0.6))
	p.Lens = render.Lens{Zoom: zoom, Shift: physics.V(box.Center().X-all.Center().X*zoom, floor-p.stage.Field.Y*zoom)}
	p.DrawFixed()
	ground := physics.Box{Min: physics.V(box.Min.X, floor), Max: box.Max}
	p.canvas.Fill(ground, render.Style{Tint: p.terrain.colors.earth})
	ground.Max.Y = floor + 0.035*box.Size().Y
	p.canvas.Fill(ground, render.Style{Tint: p.terrain.colors.turf})
	p.DrawStill(p.stage.Untouched())
}

// DrawPiece draws a piece that is in no stage, about a point on the screen and at some pixels a metre.
func (p *Painter) DrawPiece(piece level.Piece, center physics.Vec, zoom float64) {
	alone := Painter{canvas: p.canvas, art: p.art, Lens: render.Lens{Zoom: zoom, Shift: center}}
	if piece.Kind == level.Rock {
		box := physics.BoxAt(center, piece.Size.Scale(zoom))
		p.canvas.Fill(box.Grow(physics.V(2, 2)), render.Style{Tint: outlineColor})
		p.canvas.Fill(box, render.Style{Tint: p.terrain.colors.rock})
		return
	}
	alone.drawFigure(figure{kind: piece.Kind, pose: pose{angle: -rigid.Radians(piece.Degrees)}, size: piece.Size})
}
