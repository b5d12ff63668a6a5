package view

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// groundColors are the colours of a setting's terrain.
type groundColors struct{ turf, earth, rock render.Color }

var colorsOfSettings = map[string]groundColors{
	"meadow":  {0x72cf48, 0x9a6540, 0x9c9188},
	"party":   {0x457a51, 0x5a424c, 0x6b5f78},
	"wall":    {0x86a04e, 0x6f5645, 0x857c78},
	"town":    {0xb9968e, 0x7d6276, 0x8a7684},
	"gardens": {0x4cac58, 0x6c4c48, 0x948490},
	"terrace": {0x4cac58, 0x6c4c48, 0x948490},
	"palace":  {0xa82c50, 0x474c70, 0x70789a},
	"arena":   {0xdcb478, 0x8c6450, 0x94808c},
	"shore":   {0xf7dc94, 0xd4a468, 0xa89c94},
	"canyon":  {0xe08a52, 0xa84c34, 0x8c3c30},
	"fair":    {0x9cb83c, 0x8a5a38, 0xa08c78},
	"peaks":   {0xeef4ff, 0x4c5480, 0x626a94},
}

const outlineColor, mortarColor render.Color = 0x1d1238, 0x6f7891

// moundBehind is how far the mound under a raised slingshot reaches back, in metres.
const moundBehind = 6

// terrain is a stage's fixed things, worked out once into what is drawn. All is in the field.
type terrain struct {
	colors groundColors
	// layers are rock, masonry and earth, from the back.
	layers   [3]layer
	supports []decal
	gallows  []gallows
}

// layer is all the ground of one kind. Its pieces are drawn as one where they touch.
type layer struct {
	color     render.Color
	triangles [][3]physics.Vec
	// tops are the sides that have turf.
	sides, tops [][2]physics.Vec
	decals      []decal
}

// decal is a sprite that never moves.
type decal struct {
	sprite *render.Sprite
	pos    physics.Vec
	style  render.Style
}

// gallows holds a rope whose end is in the air. Its post stands to one side.
type gallows struct {
	anchor, top, foot physics.Vec
}

func newTerrain(stage *rules.Stage, a *art) terrain {
	t := terrain{colors: cmp.Or(colorsOfSettings[stage.Setting], colorsOfSettings["meadow"])}
	t.layers = [3]layer{{color: t.colors.rock}, {color: mortarColor}, {color: t.colors.earth}}
	var stack level.Stack
	for _, piece := range append(moundOf(stage), stage.Pieces...) {
		switch piece.Kind {
		case level.Rock, level.Crag, level.Masonry, level.Earth:
			t.addGround(stage, piece, a)
		}
		if !piece.Loose() {
			stack.Add(piece)
		}
	}
	for _, piece := range stage.Pieces {
		t.addSupport(stage, piece, &stack, a)
	}
	t.findGallows(stage, &stack)
	return t
}

// moundOf returns the earth that a raised slingshot stands on. It is only drawn.
func moundOf(stage *rules.Stage) []level.Piece {
	x := stage.Sling.X
	top := stage.Sling.Y - level.SlingHeight
	if top < 0.1 {
		return nil
	}
	return []level.Piece{level.NewGround(level.Earth, []physics.Vec{
		{X: x - moundBehind}, {X: x - moundBehind + 0.4, Y: top}, {X: x + 0.8, Y: top},
		{X: x + 0.7, Y: 0.6 * top}, {X: x + 1.2},
	})}
}

func (t *terrain) addGround(stage *rules.Stage, piece level.Piece, a *art) {
	var border []physics.Vec
	for _, corner := range piece.Border() {
		border = append(border, stage.ToField(corner))
	}
	border = rigid.Wound(border)
	l := &t.layers[0]
	switch piece.Kind {
	case level.Masonry:
		l = &t.layers[1]
		l.decals = append(l.decals, courses(border, a)...)
	case level.Earth:
		l = &t.layers[2]
		l.decals = append(l.decals, scatter(border, a, "pebble-", t.colors.rock)...)
	default:
		l.decals = append(l.decals, scatter(border, a, "fissure-", 0)...)
		if piece.Kind == level.Rock {
			// A box has no outline to tell that it is rock.
			l.decals = append(l.decals, scatter(border, a, "pebble-", t.colors.rock)...)
		}
	}
	l.triangles = append(l.triangles, rigid.Triangles(border)...)
	for i, from := range border {
		to := border[(i+1)%len(border)]
		l.sides = append(l.sides, [2]physics.Vec{from, to})
		// Wound like this, a side that runs to the right faces up.
		facesUp := to.X-from.X > 0.95*math.Abs(to.Y-from.Y)
		if facesUp && piece.Polygon != nil && piece.Kind != level.Masonry {
			l.tops = append(l.tops, [2]physics.Vec{from, to})
		}
	}
}

// floorUnder returns the point of the level where a post from above would meet ground that is under a ceiling.
func floorUnder(stack *level.Stack, above physics.Vec, ceiling float64) physics.Vec {
	post := level.Piece{Kind: level.Rock, Pos: above, Size: physics.V(0.1, 0.1)}
	return physics.V(above.X, stack.Floor(post, ceiling))
}

// addSupport adds the palace, or what a toy stands on, down to the ground under it.
func (t *terrain) addSupport(stage *rules.Stage, piece level.Piece, stack *level.Stack, a *art) {
	pin := stage.ToField(piece.Pos)
	height := piece.Pos.Y - floorUnder(stack, piece.Pos, piece.Bounds().Min.Y+0.1).Y
	// stand stretches a sprite whose pivot is some of its pixels below its top.
	stand := func(name string, pivot, width float64) {
		sprite := a.toys(name)
		scale := physics.V(width, height*artScale/(sprite.Size().Y-pivot))
		below := (sprite.Size().Y/2 - pivot) * scale.Y / artScale
		t.supports = append(t.supports, decal{sprite, pin.Add(physics.V(0, below)), render.Style{Scale: scale}})
	}
	switch piece.Kind {
	case level.Seesaw:
		stand("seesaw-stand", 12, min(0.7+0.5*height, 1.8))
	case level.Windmill:
		// On a slope, the tower must reach into the ground. The terrain is drawn over it.
		height = min(height+0.7, piece.Pos.Y)
		stand("windmill-tower", 40, piece.Size.X/level.Windmill.Extent.X)
	case level.Trampoline:
		if height > 0.3 {
			timber := a.toys("timber")
			style := render.Style{Angle: math.Pi / 2, Scale: physics.V(height*artScale/timber.Size().X, 1)}
			t.supports = append(t.supports, decal{timber, pin.Add(physics.V(0, height/2)), style})
		}
	case level.Palace:
		// Its drawing has more room above it than below.
		t.supports = append(t.supports, decal{sprite: a.toys("palace"), pos: pin.Sub(physics.V(0, 0.1))})
	}
}

func (t *terrain) findGallows(stage *rules.Stage, stack *level.Stack) {
	for _, tie := range stage.Ties {
		anchor := tie.From
		held := tie.B
		if held == rigid.Fixed {
			anchor = tie.To
			held = tie.A
		}
		inLevel := stage.ToLevel(anchor)
		touches := func(p level.Piece) bool { return !p.Loose() && p.DistanceTo(inLevel) < 0.3 }
		if !tie.Holds(rigid.Fixed) || inLevel.Y < 0.3 || slices.ContainsFunc(stage.Pieces, touches) {
			continue
		}
		arm := physics.V(math.Copysign(1.3, anchor.X-stage.Cast[held].Pos.X+0.01), 0)
		foot := floorUnder(stack, inLevel.Add(arm), inLevel.Y)
		t.gallows = append(t.gallows, gallows{anchor, anchor.Add(arm), stage.ToField(foot)})
	}
}

// drawTerrain draws each layer's outline first, so that its fill hides the outline wherever two pieces touch.
func (p *Painter) drawTerrain() {
	const tileMetres = 1.5
	edge := p.art.toys("edge")
	for _, l := range p.terrain.layers {
		for _, side := range l.sides {
			p.tile(edge, side[0], side[1], tileMetres, 1.7, outlineColor)
			p.draw(p.art.toys("dot"), side[0], render.Style{Tint: outlineColor, Scale: physics.V(0.75, 0.75)})
		}
		for _, t := range l.triangles {
			p.canvas.Triangle([3]physics.Vec{p.Lens.Apply(t[0]), p.Lens.Apply(t[1]), p.Lens.Apply(t[2])}, l.color)
		}
		// A thin line of the fill's colour smooths its ragged edge.
		for _, side := range l.sides {
			p.tile(edge, side[0], side[1], tileMetres, 0.45, l.color)
		}
		for _, d := range l.decals {
			p.draw(d.sprite, d.pos, d.style)
		}
		for _, top := range l.tops {
			way := top[1].Sub(top[0])
			down := physics.V(-way.Y, way.X).WithLen(0.09)
			p.tile(p.art.toys("turf"), top[0].Add(down), top[1].Add(down), 1, 1, p.terrain.colors.turf)
		}
	}
}
