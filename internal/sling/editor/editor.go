// Package editor is the screen of Sling's level editor. The editing itself is in package model.
package editor

import (
	"path/filepath"
	"time"

	"breakout/internal/app"
	shared "breakout/internal/editor"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/view"
	"breakout/internal/ui"
)

// Editor is the screen.
type Editor struct {
	app.Still
	app    *app.App
	module *app.GameModule
	// File is the level that is being edited.
	File     *model.File
	files    *shared.Files
	commands shared.CommandBar
	tab      tab
	// tool is what a press in the field does, with the piece or the joint that is in hand.
	tool   tool
	inHand level.Piece
	joiner *joiner
	// cursor is the point of the level under the pointer, which the arrows move too.
	cursor physics.Vec
	stroke stroke
	camera camera

	// stage is the level as it is drawn, by painter. shown is the version that it is of, or noVersion.
	stage   *rules.Stage
	painter view.Painter
	shown   int

	trial    shared.Trial[model.Report]
	settling settling
}

const noVersion = -1

// Link returns the menu item that opens the player's own level.
func Link(p *app.Page, module *app.GameModule) []ui.Item {
	return []ui.Item{{Label: "Editor", Icon: p.Icon("edit"), Choose: func() {
		path := filepath.Join(p.App.Home.MakeLevelsFolder(), "my-siege"+level.Ending)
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
	e := &Editor{app: application, module: module, painter: view.NewPainter(application.UI)}
	e.tool = placeTool
	e.joiner = joiners[0]
	e.inHand = model.NewPiece(blockOf("wood", "plank"))
	e.load(file)
	return e
}

// load takes up a file, with any work on it that was never saved.
func (e *Editor) load(file *model.File) {
	e.File = file
	e.files = shared.NewFiles(e.app, file, level.Ending)
	e.trial.Stop()
	e.settling = settling{}
	e.stroke = stroke{}
	e.shown = noVersion
	e.cursor = physics.V(10, 1)
	e.showTab(e.tab)
	e.refresh()
	e.fitCamera()
}

// refresh sets the stage up anew if the level has changed.
func (e *Editor) refresh() {
	if e.shown != e.File.Version() {
		e.show(*e.File.Level())
		e.shown = e.File.Version()
	}
}

// show has a level drawn, which may be one that a drag has not finished with yet.
func (e *Editor) show(l level.Level) {
	stage, err := rules.NewStage(l, "")
	if err == nil {
		e.stage = stage
		e.painter = e.painter.For(stage)
	}
}

// Enter stops the music, which would grow tiresome.
func (e *Editor) Enter() {
	e.files.Enter()
	e.app.UI.Speaker.PlaySong("")
}

// Leave keeps what has not been saved. It asks nothing, as the program may have been told to end.
func (e *Editor) Leave() {
	e.trial.Stop()
	e.files.KeepDraft()
}

// MayClose asks about unsaved work before the window is closed.
func (e *Editor) MayClose() bool { return e.files.MayClose() }

// Needs has the keys come by name.
func (e *Editor) Needs() app.FrameNeeds { return app.FrameNeeds{Keys: input.Editing} }

// Update acts on the frame's presses.
func (e *Editor) Update(elapsed time.Duration) {
	e.files.Update(elapsed)
	e.followPointer()
	shared.PressChords(e.app, e, e.pressKey)
	e.refresh()
	e.settle(elapsed)
	if e.trial.Update(e.File.Version(), 0) {
		e.app.UI.Sound("help")
	}
}

var arrows = map[string]physics.Vec{"Left": {X: -1}, "Right": {X: 1}, "Up": {Y: 1}, "Down": {Y: -1}}

func (e *Editor) pressKey(chord string) {
	const cursorMetres = 2 * model.GridMetres
	step, isArrow := arrows[chord]
	switch {
	case e.settling.Settling != nil && (chord == "Return" || chord == "Space"):
		e.keepSettled()
	case e.settling.Settling != nil && chord == "Escape":
		e.settling = settling{}
	case isArrow:
		e.moveCursor(e.File.Snapped(e.cursor.Add(step.Scale(cursorMetres))))
		e.keepInView(e.cursor)
	case chord == "Return" && len(e.stroke.corners) > 0:
		e.closeGround()
	case (chord == "Space" || chord == "Return") && e.stroke.dragging:
		e.release()
	case chord == "Space" || chord == "Return":
		e.press()
		e.stroke.latched = true
	case chord == "Escape" && (e.stroke.dragging || len(e.stroke.corners) > 0):
		e.cancelStroke()
	case chord == "Escape" && !e.File.Selection.Empty():
		e.File.Selection = model.NoSelection
	default:
		e.run(e.commands.ByChord(chord))
	}
}

// run carries out a command, if there is one.
func (e *Editor) run(command *shared.Command) {
	if command == nil {
		return
	}
	if e.stroke.dragging {
		e.cancelStroke()
	}
	e.files.Message = ""
	e.app.UI.Sound("ui-move")
	command.Do()
}
