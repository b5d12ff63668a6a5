package editor

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	shared "breakout/internal/editor"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

const deskColor, movedColor render.Color = 0x171a3d, 0xff3b4e

// Draw draws the editor.
func (e *Editor) Draw(float64) {
	gui := e.app.UI
	// A page on top of the editor may have changed the level since the last update.
	e.refresh()
	e.drawField()
	for _, desk := range [...]physics.Box{
		{Max: physics.V(render.Width, fieldBox.Min.Y)},
		{Min: physics.V(fieldBox.Max.X, 0), Max: render.Screen.Max},
		{Min: physics.V(0, fieldBox.Max.Y), Max: render.Screen.Max},
	} {
		gui.Canvas.Fill(desk, render.Style{Tint: deskColor})
	}
	gui.Panel(shared.PanelBox, 0)
	switch e.tab {
	case joinTab:
		gui.Canvas.Message("THE SELECTED JOINT", physics.V(shared.PanelMiddle, 288), ui.Label)
	case levelTab:
		gui.Canvas.Message("ADD A BIRD", physics.V(shared.PanelMiddle, 360), ui.Label)
		gui.Canvas.Message("IN ORDER OF THROWING", physics.V(shared.PanelMiddle, 454), ui.Label)
	default:
	}
	e.commands.Draw(gui)
	e.drawWords()
}

func (e *Editor) drawWords() {
	canvas := e.app.UI.Canvas
	l := e.File.Level()
	counts := l.Counts()
	status := lang.Text("birds: %d  ·  pigs: %d  ·  blocks: %d  ·  joints: %d  ·  x %s, height %s",
		counts.Birds, counts.Pigs, counts.Blocks, counts.Joints,
		fmt.Sprintf("%.1f", e.cursor.X), fmt.Sprintf("%.1f", e.cursor.Y))
	canvas.Text(cmp.Or(e.files.Message, e.Verdict(), status), physics.V(fieldBox.Center().X, 565),
		render.Font{Size: 20, Color: ui.Gold, MaxWidth: fieldBox.Size().X - 12})
	file := textfile.Printable(filepath.Base(e.File.Path))
	if e.File.Changed() {
		file = lang.Text("%s (not saved)", file)
	}
	canvas.Text(file, physics.V(render.Width/2, 662), render.Font{Size: 18, Bold: true, MaxWidth: 900})
	hint := e.toolHint()
	if e.app.Controls.Device == input.Mouse {
		hint = cmp.Or(e.commands.HintAt(e.app.Controls.Pointer), hint)
	}
	canvas.Text(hint, physics.V(render.Width/2, 694), render.Font{Size: 20, Color: ui.Mist, MaxWidth: 1240})
}

func (e *Editor) toolHint() string {
	switch {
	case e.tool == joinTool:
		return lang.Text("%s: %s##a name, and what it does", e.joiner.name, e.joiner.hint)
	case e.tool == eraseTool:
		return lang.Text("Click or Space erases a piece or a joint")
	case e.tool == selectTool:
		return lang.Text(
			"Drag a thing to move it, or round many to select them. Shift and the arrows nudge, and R turns",
		)
	case slices.Contains(level.Grounds, e.inHand.Kind):
		return lang.Text("Click each corner, and then the first again or Enter")
	}
	return lang.Text(
		"Click or Space places, R and T turn, and Tab takes the next. The wheel zooms, the right button pans",
	)
}

func (e *Editor) drawField() {
	e.painter.Lens = e.lens()
	e.painter.DrawSky()
	e.painter.DrawFixed()
	e.painter.DrawFloor()
	e.drawRange()
	if e.settling.Settling != nil {
		e.painter.DrawStill(&e.settling.Game.World)
		e.drawMoved()
		return
	}
	e.painter.DrawStill(e.stage.Untouched())
	e.drawSelection()
	e.drawStroke()
}

// drawRange dots the bound of all that a bird can reach without a trick.
func (e *Editor) drawRange() {
	// The bound of all arcs of one speed is itself a parabola.
	const apex = rules.TopSpeed * rules.TopSpeed / (2 * rules.Gravity)
	for x := 0.0; ; x += 0.4 {
		point := e.stage.Sling.Add(physics.V(x, apex-x*x/(4*apex)))
		if point.Y < 0 {
			return
		}
		e.app.UI.Canvas.Fill(physics.BoxAt(e.camera.toScreen(point), physics.V(3, 3)), render.Style{Fade: 0.3})
	}
}

// line draws a line between two points of the level.
func (e *Editor) line(from, to physics.Vec, color render.Color) {
	const pixels, mostTiles = 60, 60
	canvas := e.app.UI.Canvas
	sprite := canvas.Atlas("toys").Sprite("edge")
	start := e.camera.toScreen(from)
	way := e.camera.toScreen(to).Sub(start)
	count := physics.Clamp(math.Ceil(way.Len()/pixels), 1, mostTiles)
	scale := physics.V((way.Len()/count+2)/sprite.Size().X, 0.45)
	style := render.Style{Tint: color, Angle: math.Atan2(way.Y, way.X), Scale: scale}
	for i := 0.5; i < count; i++ {
		canvas.Draw(sprite, start.Add(way.Scale(i/count)), style)
	}
}

func (e *Editor) outline(corners []physics.Vec, color render.Color) {
	for i, from := range corners {
		e.line(from, corners[(i+1)%len(corners)], color)
	}
}

func (e *Editor) handle(point physics.Vec) {
	box := physics.BoxAt(e.camera.toScreen(point), physics.V(9, 9))
	e.app.UI.Canvas.Fill(box.Grow(physics.V(2, 2)), render.Style{Tint: ui.Night})
	e.app.UI.Canvas.Fill(box, render.Style{Tint: ui.Gold})
}

// drawMoved marks where each piece that has moved began, and the way to where it is.
func (e *Editor) drawMoved() {
	world := &e.settling.Game.World
	arrow := e.app.UI.Canvas.Atlas("toys").Sprite("landing")
	for i, movement := range e.settling.Movements {
		piece := e.stage.Pieces[i]
		if movement.TooFar() {
			e.outline(piece.Border(), movedColor)
			top := e.camera.toScreen(physics.V(piece.Pos.X, piece.Bounds().Max.Y))
			e.app.UI.Canvas.Zoomed(arrow, top.Sub(physics.V(0, 18)), 0.4, render.Style{})
			e.line(piece.Pos, e.stage.ToLevel(world.Origin(rigid.Body(i))), movedColor)
		}
	}
}

func (e *Editor) drawSelection() {
	selection := e.File.Selection
	for _, i := range selection.Pieces {
		piece := e.stage.Pieces[i]
		e.outline(piece.Border(), ui.Gold)
		if len(selection.Pieces) == 1 && piece.Polygon != nil {
			for _, corner := range piece.Border() {
				e.handle(corner)
			}
		}
	}
	if selection.Joint != model.NoJoint {
		e.handle(e.stage.Joints[selection.Joint].From)
		e.handle(e.stage.Joints[selection.Joint].To)
	}
}

// drawStroke draws what the tool would do at the cursor.
func (e *Editor) drawStroke() {
	from := e.stroke.from
	switch {
	case e.tool == placeTool && slices.Contains(level.Grounds, e.inHand.Kind):
		corners := append(slices.Clip(e.stroke.corners), e.File.Snapped(e.cursor))
		e.outline(corners, ui.Gold)
		for _, corner := range corners {
			e.handle(corner)
		}
	case e.tool == placeTool:
		piece := e.File.Placed(e.inHand, e.cursor)
		e.painter.DrawPiece(piece, e.camera.toScreen(piece.Pos), e.camera.zoom)
		e.outline(piece.Border(), render.White)
	case e.tool == joinTool && e.stroke.dragging:
		e.line(from, e.cursor, ui.Gold)
		e.handle(from)
	case e.stroke.dragging && e.stroke.change == nil:
		e.outline([]physics.Vec{from, {X: e.cursor.X, Y: from.Y}, e.cursor, {X: from.X, Y: e.cursor.Y}}, render.White)
	}
	if e.app.Controls.Device != input.Mouse {
		e.handle(e.cursor)
	}
}
