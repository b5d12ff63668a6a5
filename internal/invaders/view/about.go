package view

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/input/keymap"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// About is what the menus say of Invaders.
var About = app.About{
	Title: "Invaders", Caption: "Hold the line. They only get faster.", Atlas: "invaders", DemoMode: rules.OnePlayer,
	Coins: map[string]int{rules.OnePlayer: 1, rules.TwoPlayers: 2}, Poster: drawPoster,
	Modes: map[string]app.Topic{
		rules.OnePlayer:  {Sprite: "card-one-player", Name: "1 player", Text: "Three cannons, endless waves"},
		rules.TwoPlayers: {Sprite: "card-two-player", Name: "2 players", Text: "Take turns at each death"},
	},
	Guide: []app.Chapter{
		{Title: "Your side", Topics: []app.Topic{
			topic(rules.Cannon, "Cannon", "You have three, and one more at 1,500 points."),
			topic(rules.Shot, "Shot", "Only one at a time, so a miss is costly. It can shoot a bomb down."),
			topic(rules.Shield, "Shield", "Stops bombs, and your shots too. It wears away."),
			{Sprite: "coin", Name: "Coin", Text: "A game takes one for each player. The menu inserts them for you."},
		}},
		{Title: "Their side", Topics: []app.Topic{
			topic(rules.Grub, "Grub", fmt.Sprintf("%d points. If any alien lands, the game is over.", rules.Grub.Points)),
			topic(rules.Drip, "Drip", "A grub's bomb."),
			topic(rules.Moth, "Moth", fmt.Sprintf("%d points. The fewer are left, the faster they march.", rules.Moth.Points)),
			topic(rules.Zig, "Zig", "A moth's bomb."),
			topic(rules.Seer, "Seer", fmt.Sprintf("%d points. Narrow, and hard to hit.", rules.Seer.Points)),
			topic(rules.Spin, "Spin", "A seer's bomb."),
			topic(rules.Saucer, "Saucer", "50 to 300 points. It is not luck: try counting your shots."),
		}},
	},
	Counters: []app.Counter{
		{Event: rules.WaveCleared, Label: "Waves cleared"}, {Event: rules.ShotFired, Label: "Shots fired"},
		{Event: rules.AlienKilled, Label: "Aliens shot"}, {Event: rules.SaucerHit, Label: "Saucers shot"},
		{Event: rules.CannonHit, Label: "Cannons lost"},
	},
}

func topic(kind *rules.Kind, name, text string) app.Topic {
	return app.Topic{Sprite: kind.Name + "-1", Name: name, Text: text, Tint: colors[kind]}
}

// drawPoster draws the attract mode's table of points, which is typed out letter by letter.
func drawPoster(gui *ui.Context, seconds float64, best int) {
	const lettersASecond = 10
	art := gui.Canvas.Atlas("invaders")
	font := render.Font{Size: 28, Bold: true, Spacing: 3, Align: render.Left}
	drawCabinet(gui, seconds)
	drawCounters(gui, best)
	gui.Canvas.Draw(art.Sprite("title"), physics.V(app.Middle, 140), render.Style{})
	typed := int((seconds - 0.6) * lettersASecond)
	for i, kind := range [...]*rules.Kind{rules.Saucer, rules.Seer, rules.Moth, rules.Grub} {
		y := 272 + 66*float64(i)
		text := fmt.Sprintf("%d POINTS", kind.Points)
		font.Color = colors[kind]
		if kind == rules.Saucer {
			text = "50 TO 300"
		}
		gui.Canvas.Draw(art.Sprite(fmt.Sprintf("%s-%d", kind.Name, 1+int(2*seconds)%2)), physics.V(app.Middle-116, y), render.Style{Tint: font.Color})
		gui.Canvas.Text(text[:min(max(typed, 0), len(text))], physics.V(app.Middle-50, y), font)
		typed -= len(text)
	}
	prompt := "INSERT COIN"
	if gui.Credits > 1 {
		prompt = "CHOOSE 1 OR 2 PLAYERS"
	} else if gui.Credits == 1 {
		prompt = "CHOOSE 1 PLAYER"
	}
	gui.Canvas.Text(prompt, physics.V(app.Middle, 568), render.Font{Size: 32, Bold: true, Spacing: 4, Color: ui.Gold})
	gui.Canvas.Text(gui.Controls.Label(keymap.Coin)+" inserts a coin  ·  1 player, 1 coin  ·  2 players, 2 coins", physics.V(app.Middle, 616), ui.Body)
}
