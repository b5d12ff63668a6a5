package view

import (
	"maps"
	"strings"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Palette has the pictures of bricks and bonuses. The game, the previews and the editor all draw with it.
type Palette struct {
	canvas *render.Canvas
	// usual has the bricks that are drawn for the usual grid, and stretchy those that suit any.
	usual, stretchy map[string]*render.Sprite
	// worlds has the bricks of each world that has been drawn so far.
	worlds       map[string]map[string]*render.Sprite
	icons, drops map[powerup.Kind]*render.Sprite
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
		canvas:   canvas,
		usual:    map[string]*render.Sprite{},
		stretchy: map[string]*render.Sprite{},
		worlds:   map[string]map[string]*render.Sprite{},
		icons:    map[powerup.Kind]*render.Sprite{},
		drops:    map[powerup.Kind]*render.Sprite{},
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
	return p.brickOfWorld(l, l.World, look)
}

// brickOfWorld is Brick in the look of any world, or of none.
func (p *Palette) brickOfWorld(l *level.Level, world, look string) *render.Sprite {
	// A world's bricks can be squeezed a little, but not made taller.
	suitsTheWorld := l.World != "" && l.CellSize.Y == level.UsualHeight/level.UsualRows
	if !l.HasUsualCells() && !suitsTheWorld {
		return p.stretchy[look]
	}
	return p.InWorld(world, look)
}

// InWorld returns the picture for a look of brick on the usual grid, in a world or in none.
func (p *Palette) InWorld(world, look string) *render.Sprite {
	if world == "" {
		return p.usual[look]
	}
	return p.world(world)[look]
}

// world returns a world's pictures by their looks. It has its own plain and solid bricks. The other kinds
// look the same everywhere, so that a player knows them.
func (p *Palette) world(name string) map[string]*render.Sprite {
	if p.worlds[name] != nil {
		return p.worlds[name]
	}
	atlas := p.canvas.Atlas("look-" + name)
	sprites := maps.Clone(p.usual)
	for look := range sprites {
		if atlas.Has("brick-" + look) {
			sprites[look] = atlas.Sprite("brick-" + look)
		}
	}
	for _, other := range []string{"creature-1", "creature-2", "frame", "emblem"} {
		sprites[other] = atlas.Sprite(other)
	}
	p.worlds[name] = sprites
	return sprites
}

// Bonus returns the picture of a bonus, and its name for the player.
func (p *Palette) Bonus(power powerup.Kind) (*render.Sprite, string) {
	points := power.Entry().Points
	if points > 0 {
		return p.drops[power], lang.Count("%d point|%d points", points)
	}
	return p.drops[power], lang.Text(
		"%s: %s##a name, and what it does",
		powerLooks[power].label,
		topicOf(power).Explanation(),
	)
}

// Preview draws a level small, in a box as wide as the field.
func (p *Palette) Preview(l *level.Level, box physics.Box) {
	const leastForPictures = 14
	p.canvas.Fill(box, render.Style{Tint: 0x06071a})
	lens := render.Lens{Zoom: box.Size().X / level.FieldWidth, Shift: box.Min}
	p.DrawGates(l, lens, 0)
	for cell, brick := range l.Bricks {
		place := through(lens, l.BoxAt(cell, 0))
		switch {
		case brick.Kind == level.Empty || place.Max.Y > box.Max.Y+1:
		case place.Size().X >= leastForPictures && l.HasUsualCells():
			p.canvas.Fit(p.Brick(l, brick.Look()), place, render.Style{})
		default:
			p.canvas.Fill(place, render.Style{Tint: brickColors[brick.Look()]})
		}
	}
	p.DrawBoss(l, lens, 0)
}

// DrawBoss draws a level's boss, if it has one, as it is some seconds into the fight.
func (p *Palette) DrawBoss(l *level.Level, lens render.Lens, seconds float64) {
	if l.Boss == "" {
		return
	}
	atlas := p.canvas.Atlas("boss-" + l.Boss)
	parts := rules.BossPose(l.Boss, seconds)
	for i, part := range parts {
		name := strings.ReplaceAll(partNames[l.Boss], "%d", "1")
		style := render.Style{}
		switch {
		case part.Role == rules.Absent:
			continue
		case i == 0:
			name = "body-1"
		case part.Role == rules.Armour && atlas.Has("hatch-shut"):
			name = "hatch-shut"
		case isRightClaw(l, parts, part):
			style.Scale = physics.V(-1, 1)
		}
		p.canvas.Zoomed(atlas.Sprite(name), lens.Apply(part.Box.Center()), lens.Zoom/fieldScale, style)
	}
}

func through(lens render.Lens, box physics.Box) physics.Box {
	return physics.Box{Min: lens.Apply(box.Min), Max: lens.Apply(box.Max)}
}
