package bricksview

import (
	"cmp"
	"fmt"

	"breakout/internal/game/bricks"
	"breakout/internal/game/bricks/level"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// art holds the sprites, looked up once so that a frame need not build their names.
type art struct {
	*Palette
	backdrop, frame, star, crack, ball, chickenHit, feather, reticle, secondChance *render.Sprite
	glow, dot, spark, ring                                                         *render.Sprite

	paddle, shards, chicken [3]*render.Sprite
	// boss has two poses, the one for being hit, and its bolt.
	boss        [4]*render.Sprite
	powerSounds map[bricks.Power]string
	// campaign looks up what only the full modes have.
	campaign func(name string) *render.Sprite
}

func loadArt(kit *ui.Kit) art {
	own, shared := kit.Canvas.Atlas("bricks").Sprite, kit.Art.Sprite
	a := art{
		Palette: NewPalette(kit.Canvas), campaign: kit.Canvas.Atlas("campaign").Sprite, frame: own("frame"), star: own("special-star"),
		crack: own("crack"), ball: own("ball"), chickenHit: own("chicken-hit"), feather: own("feather"),
		reticle: own("reticle"), secondChance: own("second-chance"),
		glow: shared("glow"), dot: shared("dot"), spark: shared("spark"), ring: shared("ring"),
		paddle:      [3]*render.Sprite{own("paddle-left"), own("paddle-middle"), own("paddle-right")},
		shards:      [3]*render.Sprite{own("shard-1"), own("shard-2"), own("shard-3")},
		chicken:     [3]*render.Sprite{own("chicken-1"), own("chicken-2"), own("chicken-3")},
		powerSounds: map[bricks.Power]string{},
	}
	for power := range powerLooks {
		a.powerSounds[power] = "power-" + artOf(power)
	}
	return a
}

func artOf(power bricks.Power) string { return cmp.Or(powerLooks[power].art, string(power)) }

// Palette has the pictures of bricks and bonuses. The game, the previews and the editor all draw with it.
type Palette struct {
	canvas *render.Canvas
	// usual has the bricks that are drawn for the usual grid, and stretchy those that suit any.
	usual, stretchy map[string]*render.Sprite
	icons, drops    map[bricks.Power]*render.Sprite
}

// NewPalette looks the pictures up.
func NewPalette(canvas *render.Canvas) *Palette {
	first := func(name string, atlases ...string) *render.Sprite {
		for _, atlas := range atlases {
			if canvas.Atlas(atlas).Has(name) {
				return canvas.Atlas(atlas).Sprite(name)
			}
		}
		return nil
	}
	p := &Palette{canvas, map[string]*render.Sprite{}, map[string]*render.Sprite{}, map[bricks.Power]*render.Sprite{}, map[bricks.Power]*render.Sprite{}}
	for look := range brickColors {
		p.usual[look], p.stretchy[look] = first("brick-"+look, "campaign", "bricks"), first("brick-"+look, "bricks", "campaign")
	}
	for power := range powerLooks {
		p.icons[power], p.drops[power] = first("icon-"+artOf(power), "campaign", "bricks"), first("drop-"+artOf(power), "campaign", "bricks")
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
func (p *Palette) Bonus(bonus level.Bonus) (*render.Sprite, string) {
	power := bricks.Power(bonus.String())
	if points := bricks.Powers[power].Points; points > 0 {
		return p.drops[power], fmt.Sprint(points, " points")
	}
	return p.drops[power], powerLooks[power].label + ": " + powerLooks[power].text
}

// Preview draws a level small, in a box of the field's shape.
func (p *Palette) Preview(l *level.Level, box physics.Box) {
	const leastForPictures = 14
	p.canvas.Fill(box, render.Style{Tint: 0x06071a})
	cell := l.CellSize.Scale(box.Size().X / level.FieldWidth)
	for i, brick := range l.Bricks {
		corner := box.Min.Add(physics.V(cell.X*float64(i%l.Columns), cell.Y*float64(i/l.Columns)))
		switch place := (physics.Box{Min: corner, Max: corner.Add(cell)}); {
		case brick.Kind == level.Empty:
		case cell.X >= leastForPictures && l.HasUsualGrid():
			p.canvas.Fit(p.Brick(l, brick.Look()), place, render.Style{})
		default:
			p.canvas.Fill(place, render.Style{Tint: brickColors[brick.Look()]})
		}
	}
	if l.Boss != "" {
		scale := box.Size().X / level.FieldWidth
		p.canvas.Zoomed(p.canvas.Atlas("bosses").Sprite(l.Boss+"-1"), physics.V(box.Center().X, box.Min.Y+52*scale), scale/fieldScale, render.Style{})
	}
}
