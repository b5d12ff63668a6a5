package play

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// A sheet of the list has stageRows rows of stageColumns.
const stageColumns, stageRows = 4, 4

// LevelList is the page on which one of our own levels is picked, to be played alone for better
// stars. It offers the first count of them, and shows those that come next as locked.
func LevelList(application *app.App, module *app.GameModule, playlist *replay.Playlist, count int) app.Screen {
	const perSheet = stageColumns * stageRows
	sheet := 0
	sheets := (count + perSheet - 1) / perSheet
	return app.NewMenuPage(application, "Stages", func(p *app.Page) {
		for i := range min(perSheet, count-sheet*perSheet) {
			level := sheet*perSheet + i + 1
			name := lang.Content(playlist.Levels.Name(level))
			stars := p.App.Profile.Progress.Stars[store.StarKey(module.Rules.Name, playlist.Levels.ID(level))]
			p.Menu.Add(stageCard(i).Center(), stageCard(i).Size(), ui.Item{
				Text:   playlist.Levels.Name(level),
				Choose: func() { p.App.Screens.Push(SingleLevel(application, module, playlist, level)) },
				Paint: func(box physics.Box, focused bool) {
					drawStage(p, box, focused, fmt.Sprintf("%d  %s", level, name), stars)
				},
			})
		}
		p.Paint = func() {
			for i := count - sheet*perSheet; i < min(perSheet, playlist.Levels.Count()-sheet*perSheet); i++ {
				p.UI.Panel(stageCard(i), 0.45)
				p.UI.Canvas.Draw(p.Icon("lock"), stageCard(i).Center(), render.Style{Fade: 0.3})
			}
		}
		if sheets > 1 {
			p.Corner = ui.Item{Label: "More", Text: lang.Text("More (%d of %d)", sheet+1, sheets), Choose: func() {
				sheet = (sheet + 1) % sheets
				p.Enter()
				p.Menu.Focus = len(p.Menu.Items) - 1
			}}
		}
	})
}

// stageCard returns the box of a place on a sheet, counted from 0.
func stageCard(place int) physics.Box {
	return physics.BoxAt(physics.V(205+290*float64(place%stageColumns), 176+122*float64(place/stageColumns)),
		physics.V(274, 108))
}

func drawStage(p *app.Page, box physics.Box, focused bool, label string, stars int) {
	p.UI.Key(box, focused)
	p.UI.Canvas.Text(label, physics.V(box.Center().X, box.Min.Y+28),
		render.Font{Size: 22, Bold: true, MaxWidth: box.Size().X - 20})
	p.UI.Stars(physics.V(box.Center().X, box.Min.Y+72), 40, stars)
}
