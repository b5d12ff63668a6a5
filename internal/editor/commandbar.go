package editor

import (
	"cmp"
	"slices"

	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Command is something that a key or a click does.
type Command struct {
	// Hint says what the command does. HintText, if it is set, is shown in its place.
	Hint     lang.Message
	HintText string
	// Chord is its key, such as "Ctrl+Z", and OtherChord does the same.
	Chord, OtherChord string
	// Its button shows the Icon or the Label, in the Box. A command with no box has only its keys.
	Icon  string
	Label lang.Message
	Box   physics.Box
	Do    func()
	// On, if it is set, tells whether the command is in force.
	On func() bool
	// Paint, if it is set, draws the command in place of a button.
	Paint func(box physics.Box)
}

// CommandBar is all the commands of an editor.
type CommandBar []Command

// InRow lays out commands side by side. first is the middle of the first button, and step the distance to the next.
func InRow(first, size physics.Vec, step float64, commands []Command) []Command {
	for i := range commands {
		commands[i].Box = physics.BoxAt(first.Add(physics.V(step*float64(i), 0)), size)
	}
	return commands
}

// WithTabs returns the bar with the commands of a panel's tabs. The keys of every tab work, but only the
// tab that is shown has buttons.
func (b CommandBar) WithTabs(shown int, tabs ...[]Command) CommandBar {
	for i, commands := range tabs {
		for _, command := range commands {
			if i != shown {
				command = Command{Chord: command.Chord, Do: command.Do}
			}
			b = append(b, command)
		}
	}
	return b
}

// ByChord returns the command of a key, or nil.
func (b CommandBar) ByChord(chord string) *Command {
	return b.find(func(c Command) bool { return c.Chord == chord || c.OtherChord == chord })
}

// At returns the command whose button is at a place, or nil.
func (b CommandBar) At(place physics.Vec) *Command {
	return b.find(func(c Command) bool { return c.Box != physics.Box{} && c.Box.Contains(place) })
}

func (b CommandBar) find(matches func(Command) bool) *Command {
	at := slices.IndexFunc(b, matches)
	if at < 0 {
		return nil
	}
	return &b[at]
}

// HintAt returns the key and the hint of the button at a place, or "".
func (b CommandBar) HintAt(place physics.Vec) string {
	command := b.At(place)
	if command == nil {
		return ""
	}
	hint := cmp.Or(command.HintText, lang.Text(command.Hint))
	if command.Chord == "" {
		return hint
	}
	return input.ChordLabel(command.Chord) + "  ·  " + hint
}

// Draw draws every button.
func (b CommandBar) Draw(gui *ui.Context) {
	for _, command := range b {
		command.draw(gui)
	}
}

// longestShownChord is the most letters of a chord that fit under an icon. The hint names a longer one.
const longestShownChord = 2

func (c Command) draw(gui *ui.Context) {
	center := c.Box.Center()
	chord := render.Font{Size: 18, Color: ui.Mist}
	switch {
	case c.Paint != nil:
		c.Paint(c.Box)
	case c.Icon != "" && len(c.Chord) > longestShownChord:
		gui.Key(c.Box, c.On != nil && c.On())
		gui.Canvas.Draw(gui.Canvas.Atlas("editor").Sprite(c.Icon), center, render.Style{})
	case c.Icon != "":
		gui.Key(c.Box, c.On != nil && c.On())
		gui.Canvas.Draw(gui.Canvas.Atlas("editor").Sprite(c.Icon), center.Sub(physics.V(0, 10)),
			render.Style{})
		gui.Canvas.Text(c.Chord, center.Add(physics.V(0, 16)), chord)
	case c.Label != "":
		gui.Key(c.Box, false)
		gui.Canvas.Message(c.Label, center.Sub(physics.V(0, 12)), render.Font{Size: 22, Bold: true})
		gui.Canvas.Text(input.ChordLabel(c.Chord), center.Add(physics.V(0, 12)), chord)
	}
}
