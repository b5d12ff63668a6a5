package menu

import (
	"strings"

	"breakout/internal/app"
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
			p.Link("How to play", "book", func(application *app.App) app.Screen { return guide(application, module) }),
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

// guide is "How to play": the game's chapters, one at a time.
func guide(application *app.App, module *app.GameModule) app.Screen {
	chapters := module.About.Guide
	at := 0
	return app.NewMenuPage(application, "How to play", func(p *app.Page) {
		p.Menu.Add(physics.V(app.Middle, 134), physics.V(760, 56), ui.Item{
			Label: chapters[at].Title,
			Value: func() string { return lang.Text("%d of %d", at+1, len(chapters)) },
			Adjust: func(step int) {
				at = (at + step + len(chapters)) % len(chapters)
				p.Enter()
			},
		})
		p.Paint = func() { drawChapter(p, module.About, chapters[at]) }
	})
}

func drawChapter(p *app.Page, about app.About, chapter app.Chapter) {
	const rowHeight, columnWidth = 108, 540
	rows := (len(chapter.Topics) + 1) / 2
	p.UI.Panel(physics.Box{Min: physics.V(80, 176), Max: physics.V(1200, 200+rowHeight*float64(rows))}, 0)
	for i, topic := range chapter.Topics {
		at := physics.V(166+columnWidth*float64(i%2), 212+rowHeight*float64(i/2))
		drawPicture(p, about, topic, at.Add(physics.V(-6, 24)))
		p.UI.Canvas.Message(topic.Name, at.Add(physics.V(60, 0)),
			render.Font{Size: 22, Bold: true, Color: ui.Gold, Align: render.Left, MaxWidth: columnWidth - 130})
		p.UI.Paragraph(topic.Explanation(), at.Add(physics.V(60, 28)), columnWidth-130, 3,
			render.Font{Size: 18, Align: render.Left})
	}
}

// drawPicture draws a topic's sprites side by side.
func drawPicture(p *app.Page, about app.About, topic app.Topic, center physics.Vec) {
	parts := strings.Fields(topic.Sprite)
	for i, name := range parts {
		for layer := range strings.SplitSeq(name, "+") {
			const room = 112
			sprite := about.Picture(p.UI.Canvas, layer)
			size := sprite.Size().Scale(min(1, room/sprite.Size().X, room/sprite.Size().Y))
			place := center.Add(physics.V((float64(i)-float64(len(parts)-1)/2)*size.X, 0))
			p.UI.Canvas.Fit(sprite, physics.BoxAt(place, size), render.Style{Tint: topic.Tint})
		}
	}
}
