package view

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/invaders/keys"
	"breakout/internal/invaders/rules"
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
	drawCounters(gui, best, credits)
	gui.Canvas.Draw(art.Sprite("title"), physics.V(app.Middle, 140), render.Style{})
	typed := int((seconds - 0.6) * lettersASecond)
	for i, kind := range [...]*rules.Kind{rules.Saucer, rules.Seer, rules.Moth, rules.Grub} {
		y := 272 + 66*float64(i)
		text := fmt.Sprintf("%d POINTS", kind.Points)
		font.Color = colors[kind]
		if kind == rules.Saucer {
			text = "50 TO 300"
		}
		gui.Canvas.Draw(art.Sprite(fmt.Sprintf("%s-%d", kind.Name, 1+int(2*seconds)%2)), physics.V(app.Middle-116, y),
			render.Style{Tint: font.Color})
		gui.Canvas.Text(text[:min(max(typed, 0), len(text))], physics.V(app.Middle-50, y), font)
		typed -= len(text)
	}
	prompt := "INSERT COIN"
	if credits > 1 {
		prompt = "CHOOSE 1 OR 2 PLAYERS"
	} else if credits == 1 {
		prompt = "CHOOSE 1 PLAYER"
	}
	gui.Canvas.Text(prompt, physics.V(app.Middle, 568), render.Font{Size: 32, Bold: true, Spacing: 4, Color: ui.Gold})
	gui.Canvas.Text(gui.Hints.Label(keys.Coin)+" inserts a coin  ·  1 player, 1 coin  ·  2 players, 2 coins",
		physics.V(app.Middle, 616), ui.Body)
}
