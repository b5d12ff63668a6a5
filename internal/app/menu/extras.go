package menu

import (
	"breakout/internal/app"
	"breakout/internal/app/guide"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

func extras(application *app.App, module *app.GameModule, mode string) app.Screen {
	return app.NewMenuPage(application, "Extras", func(p *app.Page) {
		items := []ui.Item{
			p.Link("Top ten", "trophy", func(application *app.App) app.Screen {
				return topTen(application, module, mode)
			}),
			p.Link("How to play", "book", func(application *app.App) app.Screen {
				return guide.New(application, module, mode)
			}),
			p.Link("Statistics", "chart", func(application *app.App) app.Screen {
				return statistics(application, module)
			}),
		}
		items = append(items, module.Extension.ExtraItems(p, module)...)
		p.Menu.Column(physics.V(app.Middle, 379-33*float64(len(items))), physics.V(440, 56), items...)
	})
}

// row is a line of a table.
type row struct {
	name  lang.Message
	value string
}

// table makes a page of names with a value beside each.
func table(application *app.App, title lang.Message, width float64, rows []row) app.Screen {
	const height = 44
	return app.NewMenuPage(application, title, func(p *app.Page) {
		p.Paint = func() {
			box := physics.BoxAt(physics.V(app.Middle, 362), physics.V(width, float64(len(rows))*height+40))
			p.UI.Panel(box, 0)
			for i, row := range rows {
				y := box.Min.Y + 20 + (float64(i)+0.5)*height
				p.UI.Canvas.Message(row.name, physics.V(box.Min.X+36, y),
					render.Font{Size: 24, Color: ui.Mist, Align: render.Left, MaxWidth: 400})
				p.UI.Canvas.Text(row.value, physics.V(box.Max.X-36, y),
					render.Font{Size: 24, Bold: true, Align: render.Right, MaxWidth: width - 490})
			}
		}
	})
}

func statistics(application *app.App, module *app.GameModule) app.Screen {
	tally := application.Profile.Progress.Tallies[module.Rules.Name]
	rows := []row{
		{"Time played", ui.Minutes(float64(tally[store.TicksPlayed]) / float64(module.Rules.Hz))},
		{"Games begun", lang.Number(tally[store.GamesBegun])},
		{"Games won", lang.Number(tally[store.GamesWon])},
	}
	for _, counter := range module.About.Counters {
		rows = append(rows, row{counter.Label, lang.Number(tally[string(counter.Event)])})
	}
	return table(application, "Statistics", 680, rows)
}

func credits(application *app.App) app.Screen {
	return table(application, "Credits", 1100, []row{
		{"Games, art, sound and music", lang.Text("The breakout authors")},
		{"Written in", "Go"},
		{"Windows, input and sound", "SDL, go-sdl2"},
		{"Letters", "Go fonts, FreeType, go-text"},
		{"Also built with", "cobra, go-toml, flock, gotext"},
		{"Translations", lang.Text("Model-translated. No native speaker has read them")},
		{"Level formats", "LBreakout, Science Birds, LearnOpenGL"},
		{"Licence", "MIT"},
	})
}
