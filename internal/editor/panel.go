package editor

import (
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// PanelMiddle is the x of the middle of the panel on an editor's right.
const PanelMiddle = 1123

// panelWidth is the width of its rows.
const panelWidth = 288

// PanelBox is the whole panel.
var PanelBox = physics.Box{Min: physics.V(968, 5), Max: physics.V(1277, 641)}

// DrawButton draws a button that has only a label.
func DrawButton(gui *ui.Context, box physics.Box, label string, on bool) {
	gui.Key(box, on)
	gui.Canvas.Text(label, box.Center(), render.Font{Size: 20, Bold: true, MaxWidth: box.Size().X - 6})
}

// WideButton returns a command whose button fills a row of the panel.
func WideButton(gui *ui.Context, y float64, label func() string, command Command) Command {
	command.Box = physics.BoxAt(physics.V(PanelMiddle, y), physics.V(panelWidth, 42))
	command.Paint = func(box physics.Box) { DrawButton(gui, box, label(), command.On != nil && command.On()) }
	return command
}

// Fixed returns a label that never changes.
func Fixed(text lang.Message) func() string { return func() string { return lang.Text(text) } }

// Stepper is a value with a button to either side, which lower and raise it.
type Stepper struct {
	Label, Hint lang.Message
	// Chords has the keys that lower and raise it.
	Chords [2]string
	Value  func() string
	Step   func(by int)
}

// Commands returns the stepper's two buttons, in a row of the panel.
func (s Stepper) Commands(gui *ui.Context, y float64) []Command {
	const lowerX, raiseX = 1096, 1246
	size := physics.V(42, 42)
	lower := Command{
		Hint: s.Hint, Chord: s.Chords[0], Box: physics.BoxAt(physics.V(lowerX, y), size), Do: func() { s.Step(-1) },
		Paint: func(box physics.Box) {
			DrawButton(gui, box, "−", false)
			gui.Canvas.Message(s.Label, physics.V(PanelMiddle-panelWidth/2+2, y),
				render.Font{Size: 20, Color: ui.Mist, Align: render.Left, MaxWidth: 92})
			gui.Canvas.Text(s.Value(), physics.V((lowerX+raiseX)/2, y),
				render.Font{Size: 20, Bold: true, Color: ui.Gold, MaxWidth: 106})
		},
	}
	raise := Command{
		Hint: s.Hint, Chord: s.Chords[1], Box: physics.BoxAt(physics.V(raiseX, y), size), Do: func() { s.Step(1) },
		Paint: func(box physics.Box) { DrawButton(gui, box, "+", false) },
	}
	return []Command{lower, raise}
}
