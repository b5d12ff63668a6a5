package view

import (
	"breakout/internal/app"
	"breakout/internal/invaders/rules"
	"breakout/internal/lang"
)

// About is what the menus say of Invaders.
var About = app.About{
	Title: "Invaders", Caption: "Hold the line. They only get faster.", Atlas: "invaders",
	Look: app.Look{Backdrop: "lobby-invaders", Skin: "skin-invaders", Tune: "menu-invaders"},
	Demo: app.Demo{Mode: rules.OnePlayer, Levels: rules.Waves},
	Modes: map[string]app.Topic{
		rules.OnePlayer:  {Sprite: "card-one-player", Name: "1 player", Text: "Three cannons, endless waves"},
		rules.TwoPlayers: {Sprite: "card-two-player", Name: "2 players", Text: "Take turns at each death"},
		rules.Together:   {Sprite: "card-together", Name: "Together", Text: "Two cannons at once"},
	},
	Guide: []app.Chapter{
		{Title: "Your side", Topics: []app.Topic{
			topic(rules.Cannon, "Cannon",
				"The mouse, the arrows or a stick move it. You have three, and one more at 1,500 points."),
			topic(rules.Shot, "Shot", "Only one at a time, so a miss is costly. It can shoot a bomb down."),
			topic(rules.Shield, "Shield", "Stops bombs, and your shots too. It wears away."),
			{Sprite: "cannon-death-1", Name: "Wreck", Text: "Together, stand by it to repair it, once in a wave."},
			{Sprite: "coin", Name: "Coin", Text: "A game takes one for each player. The menu inserts them for you."},
		}},
		{Title: "Their side", Topics: []app.Topic{
			alienTopic(rules.Grub, "Grub", "%d points. If any alien lands, the game is over."),
			topic(rules.Drip, "Drip##a kind of bomb", "A grub's bomb."),
			alienTopic(rules.Moth, "Moth", "%d points. The fewer are left, the faster they march."),
			topic(rules.Zig, "Zig##a kind of bomb", "A moth's bomb."),
			alienTopic(rules.Seer, "Seer", "%d points. Narrow, and hard to hit."),
			topic(rules.Spin, "Spin##a kind of bomb", "A seer's bomb."),
			topic(rules.Saucer, "Saucer", "50 to 300 points. It is not luck: try counting your shots."),
		}},
	},
	Counters: []app.Counter{
		{Event: rules.WaveCleared, Label: "Waves cleared"}, {Event: rules.ShotFired, Label: "Shots fired"},
		{Event: rules.AlienKilled, Label: "Aliens shot"}, {Event: rules.SaucerHit, Label: "Saucers shot"},
		{Event: rules.CannonHit, Label: "Cannons lost"},
	},
}

func topic(kind *rules.Kind, name, text lang.Message) app.Topic {
	return app.Topic{Sprite: kind.Name + "-1", Name: name, Text: text, Tint: colors[kind]}
}

// alienTopic is topic for a text that gives the alien's points.
func alienTopic(kind *rules.Kind, name lang.Message, text lang.Counted) app.Topic {
	about := topic(kind, name, "")
	about.CountedText = text
	about.Count = kind.Points
	return about
}
