package editor

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"breakout/internal/app/entry"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/view"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// command is something that a key or a click does.
type command struct {
	// hint says what it does, and chord is its key. A button shows its icon or its label.
	hint, chord, otherChord string
	icon, label             string
	box                     physics.Box
	do                      func()
	// on, if set, tells whether it is in force, and paint draws it in place of a button.
	on    func() bool
	paint func(box physics.Box)
}

func (e *Editor) allCommands() []command {
	return slices.Concat(
		inRow(physics.V(222, 36), physics.V(60, 62), 64.3, e.toolCommands()),
		inRow(physics.V(253, 612), physics.V(122, 58), 129.2, e.fileCommands()),
		e.levelCommands(), e.paletteCommands(), e.keyCommands())
}

func inRow(first, size physics.Vec, step float64, commands []command) []command {
	for i := range commands {
		commands[i].box = physics.BoxAt(first.Add(physics.V(step*float64(i), 0)), size)
	}
	return commands
}

func (e *Editor) toolCommands() []command {
	tool := func(t model.Tool, icon, chord, hint string) command {
		return command{
			hint:  hint,
			chord: chord,
			icon:  icon,
			do:    func() { e.File.Tool = t },
			on:    func() bool { return e.File.Tool == t },
		}
	}
	return []command{
		tool(model.Pencil, "pencil", "P", "Pencil"), tool(model.Line, "line", "L", "Line"),
		tool(model.Rectangle, "rectangle", "R", "Rectangle"),
		tool(model.Fill, "fill", "F", "Fill"),
		tool(model.Eraser, "eraser", "E", "Eraser. With a bonus in hand, it spares the brick"),
		tool(model.Pick, "pick", "I", "Pick what is in a cell"),
		tool(model.Select, "select", "S", "Select. Drag the selection to move it"),
		{
			hint:  "Paint on both halves, or flip the selection",
			chord: "M",
			icon:  "mirror",
			do:    e.File.Mirror,
			on:    func() bool { return e.File.Mirrored },
		},
		{
			hint:  "Undo",
			chord: "Ctrl+Z",
			icon:  "undo",
			do:    func() { e.unless(e.File.Undo(), "There is nothing to undo") },
		},
		{
			hint:       "Redo",
			chord:      "Ctrl+Y",
			otherChord: "Ctrl+Shift+Z",
			icon:       "redo",
			do:         func() { e.unless(e.File.Redo(), "There is nothing to redo") },
		},
		{
			hint:  "Copy. Ctrl+X cuts, Del clears and Ctrl+A selects all",
			chord: "Ctrl+C",
			icon:  "copy",
			do:    func() { e.unless(e.File.Copy(), "Select something first") },
		},
		{hint: "Paste at the cursor", chord: "Ctrl+V", icon: "paste", do: func() { e.File.Paste(e.cursor) }},
	}
}

func (e *Editor) unless(done bool, message string) {
	if !done {
		e.message = message
	}
}

func (e *Editor) fileCommands() []command {
	return []command{
		{hint: "Play this level. The same key comes back", chord: "F5", label: "Play", do: e.playLevel},
		{hint: "Have the bot try this level", chord: "F6", label: "Bot", do: e.startTrial},
		{
			hint:  "Save. With Shift, under another name",
			chord: "Ctrl+S",
			label: "Save",
			do:    func() { e.save(func() {}) },
		},
		{hint: "Export for LBreakout", chord: "Ctrl+E", label: "Export", do: e.export},
		{hint: "Open another set", chord: "Ctrl+O", label: "Open", do: e.browse},
		{
			hint:       "Leave the editor",
			chord:      "Escape",
			otherChord: "Ctrl+Q",
			label:      "Leave",
			do:         func() { e.guard(e.app.Screens.Pop) },
		},
	}
}

func (e *Editor) levelCommands() []command {
	size := physics.V(56, 62)
	commands := slices.Concat(inRow(physics.V(36, 36), size, 59, []command{
		{hint: "Add a level", chord: "Ctrl+N", icon: "add", do: e.File.Add},
		{hint: "Duplicate this level", chord: "Ctrl+D", icon: "duplicate", do: e.File.Duplicate},
		{hint: "Delete this level", chord: "Ctrl+K", icon: "delete", do: e.File.Delete},
	}), inRow(physics.V(36, 102), size, 59, []command{
		{hint: "Move this level up", chord: "Ctrl+U", icon: "up", do: func() { e.File.Shift(-1) }},
		{hint: "Move this level down", chord: "Ctrl+J", icon: "down", do: func() { e.File.Shift(1) }},
		{
			hint:  "Rename this level. F4 names its author, H gives it a hint, and W changes its world",
			chord: "F2",
			icon:  "rename",
			do: func() {
				e.askFor("What is the level called?", longestName, func(l *level.Level) *string { return &l.Name })
			},
		},
	}))
	for slot := range thumbnails {
		commands = append(commands, command{
			hint:  "Go to this level. PageUp, PageDown and the wheel do too",
			box:   physics.BoxAt(physics.V(95, 203+128*float64(slot)), physics.V(174, 122)),
			do:    func() { e.File.Go(e.firstThumbnail() + slot) },
			paint: func(box physics.Box) { e.drawThumbnail(e.firstThumbnail()+slot, box) },
		})
	}
	return commands
}

// The most letters in a name or an author, and in a hint.
const longestName, longestHint = 60, 600

func (e *Editor) askFor(prompt string, longest int, field func(*level.Level) *string) {
	e.app.Screens.Push(entry.Ask(e.app, entry.Question{
		Title:  fmt.Sprint("Level ", e.File.At+1),
		Prompt: prompt,
		Text:   *field(e.File.Level()),
		Limit:  longest,
		Accept: func(text string) error {
			e.File.Edit(func(l *level.Level) { *field(l) = text })
			e.app.Screens.Pop()
			return nil
		},
	}))
}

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

func (e *Editor) paletteCommands() (commands []command) {
	const columns = 4
	usual := level.New()
	for i, brush := range brushes() {
		place := physics.V(1012+74*float64(i%columns), 62+39*float64(i/columns))
		topic := view.Kinds[brush.Kind]
		sprite := e.palette.Brick(&usual, brush.Look())
		hint := topic.Name + ": " + topic.Text
		if brush.Bonus != 0 {
			sprite, hint = e.palette.Bonus(brush.Bonus)
			place.Y += 42
		}
		commands = append(commands, command{
			hint: hint,
			box:  physics.BoxAt(place, physics.V(74, 39)),
			do:   func() { e.take(brush) },
			paint: func(box physics.Box) {
				if e.File.Brush == brush {
					e.app.UI.Key(box.Grow(physics.V(-1, -1)), true)
				}
				e.app.UI.Canvas.Draw(sprite, box.Center(), render.Style{})
			},
		})
	}
	return commands
}

func (e *Editor) take(brush model.Brush) {
	e.File.Brush = brush
	if e.File.Tool > model.Fill {
		e.File.Tool = model.Pencil
	}
}

// keyCommands are those that have no button.
func (e *Editor) keyCommands() []command {
	stepBrush := func(step int) func() { return func() { e.take(ui.Cycle(brushes(), e.File.Brush, step)) } }
	return []command{
		{chord: "[", otherChord: "Shift+Tab", do: stepBrush(-1)}, {chord: "]", otherChord: "Tab", do: stepBrush(1)},
		{chord: "PageUp", do: func() { e.File.Go(e.File.At - 1) }},
		{chord: "PageDown", do: func() { e.File.Go(e.File.At + 1) }},
		{chord: "Home", do: func() { e.File.Go(0) }}, {chord: "End", do: func() { e.File.Go(len(e.File.Set.Levels)) }},
		{chord: "Ctrl+A", do: func() { e.File.Mark(model.Bounds(e.File.Level())); e.File.Tool = model.Select }},
		{chord: "Ctrl+X", do: func() { e.unless(e.File.Copy(), "Select something first"); e.File.Clear() }},
		{chord: "Delete", otherChord: "Backspace", do: func() {
			marked := e.File.Selection()
			e.File.Mark(cmp.Or(marked, image.Rect(0, 0, 1, 1).Add(e.cursor)))
			e.File.Clear()
			e.File.Mark(marked)
		}},
		{chord: "Ctrl+Shift+S", do: func() { e.saveAs("Under what name?", func() {}) }},
		{
			chord: "F4",
			do:    func() { e.askFor("Who made it?", longestName, func(l *level.Level) *string { return &l.Author }) },
		},
		{chord: "H", do: func() {
			e.askFor("What should the player be told?", longestHint, func(l *level.Level) *string { return &l.Hint })
		}},
		{chord: "W", do: func() {
			e.File.Edit(func(l *level.Level) { l.World = ui.Cycle(append([]string{""}, level.Worlds...), l.World, 1) })
		}},
	}
}
