package view

import (
	"fmt"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Palette has the pictures of bricks and bonuses. The game, the previews and the editor all draw with it.
type Palette struct {
	canvas *render.Canvas
	// usual has the bricks that are drawn for the usual grid, and stretchy those that suit any.
	usual, stretchy map[string]*render.Sprite
	icons, drops    map[powerup.Kind]*render.Sprite
}

// NewPalette looks the pictures up.
func NewPalette(canvas *render.Canvas) *Palette {
	// If the first atlas lacks it, the second must have it.
	first := func(name, atlas, otherwise string) *render.Sprite {
		if !canvas.Atlas(atlas).Has(name) {
			atlas = otherwise
		}
		return canvas.Atlas(atlas).Sprite(name)
	}
	p := &Palette{
		canvas,
		map[string]*render.Sprite{},
		map[string]*render.Sprite{},
		map[powerup.Kind]*render.Sprite{},
		map[powerup.Kind]*render.Sprite{},
	}
	for look := range brickColors {
		p.usual[look] = first("brick-"+look, "campaign", "bricks")
		p.stretchy[look] = first("brick-"+look, "bricks", "campaign")
	}
	for power := range powerLooks {
		p.drops[power] = first("drop-"+artOf(power), "campaign", "bricks")
		// The side panels show what is timed, and these three while they are held.
		if power.Entry().Seconds > 0 || power == powerup.Heart || power == powerup.Speed ||
			power == powerup.BiggerPaddle {
			p.icons[power] = first("icon-"+artOf(power), "campaign", "bricks")
		}
	}
	return p
}

// Brick returns the picture for a look of brick in a level.
func (p *Palette) Brick(l *level.Level, look string) *render.Sprite {
	if l.HasUsualGrid() {
		return p.usual[look]
	}
	return p.stretchy[look]
}

// Bonus returns the picture of a bonus, and its name for the player.
func (p *Palette) Bonus(power powerup.Kind) (*render.Sprite, string) {
	points := power.Entry().Points
	if points > 0 {
		return p.drops[power], fmt.Sprint(points, " points")
	}
	return p.drops[power], powerLooks[power].label + ": " + describe(power)
}

// Preview draws a level small, in a box of the field's shape.
func (p *Palette) Preview(l *level.Level, box physics.Box) {
	const leastForPictures = 14
	p.canvas.Fill(box, render.Style{Tint: 0x06071a})
	cell := l.CellSize.Scale(box.Size().X / level.FieldWidth)
	for i, brick := range l.Bricks {
		corner := box.Min.Add(physics.V(cell.X*float64(i%l.Columns), cell.Y*float64(i/l.Columns)))
		place := (physics.Box{Min: corner, Max: corner.Add(cell)})
		switch {
		case brick.Kind == level.Empty:
		case cell.X >= leastForPictures && l.HasUsualGrid():
			p.canvas.Fit(p.Brick(l, brick.Look()), place, render.Style{})
		default:
			p.canvas.Fill(place, render.Style{Tint: brickColors[brick.Look()]})
		}
	}
	if l.Boss != "" {
		scale := box.Size().X / level.FieldWidth
		p.canvas.Zoomed(p.canvas.Atlas("bosses").Sprite(l.Boss+"-1"),
			physics.V(box.Center().X, box.Min.Y+rules.BossY*scale), scale/fieldScale, render.Style{})
	}
}
