package editor

import (
	"slices"

	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
)

// commonCommands returns the commands that are there whichever tab is showing.
func (e *Editor) commonCommands() shared.CommandBar {
	return slices.Concat(
		shared.InRow(physics.V(36, 36), physics.V(60, 62), 63.8, slices.Concat(e.toolCommands(), e.editCommands())),
		shared.InRow(physics.V(72, 612), physics.V(130, 58), 137, e.fileCommands()),
		e.tabCommands(), e.keyCommands())
}

// telling returns a command's action, which says why if it cannot be carried out.
func (e *Editor) telling(action func() error) func() { return func() { e.files.Tell(action()) } }

func (e *Editor) toolCommands() []shared.Command {
	command := func(t tool, icon, chord string, hint lang.Message) shared.Command {
		inUse := func() bool { return e.tool == t }
		return shared.Command{Hint: hint, Chord: chord, Icon: icon, Do: func() { e.take(t) }, On: inUse}
	}
	join := command(joinTool, "join", "J", "Join things")
	join.Do = func() {
		e.take(joinTool)
		e.showTab(joinTab)
	}
	return []shared.Command{
		command(selectTool, "select", "S", "Select a thing, or drag round many. Drag to move them"),
		command(placeTool, "place", "P", "Place what is in hand"),
		join,
		command(eraseTool, "eraser", "E", "Erase a piece or a joint"),
		{
			Hint:  "Snap to the grid, and onto what is just below",
			Chord: "G",
			Icon:  "snap",
			Do:    func() { e.File.Snap = !e.File.Snap },
			On:    func() bool { return e.File.Snap },
		},
	}
}

func (e *Editor) editCommands() []shared.Command {
	unless := func(done func() bool, message lang.Message) func() {
		return func() {
			if !done() {
				e.files.Message = lang.Text(message)
			}
		}
	}
	return []shared.Command{
		{
			Hint:  "Turn by 15°, or by 1° without snap. With Shift, the other way",
			Chord: "R",
			Icon:  "turn",
			Do:    e.turner(1),
		},
		{Hint: "Turn by a quarter", Chord: "T", Icon: "orbit", Do: e.telling(func() error { return e.turn(90) })},
		{Hint: "Let the selection down onto what is under it", Chord: "D", Icon: "down", Do: e.telling(e.File.Drop)},
		{Hint: "Undo", Chord: "Ctrl+Z", Icon: "undo", Do: unless(e.File.Undo, "There is nothing to undo")},
		{
			Hint: "Redo", Chord: "Ctrl+Y", OtherChord: "Ctrl+Shift+Z", Icon: "redo",
			Do: unless(e.File.Redo, "There is nothing to redo"),
		},
		{Hint: "Copy. Ctrl+X cuts, and Ctrl+A selects all", Chord: "Ctrl+C", Icon: "copy", Do: e.telling(e.File.Copy)},
		{Hint: "Paste at the cursor", Chord: "Ctrl+V", Icon: "paste", Do: e.telling(e.paste)},
		{
			Hint:       "Delete the selection",
			Chord:      "Delete",
			OtherChord: "Backspace",
			Icon:       "delete",
			Do:         e.telling(e.File.Delete),
		},
		{Hint: "Zoom in. The wheel zooms too, and the right button pans", Chord: "Z", Icon: "add", Do: e.zoomer(1.4)},
		{Hint: "Show the whole level", Chord: "Home", Icon: "rectangle", Do: e.fitCamera},
	}
}

func (e *Editor) paste() error {
	e.take(selectTool)
	return e.File.Paste(e.cursor)
}

func (e *Editor) zoomer(factor float64) func() {
	return func() { e.camera.zoomAbout(e.cursor, factor) }
}

func (e *Editor) turner(sign float64) func() {
	return e.telling(func() error {
		if e.File.Snap {
			return e.turn(15 * sign)
		}
		return e.turn(sign)
	})
}

// turn turns the piece in hand, or else the selection.
func (e *Editor) turn(degrees float64) error {
	if e.tool != placeTool {
		return e.File.Turn(degrees)
	}
	if e.inHand.Kind == level.Palace {
		return lang.Error("the palace cannot be turned")
	}
	e.inHand.Degrees += degrees
	return nil
}

func (e *Editor) fileCommands() []shared.Command {
	return []shared.Command{
		{Hint: "Let the level settle, and mark what moves", Chord: "F4", Label: "Settle", Do: e.toggleSettling},
		{Hint: "Play this level. The same key comes back", Chord: "F5", Label: "Play", Do: e.playLevel},
		{Hint: "Ask the bot whether it can be won, and for a par", Chord: "F6", Label: "Bot", Do: e.startTrial},
		{
			Hint:  "Save. With Shift, under another name",
			Chord: "Ctrl+S",
			Label: "Save",
			Do:    func() { e.files.Save(func() {}) },
		},
		{
			Hint: "Export for Science Birds", Chord: "Ctrl+E", Label: "Export",
			Do: func() { e.files.Export("Science Birds", ".xml") },
		},
		{Hint: "Open another level. Ctrl+N begins a new one", Chord: "Ctrl+O", Label: "Open", Do: e.browse},
		{
			Hint: "Leave the editor", Chord: "Escape", OtherChord: "Ctrl+Q", Label: "Leave",
			Do: func() { e.files.Guard(e.app.Screens.Pop) },
		},
	}
}

// keyCommands returns the commands that have no button.
func (e *Editor) keyCommands() []shared.Command {
	commands := []shared.Command{
		{Chord: "Shift+R", Do: e.turner(-1)},
		{Chord: "Shift+Z", Do: e.zoomer(1 / 1.4)},
		{Chord: "[", OtherChord: "Shift+Tab", Do: func() { e.stepHand(-1) }},
		{Chord: "]", OtherChord: "Tab", Do: func() { e.stepHand(1) }},
		{Chord: "0", Do: func() { e.removeBird(len(e.File.Level().Birds) - 1) }},
		{Chord: "Ctrl+N", Do: e.openNew},
		{Chord: "Ctrl+Shift+S", Do: func() { e.files.SaveAs(lang.Text("Under what name?"), func() {}) }},
		{Chord: "Ctrl+A", Do: func() {
			e.take(selectTool)
			e.File.SelectIn(physics.Box{}.Grow(physics.V(2*level.Furthest, 2*level.Furthest)))
		}},
		{Chord: "Ctrl+X", Do: e.telling(func() error {
			err := e.File.Copy()
			if err != nil {
				return err
			}
			return e.File.Delete()
		})},
	}
	for name, step := range arrows {
		commands = append(commands, shared.Command{Chord: "Shift+" + name, Do: e.telling(func() error {
			if e.File.Snap {
				return e.File.Nudge(step.Scale(model.GridMetres))
			}
			return e.File.Nudge(step.Scale(model.GridMetres / 10))
		})})
	}
	return commands
}
