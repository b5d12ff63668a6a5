package editor

import (
	"fmt"
	"strings"

	"breakout/internal/bricks/editor/model"
	shared "breakout/internal/editor"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// The panel on the right shows one of three tabs.
type tab int

const (
	paintTab tab = iota
	motionTab
	levelTab
)

var tabNames = []string{"Paint", "Motion", "Level"}

// The panel's rows are panelWidth wide, round panelMiddle.
const panelMiddle, panelWidth = 1123, 288

// showTab builds the commands. The keys of every tab work, but only the tab that shows has buttons.
func (e *Editor) showTab(shown tab) {
	e.tab = shown
	e.commands = e.commonCommands()
	for i, commands := range [...][]shared.Command{e.paletteCommands(), e.motionCommands(), e.factCommands()} {
		for _, command := range commands {
			if tab(i) != shown {
				command = shared.Command{Chord: command.Chord, Do: command.Do}
			}
			e.commands = append(e.commands, command)
		}
	}
}

func (e *Editor) tabCommands() (commands []shared.Command) {
	for i, name := range tabNames {
		commands = append(commands, shared.Command{
			Hint: "Show this part of the panel", Chord: fmt.Sprint("F", 7+i),
			Do: func() {
				e.showTab(tab(i))
				if e.tab == motionTab {
					e.File.Tool = model.Select
				}
			},
			Paint: func(box physics.Box) { e.drawPlainButton(box, name, e.tab == tab(i)) },
		})
	}
	return shared.InRow(physics.V(panelMiddle-97, 26), physics.V(92, 30), 97, commands)
}

func (e *Editor) drawPlainButton(box physics.Box, label string, on bool) {
	e.app.UI.Key(box, on)
	e.app.UI.Canvas.Text(label, box.Center(), render.Font{Size: 20, Bold: true, MaxWidth: box.Size().X - 12})
}

// wideButton returns a command whose button fills a row of the panel.
func (e *Editor) wideButton(y float64, label func() string, command shared.Command) shared.Command {
	command.Box = physics.BoxAt(physics.V(panelMiddle, y), physics.V(panelWidth, 42))
	command.Paint = func(box physics.Box) { e.drawPlainButton(box, label(), command.On != nil && command.On()) }
	return command
}

func fixed(text string) func() string { return func() string { return text } }

// stepper is a value with a button to either side, which lower and raise it.
type stepper struct {
	label, hint string
	// chords has the keys that lower and raise it.
	chords [2]string
	value  func() string
	step   func(by int)
}

// stepperCommands returns a stepper's two buttons, in a row of the panel.
func (e *Editor) stepperCommands(y float64, s stepper) []shared.Command {
	const lowerX, raiseX = 1096, 1246
	size := physics.V(42, 42)
	lower := shared.Command{
		Hint: s.hint, Chord: s.chords[0], Box: physics.BoxAt(physics.V(lowerX, y), size), Do: func() { s.step(-1) },
		Paint: func(box physics.Box) {
			e.drawPlainButton(box, "−", false)
			e.app.UI.Canvas.Text(s.label, physics.V(panelMiddle-panelWidth/2+2, y),
				render.Font{Size: 20, Color: ui.Mist, Align: render.Left, MaxWidth: 90})
			e.app.UI.Canvas.Text(s.value(), physics.V((lowerX+raiseX)/2, y),
				render.Font{Size: 20, Bold: true, Color: ui.Gold, MaxWidth: 100})
		},
	}
	raise := shared.Command{
		Hint: s.hint, Chord: s.chords[1], Box: physics.BoxAt(physics.V(raiseX, y), size), Do: func() { s.step(1) },
		Paint: func(box physics.Box) { e.drawPlainButton(box, "+", false) },
	}
	return []shared.Command{lower, raise}
}

// tell shows why a command could not be carried out, if it could not.
func (e *Editor) tell(err error) {
	if err != nil {
		text := err.Error()
		e.files.Message = strings.ToUpper(text[:1]) + text[1:]
	}
}
