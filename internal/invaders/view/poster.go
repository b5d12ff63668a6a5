package view

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/invaders/keys"
	"breakout/internal/invaders/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// DrawPoster draws the attract mode's table of points, which is typed out letter by letter.
func DrawPoster(gui *ui.Context, seconds float64, best, credits int) {
	const lettersASecond = 10
	art := gui.Canvas.Atlas("invaders")
	font := render.Font{Size: 28, Bold: true, Spacing: 3, Align: render.Left}
	drawCabinet(gui, seconds)
	drawBest(gui, best)
	drawCredits(gui, credits)
	gui.Canvas.Draw(art.Sprite("title"), physics.V(app.Middle, 140), render.Style{})
	typed := int((seconds - 0.6) * lettersASecond)
	for i, kind := range [...]*rules.Kind{rules.Saucer, rules.Seer, rules.Moth, rules.Grub} {
		y := 272 + 66*float64(i)
		text := lang.Count("%d POINT|%d POINTS", kind.Points)
		font.Color = colors[kind]
		if kind == rules.Saucer {
			text = lang.Text("50 TO 300")
		}
		gui.Canvas.Draw(art.Sprite(fmt.Sprintf("%s-%d", kind.Name, 1+int(2*seconds)%2)), physics.V(app.Middle-116, y),
			render.Style{Tint: font.Color})
		letters := []rune(text)
		gui.Canvas.Text(string(letters[:min(max(typed, 0), len(letters))]), physics.V(app.Middle-50, y), font)
		typed -= len(letters)
	}
	prompt := lang.Message("INSERT COIN, OR PRESS 1 OR 2")
	if credits > 1 {
		prompt = "PRESS 1 OR 2 TO START"
	} else if credits == 1 {
		prompt = "PRESS 1 TO START"
	}
	gui.Canvas.Message(
		prompt,
		physics.V(app.Middle, 568),
		render.Font{Size: 32, Bold: true, Spacing: 4, Color: ui.Gold, MaxWidth: 560},
	)
	prices := lang.Text("%s inserts a coin  ·  1 player, 1 coin  ·  2 players, 2 coins", gui.Hints.Label(keys.Coin))
	gui.Paragraph(prices, physics.V(app.Middle, 616), 570, 2, ui.Body)
}

// Record is one line of the attract mode's top ten.
type Record struct {
	Name   string
	Points int
}

// DrawRecords draws the attract mode's top ten, which comes up line by line.
func DrawRecords(gui *ui.Context, seconds float64, records []Record, best, credits int) {
	const linesASecond, lines = 6, 10
	drawCabinet(gui, seconds)
	drawBest(gui, best)
	drawCredits(gui, credits)
	gui.Canvas.Message(
		"TOP TEN",
		physics.V(app.Middle, 96),
		render.Font{Size: 44, Bold: true, Spacing: 6, Color: ui.Gold},
	)
	lineColors := [...]render.Color{colors[rules.Seer], colors[rules.Moth], colors[rules.Grub]}
	for i := range min(int(seconds*linesASecond), lines) {
		y := 172 + 50*float64(i)
		figures := render.Font{Size: 28, Bold: true, Spacing: 2, Align: render.Right, Color: lineColors[i%3]}
		name := figures
		name.Align = render.Left
		name.MaxWidth = 290
		gui.Canvas.Number("", i+1, physics.V(app.Middle-220, y), figures)
		if i >= len(records) {
			gui.Canvas.Text("· · ·", physics.V(app.Middle-180, y), name)
			continue
		}
		gui.Canvas.Text(records[i].Name, physics.V(app.Middle-180, y), name)
		gui.Canvas.Number("", records[i].Points, physics.V(app.Middle+260, y), figures)
	}
}
