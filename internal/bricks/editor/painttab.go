package editor

import (
	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/view"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// brushes returns all that can be painted, in the palette's order.
func brushes() (all []model.Brush) {
	for _, sort := range level.Sorts {
		all = append(all, sort.Brick)
	}
	for _, bonus := range powerup.Listed() {
		all = append(all, model.Brush{Bonus: bonus})
	}
	return all
}

func (e *Editor) paletteCommands() (commands []shared.Command) {
	const columns = 4
	for i, brush := range brushes() {
		place := physics.V(1012+74*float64(i%columns), 66+39*float64(i/columns))
		topic := view.Kinds[brush.Kind]
		hint := lang.Text("%s: %s##a name, and what it does", topic.Name, topic.Text)
		if brush.Bonus != 0 {
			_, hint = e.palette.Bonus(brush.Bonus)
			place.Y += 38
		}
		commands = append(commands, shared.Command{
			HintText: hint,
			Box:      physics.BoxAt(place, physics.V(74, 39)),
			Do:       func() { e.take(brush) },
			Paint: func(box physics.Box) {
				if e.File.Brush == brush {
					e.app.UI.Key(box.Grow(physics.V(-1, -1)), true)
				}
				e.app.UI.Canvas.Draw(e.brushSprite(brush), box.Center(), render.Style{})
			},
		})
	}
	return commands
}

func (e *Editor) brushSprite(brush model.Brush) *render.Sprite {
	if brush.Bonus != powerup.None {
		sprite, _ := e.palette.Bonus(brush.Bonus)
		return sprite
	}
	return e.palette.InWorld(e.File.Level().World, brush.Look())
}

func (e *Editor) take(brush model.Brush) {
	e.File.Brush = brush
	if e.File.Tool > model.Fill {
		e.File.Tool = model.Pencil
	}
}
