package editor

import (
	"fmt"

	"breakout/internal/bricks/editor/model"
	shared "breakout/internal/editor"
	"breakout/internal/lang"
	"breakout/internal/physics"
)

// The panel on the right shows one of three tabs.
type tab int

const (
	paintTab tab = iota
	motionTab
	levelTab
)

var tabNames = []lang.Message{"Paint", "Motion", "Level"}

// showTab builds the commands anew.
func (e *Editor) showTab(shown tab) {
	e.tab = shown
	e.commands = e.commonCommands().WithTabs(int(shown),
		e.paletteCommands(), e.motionCommands(), e.factCommands())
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
			Paint: func(box physics.Box) { shared.DrawButton(e.app.UI, box, lang.Text(name), e.tab == tab(i)) },
		})
	}
	return shared.InRow(physics.V(shared.PanelMiddle-97, 26), physics.V(92, 30), 97, commands)
}
