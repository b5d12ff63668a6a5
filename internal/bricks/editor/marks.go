package editor

import (
	"fmt"
	"image"

	"breakout/internal/bricks/level"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// drawMotions outlines the cells of each motion, and the furthest place that a raft or a piston takes them to.
func (e *Editor) drawMotions() {
	const color, farColor = 0x7dff6b, 0x3a6a48
	l := e.File.Level()
	for _, m := range l.Motions {
		box := physics.Box{Min: e.cellBox(m.Cells.Min).Min, Max: e.cellBox(m.Cells.Max).Min}
		cell := e.cellBox(image.Point{}).Size()
		far := box.Move(physics.V(m.Reach.X*cell.X, m.Reach.Y*cell.Y))
		if m.Kind == level.Raft || m.Kind == level.Piston {
			e.outline(physics.Box{Min: gridBox.Nearest(far.Min), Max: gridBox.Nearest(far.Max)}, farColor)
		}
		e.outline(box, color)
		e.app.UI.Canvas.Zoomed(e.app.UI.Canvas.Atlas("editor").Sprite(m.Kind.String()), box.Min, 0.7, render.Style{})
	}
}

// drawMarks draws the mirror's line, the bot's findings, the selection and the cursor.
func (e *Editor) drawMarks() {
	if e.File.Mirrored {
		e.app.UI.Canvas.Fill(physics.BoxAt(gridBox.Center(), physics.V(2, gridBox.Size().Y)),
			render.Style{Tint: 0x35e0ff, Fade: 0.3})
	}
	mark := func(cell int, text string, color render.Color) {
		e.app.UI.Canvas.Fill(physics.BoxAt(e.boxOf(cell).Center(), physics.V(22, 20)), render.Style{Tint: ui.Night})
		e.app.UI.Canvas.Text(text, e.boxOf(cell).Center(), render.Font{Size: 20, Bold: true, Color: color})
		e.outline(e.boxOf(cell), color)
	}
	if r := e.trial.Report; r != nil {
		for i, cell := range r.Last {
			mark(cell, fmt.Sprint(i+1), ui.Gold)
		}
		for _, cell := range r.Never {
			mark(cell, "×", 0xff4d5e)
		}
	}
	cells := e.File.Selection()
	if !cells.Empty() {
		box := physics.Box{Min: e.cellBox(cells.Min).Min, Max: e.cellBox(cells.Max).Min}
		e.app.UI.Canvas.Fill(box, render.Style{Tint: 0x35e0ff, Fade: 0.8})
		e.outline(box, 0x35e0ff)
	}
	e.outline(e.cellBox(e.cursor), render.White)
}

func (e *Editor) outline(box physics.Box, color render.Color) {
	corners := [...]physics.Vec{box.Min, {X: box.Max.X, Y: box.Min.Y}, box.Max, {X: box.Min.X, Y: box.Max.Y}}
	for i, corner := range corners {
		e.app.UI.Canvas.Fill(physics.Box{Min: corner, Max: corner}.With(corners[(i+1)%4]).Grow(physics.V(1, 1)),
			render.Style{Tint: color})
	}
}
