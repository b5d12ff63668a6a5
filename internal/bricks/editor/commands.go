package editor

import (
	"cmp"
	"image"
	"slices"

	"breakout/internal/app/entry"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/level"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// commonCommands returns the commands that are there whichever tab is showing.
func (e *Editor) commonCommands() shared.CommandBar {
	return slices.Concat(
		shared.InRow(physics.V(222, 36), physics.V(60, 62), 64.3, e.toolCommands()),
		shared.InRow(physics.V(253, 612), physics.V(122, 58), 129.2, e.fileCommands()),
		e.levelCommands(), e.tabCommands(), e.keyCommands())
}

func (e *Editor) toolCommands() []shared.Command {
	tool := func(t model.Tool, icon, chord string, hint lang.Message) shared.Command {
		return shared.Command{
			Hint:  hint,
			Chord: chord,
			Icon:  icon,
			Do:    func() { e.File.Tool = t },
			On:    func() bool { return e.File.Tool == t },
		}
	}
	return []shared.Command{
		tool(model.Pencil, "pencil", "P", "Pencil"), tool(model.Line, "line", "L", "Line"),
		tool(model.Rectangle, "rectangle", "R", "Rectangle"),
		tool(model.Fill, "fill", "F", "Fill"),
		tool(model.Eraser, "eraser", "E", "Eraser. With a bonus in hand, it spares the brick"),
		tool(model.Pick, "pick", "I", "Pick what is in a cell"),
		tool(model.Select, "select", "S", "Select. Drag the selection to move it"),
		{
			Hint:  "Paint on both halves, or flip the selection",
			Chord: "M",
			Icon:  "mirror",
			Do:    e.File.Mirror,
			On:    func() bool { return e.File.Mirrored },
		},
		{
			Hint:  "Undo",
			Chord: "Ctrl+Z",
			Icon:  "undo",
			Do:    func() { e.unless(e.File.Undo(), "There is nothing to undo") },
		},
		{
			Hint:       "Redo",
			Chord:      "Ctrl+Y",
			OtherChord: "Ctrl+Shift+Z",
			Icon:       "redo",
			Do:         func() { e.unless(e.File.Redo(), "There is nothing to redo") },
		},
		{
			Hint:  "Copy. Ctrl+X cuts, Del clears and Ctrl+A selects all",
			Chord: "Ctrl+C",
			Icon:  "copy",
			Do:    func() { e.unless(e.File.Copy(), "Select something first") },
		},
		{Hint: "Paste at the cursor", Chord: "Ctrl+V", Icon: "paste", Do: func() { e.File.Paste(e.cursor) }},
	}
}

func (e *Editor) unless(done bool, message lang.Message) {
	if !done {
		e.files.Message = lang.Text(message)
	}
}

func (e *Editor) fileCommands() []shared.Command {
	return []shared.Command{
		{Hint: "Play this level. The same key comes back", Chord: "F5", Label: "Play", Do: e.playLevel},
		{Hint: "Have the bot try this level", Chord: "F6", Label: "Bot", Do: e.startTrial},
		{
			Hint:  "Save. With Shift, under another name",
			Chord: "Ctrl+S",
			Label: "Save",
			Do:    func() { e.files.Save(func() {}) },
		},
		{
			Hint:  "Export for LBreakout",
			Chord: "Ctrl+E",
			Label: "Export",
			Do:    func() { e.files.Export("LBreakout", "") },
		},
		{Hint: "Open another set", Chord: "Ctrl+O", Label: "Open", Do: e.browse},
		{
			Hint:       "Leave the editor",
			Chord:      "Escape",
			OtherChord: "Ctrl+Q",
			Label:      "Leave",
			Do:         func() { e.files.Guard(e.app.Screens.Pop) },
		},
	}
}

func (e *Editor) levelCommands() []shared.Command {
	size := physics.V(56, 62)
	commands := slices.Concat(shared.InRow(physics.V(36, 36), size, 59, []shared.Command{
		{Hint: "Add a level", Chord: "Ctrl+N", Icon: "add", Do: e.File.Add},
		{Hint: "Duplicate this level", Chord: "Ctrl+D", Icon: "duplicate", Do: e.File.Duplicate},
		{Hint: "Delete this level", Chord: "Ctrl+K", Icon: "delete", Do: e.File.Delete},
	}), shared.InRow(physics.V(36, 102), size, 59, []shared.Command{
		{Hint: "Move this level up", Chord: "Ctrl+U", Icon: "up", Do: func() { e.File.Shift(-1) }},
		{Hint: "Move this level down", Chord: "Ctrl+J", Icon: "down", Do: func() { e.File.Shift(1) }},
		{
			Hint:  "Rename this level",
			Chord: "F2",
			Icon:  "rename",
			Do: func() {
				e.askFor("What is the level called?", longestName, func(l *level.Level) *string { return &l.Name })
			},
		},
	}))
	for slot := range thumbnails {
		commands = append(commands, shared.Command{
			Hint:  "Go to this level. PageUp, PageDown and the wheel do too",
			Box:   physics.BoxAt(physics.V(95, 203+128*float64(slot)), physics.V(174, 122)),
			Do:    func() { e.File.Go(e.firstThumbnail() + slot) },
			Paint: func(box physics.Box) { e.drawThumbnail(e.firstThumbnail()+slot, box) },
		})
	}
	return commands
}

// The most letters in a name or an author, and in a hint.
const longestName, longestHint = 60, 600

func (e *Editor) askFor(prompt lang.Message, longest int, field func(*level.Level) *string) {
	e.app.Screens.Push(entry.Ask(e.app, entry.Question{
		Title:  lang.Text("Level %d", e.File.At+1),
		Prompt: lang.Text(prompt),
		Text:   *field(e.File.Level()),
		Limit:  longest,
		Accept: func(text string) error {
			e.File.Edit(func(l *level.Level) { *field(l) = text })
			e.app.Screens.Pop()
			return nil
		},
	}))
}

// keyCommands returns the commands that have no button.
func (e *Editor) keyCommands() []shared.Command {
	stepBrush := func(step int) func() { return func() { e.take(ui.Cycle(brushes(), e.File.Brush, step)) } }
	return []shared.Command{
		{Chord: "[", OtherChord: "Shift+Tab", Do: stepBrush(-1)}, {Chord: "]", OtherChord: "Tab", Do: stepBrush(1)},
		{Chord: "PageUp", Do: func() { e.File.Go(e.File.At - 1) }},
		{Chord: "PageDown", Do: func() { e.File.Go(e.File.At + 1) }},
		{Chord: "Home", Do: func() { e.File.Go(0) }}, {Chord: "End", Do: func() { e.File.Go(len(e.File.Set.Levels)) }},
		{Chord: "Ctrl+A", Do: func() {
			e.File.Mark(model.Bounds(e.File.Level()))
			e.File.Tool = model.Select
		}},
		{Chord: "Ctrl+X", Do: func() {
			e.unless(e.File.Copy(), "Select something first")
			e.File.Clear()
		}},
		{Chord: "Delete", OtherChord: "Backspace", Do: func() {
			marked := e.File.Selection()
			e.File.Mark(cmp.Or(marked, image.Rect(0, 0, 1, 1).Add(e.cursor)))
			e.File.Clear()
			e.File.Mark(marked)
		}},
		{Chord: "Ctrl+Shift+S", Do: func() { e.files.SaveAs(lang.Text("Under what name?"), func() {}) }},
	}
}
