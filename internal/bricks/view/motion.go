package view

import (
	"cmp"
	"image"
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// This file draws what makes bricks move, and the portals and wells. The game and the editor both use it,
// each through its own lens from the field to the screen.

// portalColors tells the pairs apart.
var portalColors = [level.MostPortals]render.Color{
	0x35e0ff, 0xff8a2b, 0x7dff6b, 0xff6be0, 0xffe14d, 0x9a7bff, 0xff5b5b, 0xb4c0f0,
}

// DrawRigging draws the rafts, rods, vines, belts and hubs of a level, some seconds into it.
func (p *Palette) DrawRigging(l *level.Level, lens render.Lens, seconds float64, bricks []level.Brick) {
	for i := range l.Motions {
		m := &l.Motions[i]
		load, loaded := loadOf(l, m, bricks)
		if !loaded {
			continue
		}
		switch m.Kind {
		case level.Raft:
			p.drawRafts(l, m, bricks, render.Lens{Zoom: lens.Zoom, Shift: lens.Apply(l.Shift(m, seconds))})
		case level.Piston:
			p.drawRod(lens, load, l.Shift(m, seconds), m.Reach)
		case level.Swing:
			top := physics.V(load.Center().X, load.Min.Y)
			// The vine stays tied where it was when the group was whole.
			whole, _ := loadOf(l, m, l.Bricks)
			pivot := physics.V(whole.Center().X, whole.Min.Y-l.VineLength(m))
			p.drawChain(p.rope(l), lens, pivot, top.Add(l.Shift(m, seconds)), 0)
		case level.Conveyor:
			p.drawBelt(lens, l.Belt(m), m.Round(seconds))
		case level.Orbit:
			style := render.Style{Angle: 2 * math.Pi * m.Round(seconds), Fade: 0.25}
			p.canvas.Zoomed(p.motion("hub"), lens.Apply(l.Area(m).Center()), lens.Zoom/fieldScale, style)
		}
	}
}

func (p *Palette) motion(sprite string) *render.Sprite {
	return p.canvas.Atlas("motion").Sprite(sprite)
}

// rope returns what a swing hangs from: a vine, or a chain in the worlds where nothing grows.
func (p *Palette) rope(l *level.Level) *render.Sprite {
	if l.World == "jungle" || l.World == "" {
		return p.motion("vine")
	}
	return p.motion("link")
}

// loadOf returns the box round the bricks that a motion still has, at rest.
func loadOf(l *level.Level, m *level.Motion, bricks []level.Brick) (load physics.Box, loaded bool) {
	for y := m.Cells.Min.Y; y < m.Cells.Max.Y; y++ {
		for x := m.Cells.Min.X; x < m.Cells.Max.X; x++ {
			cell := y*l.Columns + x
			if bricks[cell].Kind == level.Empty || l.MotionOf(cell) != m {
				continue
			}
			box := physics.BoxAt(l.Center(image.Pt(x, y)), l.CellSize)
			if !loaded {
				load = box
			}
			load = load.With(box.Min).With(box.Max)
			loaded = true
		}
	}
	return load, loaded
}

// drawRafts draws a raft under each brick in the bottom row of a motion.
func (p *Palette) drawRafts(l *level.Level, m *level.Motion, bricks []level.Brick, lens render.Lens) {
	bottom := m.Cells.Max.Y - 1
	for x := m.Cells.Min.X; x < m.Cells.Max.X; x++ {
		cell := bottom*l.Columns + x
		if bricks[cell].Kind == level.Empty || l.MotionOf(cell) != m {
			continue
		}
		center := l.Center(image.Pt(x, bottom)).Add(physics.V(0, l.CellSize.Y/2+3))
		size := physics.V(l.CellSize.X, 12).Scale(lens.Zoom)
		p.canvas.Fit(p.motion("raft"), physics.BoxAt(snap(lens.Apply(center)), snap(size)), render.Style{Fade: 0.3})
	}
}

// drawRod draws a piston's rod, from behind its place at rest to where it is.
func (p *Palette) drawRod(lens render.Lens, load physics.Box, shift, reach physics.Vec) {
	const thickness, behind = 5, 22
	back := physics.V(0, -math.Copysign(load.Size().Y/2+behind, reach.Y))
	if math.Abs(2*reach.X) > math.Abs(reach.Y) {
		back = physics.V(-math.Copysign(load.Size().X/2+behind, reach.X), 0)
	}
	base := rules.Field.Nearest(load.Center().Add(back))
	tip := load.Center().Add(shift)
	if reach.X != 0 && reach.Y != 0 {
		p.drawChain(p.motion("link"), lens, base, tip, 0)
		return
	}
	rod := physics.Box{Min: base, Max: base}.With(tip).Grow(physics.V(thickness, thickness))
	p.canvas.NineSlice(p.motion("rod"), through(lens, rod), render.Style{Fade: 0.2})
}

func (p *Palette) drawBelt(lens render.Lens, belt physics.Box, round float64) {
	travelled := round * 2 * (belt.Size().X + belt.Size().Y)
	corners := [...]physics.Vec{belt.Min, {X: belt.Max.X, Y: belt.Min.Y}, belt.Max, {X: belt.Min.X, Y: belt.Max.Y}}
	for i, corner := range corners {
		p.drawChain(p.motion("link"), lens, corner, corners[(i+1)%len(corners)], travelled)
	}
}

// drawChain repeats a sprite along a line, inside the field. The links are shifted along it by a distance.
func (p *Palette) drawChain(link *render.Sprite, lens render.Lens, from, to physics.Vec, shift float64) {
	const gap, longest = 14, 1000
	way := to.Sub(from)
	for along := math.Mod(shift, gap); along < min(way.Len(), longest); along += gap {
		place := from.Add(way.WithLen(along))
		if rules.Field.Contains(place) {
			p.canvas.Draw(link, lens.Apply(place), render.Style{Fade: 0.2})
		}
	}
}

// DrawGates draws the portals and the wells, which turn with the seconds.
func (p *Palette) DrawGates(l *level.Level, lens render.Lens, seconds float64) {
	zoom := lens.Zoom / fieldScale
	for _, well := range l.Wells {
		center := l.Center(well.Cell)
		p.drawReach(lens, center)
		p.canvas.Zoomed(p.motion("well"), lens.Apply(center), zoom, render.Style{Angle: -1.5 * seconds})
	}
	for i, portal := range l.Portals {
		for _, mouth := range portal {
			style := render.Style{Tint: portalColors[i], Angle: -3 * seconds}
			p.canvas.Zoomed(p.motion("portal"), lens.Apply(l.Center(mouth)), zoom, style)
		}
	}
}

// drawReach dots the circle inside which a well pulls.
func (p *Palette) drawReach(lens render.Lens, center physics.Vec) {
	const dots = 40
	for i := range dots {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / dots)
		place := center.Add(physics.V(cos, sin).Scale(level.WellRadius))
		if rules.Field.Contains(place) {
			dot := physics.BoxAt(lens.Apply(place), physics.V(3, 3).Scale(min(lens.Zoom, 1)))
			p.canvas.Fill(dot, render.Style{Tint: 0x9a7bff, Fade: 0.45})
		}
	}
}

// Creature returns a frame of the creature that a brick is drawn as, or nil for a brick that looks like a brick.
func (p *Palette) Creature(l *level.Level, cell int, brick level.Brick, seconds float64) *render.Sprite {
	m := l.MotionOf(cell)
	if m == nil || m.Kind != level.Wander || brick.Kind != level.Plain || !l.HasUsualCells() {
		return nil
	}
	frames := [...]string{"creature-1", "creature-2"}
	return p.world(cmp.Or(l.World, level.Worlds[0]))[frames[int(5*math.Abs(seconds))%2]]
}
