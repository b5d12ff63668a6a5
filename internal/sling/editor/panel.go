package editor

import (
	"fmt"

	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// The panel on the right shows one of four tabs.
type tab int

const (
	blocksTab tab = iota
	thingsTab
	joinTab
	levelTab
)

var tabNames = []lang.Message{"Blocks", "Things", "Join", "Level"}

// showTab builds the commands anew.
func (e *Editor) showTab(shown tab) {
	e.tab = shown
	e.commands = e.commonCommands().WithTabs(int(shown),
		e.blockCommands(), e.thingCommands(), e.joinCommands(), e.levelCommands())
}

func (e *Editor) tabCommands() (commands []shared.Command) {
	for i, name := range tabNames {
		commands = append(commands, shared.Command{
			Hint:  "Show this part of the panel",
			Chord: fmt.Sprint("F", 7+i),
			Do:    func() { e.showTab(tab(i)) },
			Paint: func(box physics.Box) {
				e.app.UI.Key(box, e.tab == tab(i))
				e.app.UI.Canvas.Message(name, box.Center(), render.Font{Size: 18, Bold: true})
			},
		})
	}
	return shared.InRow(physics.V(shared.PanelMiddle-111, 28), physics.V(72, 34), 74, commands)
}

// inGrid lays commands out in rows of some columns, across the panel and down from a y.
func inGrid(top float64, columns int, height float64, commands []shared.Command) []shared.Command {
	const panelWidth, gap = 292, 4
	width := panelWidth / float64(columns)
	for i := range commands {
		x := shared.PanelMiddle - panelWidth/2 + width*(float64(i%columns)+0.5)
		y := top + height*(float64(i/columns)+0.5)
		commands[i].Box = physics.BoxAt(physics.V(x, y), physics.V(width-gap, height-gap))
	}
	return commands
}

// stepperRows returns the buttons of some steppers, in rows down from a y.
func (e *Editor) stepperRows(top float64, steppers ...shared.Stepper) (commands []shared.Command) {
	for row, s := range steppers {
		commands = append(commands, s.Commands(e.app.UI, top+48*float64(row))...)
	}
	return commands
}
