// Package editor is the screen of Bricks' level editor. The editing itself is in package model.
package editor

import (
	"image"
	"math"
	"path/filepath"
	"time"

	"breakout/internal/app"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/view"
	shared "breakout/internal/editor"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// Editor is the screen.
type Editor struct {
	app.Still
	app *app.App
	// File is the level set that is being edited.
	File     *model.File
	module   *app.GameModule
	palette  *view.Palette
	commands shared.CommandBar
	tab      tab
	// previewing is set while the moving things move, and previewSeconds is their clock.
	previewing     bool
	previewSeconds float64
	// cursor is the cell under the pointer, which the arrows move too.
	cursor image.Point
	// byKeys is set while a stroke is held by a key and not by the pointer.
	byKeys bool
	files  *shared.Files
	trial  shared.Trial[model.Report]
}

// Link returns the menu item that opens the player's own set.
func Link(p *app.Page, module *app.GameModule) []ui.Item {
	return []ui.Item{{Label: "Editor", Icon: p.Icon("edit"), Choose: func() {
		path := filepath.Join(p.App.Home.MakeLevelsFolder(), "my-levels"+model.Ending)
		file, err := model.Open(path)
		if err != nil {
			p.App.TellOfFile(path, "“%s” cannot be opened, and is left as it is: %s", err)
		} else {
			p.App.Screens.Push(New(p.App, module, file))
		}
	}}}
}

// New makes the editor for a file.
func New(application *app.App, module *app.GameModule, file *model.File) *Editor {
	e := &Editor{app: application, module: module, palette: view.NewPalette(application.UI.Canvas)}
	e.load(file)
	return e
}

// Enter stops the music, which would grow tiresome.
func (e *Editor) Enter() {
	e.files.Enter()
	e.app.UI.Speaker.PlaySong("")
}

// Needs has the keys come by name.
func (e *Editor) Needs() app.FrameNeeds { return app.FrameNeeds{Keys: input.Editing} }

// Update acts on the frame's presses.
func (e *Editor) Update(elapsed time.Duration) {
	e.files.Update(elapsed)
	if e.previewing {
		e.previewSeconds += elapsed.Seconds()
	}
	e.followPointer()
	shared.PressChords(e.app, e, e.pressKey)
	if e.trial.Update(e.File.Version(), e.File.At) {
		e.app.UI.Sound("help")
	}
}

var arrows = map[string]image.Point{"Left": {X: -1}, "Right": {X: 1}, "Up": {Y: -1}, "Down": {Y: 1}}

func (e *Editor) pressKey(chord string) {
	switch step, isArrow := arrows[chord]; {
	case isArrow:
		e.moveCursor(e.cursor.Add(step))
	case (chord == "Space" || chord == "Return") && e.File.Stroking():
		e.release()
	case chord == "Space" || chord == "Return":
		// A tool that goes from one cell to another waits for a second press.
		e.press(e.File.Tool, true)
		if e.File.Tool != model.Line && e.File.Tool != model.Rectangle && e.File.Tool != model.Select {
			e.release()
		}
	case chord == "Escape" && e.File.Stroking():
		e.File.Cancel()
	case chord == "Escape" && !e.File.Selection().Empty():
		e.File.Mark(image.Rectangle{})
	default:
		e.run(e.commands.ByChord(chord))
	}
}

// run carries out a command, if there is one.
func (e *Editor) run(command *shared.Command) {
	if command == nil {
		return
	}
	e.release()
	e.files.Message = ""
	e.app.UI.Sound("ui-move")
	command.Do()
	e.moveCursor(e.cursor)
}

func (e *Editor) press(tool model.Tool, byKeys bool) {
	e.release()
	e.File.Press(tool, e.cursor)
	e.byKeys = byKeys
	e.files.Message = ""
	if tool == model.Eraser {
		e.app.UI.Sound("edit-erase")
	} else {
		e.app.UI.Sound("edit-paint")
	}
}

func (e *Editor) release() {
	if e.File.Stroking() && e.File.Tool == model.Pick {
		e.File.Tool = model.Pencil
	}
	looseBefore := e.File.LooseBonuses()
	e.File.Release()
	if e.File.LooseBonuses() > looseBefore {
		e.files.Message = lang.Text("A bonus on an empty cell never falls, unless a brick grows or is painted there")
	}
}

func (e *Editor) moveCursor(to image.Point) {
	l := e.File.Level()
	e.cursor = image.Pt(min(max(to.X, 0), l.Columns-1), min(max(to.Y, 0), l.Rows-1))
	e.File.Drag(e.cursor)
}

func (e *Editor) cellAt(place physics.Vec) image.Point {
	offset := place.Sub(gridBox.Min)
	size := e.cellBox(image.Point{}).Size()
	return image.Pt(int(math.Floor(offset.X/size.X)), int(math.Floor(offset.Y/size.Y)))
}

func (e *Editor) followPointer() {
	controls := e.app.Controls
	if controls.Touched || controls.RightClicked {
		e.touch(controls.TouchedAt)
	}
	place, down := controls.Contact()
	dragging := e.File.Stroking() && !e.byKeys
	cell := e.cellAt(place)
	if cell != e.cursor && (dragging || controls.PointerMoved && gridBox.Contains(place)) {
		e.moveCursor(cell)
	}
	if dragging && !down && !controls.RightHeld() {
		e.release()
	}
	if controls.Wheel != 0 && !e.File.Stroking() {
		e.File.Go(e.File.At - int(controls.Wheel))
		e.moveCursor(e.cursor)
	}
}

// touch acts on a button that has gone down. In the grid, the right one erases.
func (e *Editor) touch(place physics.Vec) {
	if gridBox.Contains(place) {
		e.moveCursor(e.cellAt(place))
		if e.app.Controls.RightClicked {
			e.press(model.Eraser, false)
		} else {
			e.press(e.File.Tool, false)
		}
		return
	}
	if !e.app.Controls.RightClicked {
		e.run(e.commands.At(place))
	}
}
