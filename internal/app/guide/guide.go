// Package guide is the page "How to play". It opens from a game's menu and from its pause.
package guide

import (
	"slices"
	"strings"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// New makes the page, which shows the game's chapters one at a time. It opens at the one about a mode, if any is.
func New(application *app.App, module *app.GameModule, mode string) *app.Page {
	chapters := module.About.Guide
	isAboutMode := func(chapter app.Chapter) bool { return slices.Contains(chapter.Modes, mode) }
	at := max(slices.IndexFunc(chapters, isAboutMode), 0)
	return app.NewPage(application, "How to play", func(p *app.Page) {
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
