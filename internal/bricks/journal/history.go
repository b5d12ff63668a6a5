package journal

import (
	"slices"

	"breakout/internal/app"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/perk"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// runsAPage is how many runs a page of the history shows.
const runsAPage = 5

// history lists the player's latest runs, each with its build.
func history(application *app.App) app.Screen {
	runs := slices.DeleteFunc(slices.Clone(application.Profile.Progress.History), func(run store.Run) bool {
		return run.Game != rules.Rules.Name
	})
	pages := slices.Collect(slices.Chunk(runs, runsAPage))
	page := 0
	return app.NewMenuPage(application, "Your runs", func(p *app.Page) {
		if len(pages) == 0 {
			text := lang.Text("Finish an expedition, and it will be here.")
			p.Paint = func() { p.UI.Note(text, render.Screen.Center(), 0) }
			return
		}
		var hands []cards.Hand
		for _, run := range pages[page] {
			hands = append(hands, cards.NewHand(p.UI.Canvas, new(handOf(run))))
		}
		p.Paint = func() {
			for i, run := range pages[page] {
				drawRun(
					p.UI,
					run,
					&hands[i],
					physics.BoxAt(physics.V(app.Middle, 156+104*float64(i)), physics.V(1180, 100)),
				)
			}
		}
		if len(pages) > 1 {
			p.Corner = ui.Item{Label: "More", Text: lang.Text("More (%d of %d)", page+1, len(pages)), Choose: func() {
				page = (page + 1) % len(pages)
				p.Enter()
			}}
		}
	})
}

// handOf returns a run's perks, as far as this version knows them.
func handOf(run store.Run) (hand perk.Hand) {
	for name, level := range run.Build {
		kind, known := perk.Named(name)
		if known {
			hand[kind] = min(max(level, 0), kind.TopLevel())
		}
	}
	return hand
}

func drawRun(gui *ui.Context, run store.Run, hand *cards.Hand, box physics.Box) {
	at := func(x float64) physics.Vec { return box.Min.Add(physics.V(x, 26)) }
	plain := render.Font{Size: 20, Align: render.Left, MaxWidth: 250}
	strong := render.Font{Size: 22, Bold: true, Color: ui.Gold, Align: render.Left, MaxWidth: 236}
	ending := lang.Text("Stop %d of %d", run.Level, rules.Stops)
	if run.Outcome == game.Won {
		ending = lang.Text("Won")
	}
	start := lang.Text("%s, rank %d", rules.KitNamed(run.Kit).Title, max(run.Rank, 1))
	if run.Mode == rules.DailyExpedition.Name {
		start = lang.Text("Daily expedition")
	}
	gui.Panel(box, 0)
	gui.Canvas.Text(ending, at(24), strong)
	gui.Canvas.Text(start, at(270), plain)
	gui.Canvas.Text(run.Date, at(560), plain)
	gui.Canvas.Text(ui.Minutes(run.Seconds), at(740), plain)
	if run.Assisted {
		gui.Canvas.Draw(gui.Art.Sprite("icon-assist"), at(880), render.Style{})
	}
	strong.Align = render.Right
	gui.Canvas.Number("", run.Points, at(box.Size().X-24), strong)
	hand.DrawRow(gui.Canvas, physics.V(box.Center().X, box.Min.Y+68), box.Size().X-48)
}
