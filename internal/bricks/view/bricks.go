package view

import (
	"math"

	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

func (v *View) drawBricks(between float64) {
	g := v.game
	if v.TitleShows() {
		return
	}
	lens := v.lens()
	gathering := g.Progress.Finale.Count > 0 && !g.Progress.Finale.Ready()
	// The moment that is drawn lies up to a tick back, if anything has moved.
	ticks := (between - 1) * oneIf(v.before.motionTicks != v.now.motionTicks || gathering)
	if g.Progress.Finale.Count == 0 {
		v.art.DrawRigging(g.Layout(), lens, g.MotionSeconds()+ticks/rules.Hz, g.Bricks)
	}
	v.art.DrawGates(g.Layout(), lens, v.Clock*oneIf(!v.gui.ReducedMotion))
	v.drawFinaleGlow()

	camera := v.canvas.Camera
	// Hidden bricks show their outlines once the player has looked for a while.
	showsHidden := g.Idle >= rules.HelpTicks/2 || g.Progress.Stall >= rules.HelpTicks/2
	for cell, brick := range g.Bricks {
		if brick.Kind == level.Empty || brick.Hits > level.MostHits && !showsHidden {
			continue
		}
		box := v.boxToScreen(g.CellBoxAt(cell, ticks))
		offset, fade := v.dropIn(cell)
		// Moving the camera, which goes by whole pixels, leaves the brick's size as it is.
		if !v.gui.ReducedMotion {
			v.canvas.Camera.Offset = camera.Offset.Add(offset).Add(v.ripple.offsetAt(box.Center(), v.Clock))
		}
		v.drawBrick(cell, box, render.Style{Fade: fade})
	}
	v.canvas.Camera = camera
}

func (v *View) drawBrick(cell int, box physics.Box, style render.Style) {
	g := v.game
	brick := g.Bricks[cell]
	sprite := v.brickSprite(brick.Look())
	creature := v.art.Creature(g.Layout(), cell, brick, g.MotionSeconds()+float64(cell))
	inTheFinale := g.Progress.Finale.Slot(cell) >= 0
	switch {
	case creature != nil && !inTheFinale:
		heading := g.CellBoxAt(cell, 1).Min.X - g.CellBox(cell).Min.X
		style.Scale = physics.V(math.Copysign(1, heading), 1)
		v.drawSprite(creature, box.Center(), style)
	case v.closeUp.zoom != 1 || inTheFinale:
		// Its size keeps changing, so it is not worth preparing.
		style.Scale = physics.V(box.Size().X/sprite.Size().X, box.Size().Y/sprite.Size().Y)
		v.canvas.Zoomed(sprite, box.Center(), 1, style)
	case g.IsLoose(cell):
		v.canvas.Fit(sprite, physics.BoxAt(snap(box.Center()), snap(box.Size())), style)
	default:
		v.canvas.Fit(sprite, box, style)
	}
	if brick.Kind == level.Special {
		size := min(box.Size().Y/36, box.Size().X/36, 1) * (1 + 0.1*v.gui.Sway(v.Clock, 4))
		style.Scale = physics.V(size, size)
		v.canvas.Draw(v.art.star, box.Center(), style)
	}
}

func (v *View) brickSprite(look string) *render.Sprite {
	return v.art.brickOfWorld(v.game.Layout(), v.theme.world, look)
}

// drawSprite draws a sprite at its own size, or larger in a close-up.
func (v *View) drawSprite(sprite *render.Sprite, center physics.Vec, style render.Style) {
	if v.closeUp.zoom == 1 {
		v.canvas.Draw(sprite, center, style)
	} else {
		v.canvas.Zoomed(sprite, center, v.closeUp.zoom, style)
	}
}

// drawFinaleGlow lights up the row of the last bricks, as the one thing left to hit.
func (v *View) drawFinaleGlow() {
	finale := &v.game.Progress.Finale
	if !finale.Ready() || v.game.BricksLeft() < finale.Count {
		return
	}
	row := v.boxToScreen(finale.Row()).Grow(physics.V(7, 7))
	pulse := 0.35 + 0.15*v.gui.Sway(v.Clock, 5)
	v.canvas.NineSlice(v.gui.Art.Sprite("bar-fill"), row, render.Style{Tint: ui.Gold, Fade: pulse})
}

// dropIn returns how far a brick still is from its place as a level falls in. A launch cuts that short.
func (v *View) dropIn(cell int) (offset physics.Vec, fade float64) {
	const fallSeconds, mostDelay, height = 0.4, 0.3, 70
	if v.launched != ui.Never || v.Clock > v.levelBegan+fallSeconds+mostDelay {
		return physics.Vec{}, 0
	}
	chance := game.Rand(cell)
	start := v.levelBegan + chance.Between(0, mostDelay)
	fallen := ui.Progress(v.Clock, start, start+fallSeconds)
	return physics.V(0, -height*(1-ui.Overshoot(fallen))), 1 - 3*fallen
}
