// Package journal has the pages that show what a player has done on expeditions: their deeds, and their runs.
package journal

import (
	"strings"

	"breakout/internal/app"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Link returns the menu item that opens the journal.
func Link(p *app.Page) ui.Item {
	item := p.Link("Journal", "book", deeds)
	item.Hint = "Your deeds, what they unlock, and your runs"
	return item
}

// deeds lists every deed with what it unlocks.
func deeds(application *app.App) app.Screen {
	const rows, height, width = 5, 100, 590
	return app.NewMenuPage(application, "Deeds", func(p *app.Page) {
		p.Corner = p.Link("Your runs", "chart", history)
		p.Paint = func() {
			for i, deed := range rules.Deeds {
				center := physics.V(app.Middle+(width+10)*(float64(i/rows)-0.5), 156+(height+4)*float64(i%rows))
				drawDeed(p, deed, physics.BoxAt(center, physics.V(width, height)))
			}
		}
	})
}

func drawDeed(p *app.Page, deed rules.Deed, box physics.Box) {
	canvas := p.UI.Canvas
	at := func(x, y float64) physics.Vec { return box.Min.Add(physics.V(x, y)) }
	mark := p.Icon("lock")
	title := render.Font{Size: 22, Bold: true, Align: render.Left, MaxWidth: 330}
	if p.App.Profile.Progress.HasDone(rules.Rules.Name, deed.Name) {
		mark = cards.Art(canvas, "rank")
		title.Color = ui.Gold
	}
	text := render.Font{Size: 20, Align: render.Left, MaxWidth: 390}
	p.UI.Panel(box, 0)
	canvas.Draw(mark, at(36, 50), render.Style{})
	canvas.Message(deed.Title, at(70, 24), title)
	canvas.Message(deed.Text, at(70, 51), text)
	text.Size = 18
	text.Color = ui.Mist
	canvas.Text(strings.Join(deed.Unlocks(), ", "), at(70, 77), text)

	x := box.Size().X - 36
	for _, kind := range perk.All() {
		if kind.Entry().Deed == deed.Name {
			cards.DrawIcon(canvas, kind, 1, at(x, 34), 44)
			x -= 48
		}
	}
	for _, kit := range rules.Kits {
		if kit.Deed == deed.Name {
			canvas.Draw(cards.Art(canvas, "paddle-"+kit.Name), at(box.Size().X-74, 76), render.Style{})
		}
	}
}
