package editor

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"path/filepath"

	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	shared "breakout/internal/editor"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// thumbnails is how many levels are shown at once.
const thumbnails = 4

// gridBox is where the level is: the part of the field that bricks can be in.
var gridBox = physics.Box{Min: physics.V(191, 106), Max: physics.V(961, 538)}

// gridLens maps the field to the grid on the screen.
var gridLens = render.Lens{Zoom: gridBox.Size().X / level.FieldWidth, Shift: gridBox.Min}

func (e *Editor) cellBox(cell image.Point) physics.Box {
	size := physics.V(gridBox.Size().X/float64(e.File.Level().Columns),
		e.File.Level().CellSize.Y*gridBox.Size().Y/level.UsualHeight)
	corner := gridBox.Min.Add(physics.V(size.X*float64(cell.X), size.Y*float64(cell.Y)))
	return physics.Box{Min: corner, Max: corner.Add(size)}
}

func (e *Editor) boxOf(cell int) physics.Box {
	return e.cellBox(image.Pt(cell%e.File.Level().Columns, cell/e.File.Level().Columns))
}

// Draw draws the editor.
func (e *Editor) Draw(float64) {
	e.app.UI.Canvas.Fill(render.Screen, render.Style{Tint: 0x171a3d})
	e.app.UI.Panel(shared.PanelBox, 0)
	if e.tab == paintTab {
		e.app.UI.Canvas.Message("BONUSES", physics.V(shared.PanelMiddle, 262), ui.Label)
	}
	e.drawHeading()
	e.drawLevel()
	if !e.previewing {
		e.drawMotions()
	}
	e.drawMarks()
	hint := lang.Text("Click or Space paints, and a right click erases. Arrows move, and Tab picks what to paint")
	e.commands.Draw(e.app.UI)
	if e.app.Controls.Device == input.Mouse {
		hint = cmp.Or(e.commands.HintAt(e.app.Controls.Pointer), hint)
	}
	e.app.UI.Canvas.Text(hint, physics.V(render.Width/2, 688), render.Font{Size: 20, Color: ui.Mist, MaxWidth: 1240})
}

func (e *Editor) drawHeading() {
	l := e.File.Level()
	file := filepath.Base(e.File.Path)
	title := lang.Text("%d of %d: %s", e.File.At+1, len(e.File.Set.Levels), cmp.Or(l.Name, lang.Text("Untitled")))
	if l.Author != "" {
		title += "  ·  " + lang.Text("by %s", l.Author)
	}
	if e.File.Changed() {
		file = lang.Text("%s (not saved)", file)
	}
	e.app.UI.Canvas.Text(title, physics.V(gridBox.Min.X, 87),
		render.Font{Size: 20, Bold: true, Align: render.Left, MaxWidth: 450})
	e.app.UI.Canvas.Text(textfile.Printable(file), physics.V(gridBox.Max.X, 87),
		render.Font{Size: 18, Color: ui.Mist, Align: render.Right, MaxWidth: 300})
	counts := level.Count(e.File.Shown().Bricks)
	status := lang.Text("bricks to clear: %d  ·  bonuses: %d  ·  world: %s", counts.MustClear, counts.Bonuses,
		worldText(l))
	switch {
	case l.Arena && counts.MustClear == 0:
		status = lang.Text("An arena for a rally. Its top half is mirrored below")
	case l.Arena:
		status = lang.Text("An arena for a race. Its top half is mirrored below")
	case l.Boss != "":
		status = lang.Text("Only the boss has to go. Motion → Preview shows the room that it needs")
	}
	e.app.UI.Canvas.Text(cmp.Or(e.files.Message, e.Verdict(), status), physics.V(gridBox.Center().X, 560),
		render.Font{Size: 20, Color: ui.Gold, MaxWidth: gridBox.Size().X})
}

func (e *Editor) drawLevel() {
	l := e.File.Shown()
	lines := render.Style{Tint: 0x232858}
	e.app.UI.Canvas.Fill(gridBox, render.Style{Tint: 0x06071a})
	end := e.cellBox(model.Bounds(l).Max).Min
	for column := range l.Columns + 1 {
		x := e.cellBox(image.Pt(column, 0)).Min.X
		e.app.UI.Canvas.Fill(physics.Box{Min: physics.V(x-0.5, gridBox.Min.Y), Max: physics.V(x+0.5, end.Y)}, lines)
	}
	for row := range l.Rows + 1 {
		y := e.cellBox(image.Pt(0, row)).Min.Y
		e.app.UI.Canvas.Fill(physics.Box{Min: physics.V(gridBox.Min.X, y-0.5), Max: physics.V(end.X, y+0.5)}, lines)
	}
	if l.Arena {
		middle := gridBox.Min.Lerp(end, 0.5)
		e.app.UI.Canvas.Fill(physics.BoxAt(middle, physics.V(end.X-gridBox.Min.X, 3)), render.Style{Tint: ui.Gold})
	}
	// With a bonus in hand the bricks step back, and the bonuses come forward.
	bricks := render.Style{}
	size := 0.55
	if e.File.Brush.Bonus != powerup.None && e.tab == paintTab {
		bricks.Fade = 0.5
		size = 0.8
	}
	e.palette.DrawRigging(l, gridLens, e.previewSeconds, l.Bricks)
	e.palette.DrawGates(l, gridLens, e.previewSeconds)
	e.palette.DrawBoss(l, gridLens, e.previewSeconds)
	for cell, brick := range l.Bricks {
		box := e.boxOf(cell)
		if e.previewing {
			moved := l.BoxAt(cell, e.previewSeconds).Center().Sub(l.Center(l.PointOf(cell))).Scale(gridLens.Zoom)
			box = box.Move(physics.V(math.Round(moved.X), math.Round(moved.Y)))
		}
		e.drawBrick(l, cell, box, bricks)
		if brick.Bonus != powerup.None {
			sprite, _ := e.palette.Bonus(brick.Bonus)
			e.app.UI.Canvas.Fit(sprite, physics.BoxAt(box.Center(), sprite.Size().Scale(size)), render.Style{})
		}
	}
}

func (e *Editor) drawBrick(l *level.Level, cell int, box physics.Box, style render.Style) {
	brick := l.Bricks[cell]
	creature := e.palette.Creature(l, cell, brick, e.previewSeconds)
	switch {
	case creature != nil:
		e.app.UI.Canvas.Zoomed(creature, box.Center(), box.Size().X/64, style)
	case brick.Kind != level.Empty:
		e.app.UI.Canvas.Fit(e.palette.Brick(l, brick.Look()), box, style)
	}
}

func (e *Editor) firstThumbnail() int {
	return max(min(e.File.At-1, len(e.File.Set.Levels)-thumbnails), 0)
}

func (e *Editor) drawThumbnail(at int, box physics.Box) {
	if at >= len(e.File.Set.Levels) {
		return
	}
	e.app.UI.Key(box, at == e.File.At)
	corner := box.Min.Add(physics.V(10, 8))
	e.palette.Preview(&e.File.Set.Levels[at], physics.Box{Min: corner, Max: corner.Add(physics.V(154, 87))})
	e.app.UI.Canvas.Text(fmt.Sprint(at+1, " ", e.File.Set.Levels[at].Name), physics.V(box.Center().X, box.Max.Y-16),
		render.Font{Size: 18, MaxWidth: 158})
}
