package view

import (
	"breakout/internal/app"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
)

// About is what the menus say of Sling.
var About = app.About{
	Title: "Sling", Caption: "Three birds. Three stolen eggs.", Atlas: "sling",
	Demo:  app.Demo{Mode: rules.Story, Levels: 3},
	Modes: map[string]app.Topic{rules.Story: {Sprite: "card-story", Name: "Story", Text: "Bring the eggs home"}},
	Guide: []app.Chapter{
		{Title: "The game", Topics: []app.Topic{
			{
				Sprite: "sling-back+sling-front",
				Name:   "The slingshot",
				Text:   "Drag the bird back and let go. Or aim with up and down, pull with left, and fire.",
			},
			{
				Sprite: "pig-medium+pig-medium-pupils",
				Name:   "The pigs",
				Text:   "Pop them all to win. A fall or a falling block does it too.",
			},
			{Sprite: "blocks/wood-frame", Name: "Wood", Text: "Fairly light, and fairly strong."},
			{Sprite: "blocks/ice-frame", Name: "Ice", Text: "Light and slippery, and it breaks at a touch."},
			{Sprite: "blocks/stone-frame", Name: "Stone", Text: "Heavy and strong. Better toppled than broken."},
			{Sprite: "blocks/tnt", Name: "TNT", Text: "Goes off when it is hit, and sets off more."},
			{
				Sprite: "icon-zoom",
				Name:   "Looking round",
				Text:   "Drag the land to look along it. The wheel or this button zooms.",
			},
			{
				Sprite: "ui/star-on",
				Name:   "Stars",
				Text:   "More for a higher score. Each bird that you do not need adds 10,000.",
			},
		}},
		{Title: "The birds", Topics: []app.Topic{
			{Sprite: "red+red-pupils", Name: "Rowan", Text: "No tricks, and a hard head."},
			{Sprite: "yellow+yellow-pupils", Name: "Zest", Text: "Fire in flight, and she dashes. Good against wood."},
			{
				Sprite: "black+black-pupils",
				Name:   "Soot",
				Text:   "Explodes when you fire, or soon after he lands. Good against stone.",
			},
			{
				Sprite: "blue+blue-pupils",
				Name:   "Trill",
				Text:   "In other people's levels. Splits in three. Good against ice.",
			},
			{
				Sprite: "white+white-pupils",
				Name:   "Dumpling",
				Text:   "In other people's levels. Drops an egg that explodes.",
			},
			{
				Sprite: "flight/eagle-1",
				Name:   "Old Gale",
				Text:   "Steer him round the aircraft. Fire, and he rolls through anything.",
			},
		}},
	},
	Counters: []app.Counter{
		{Event: rules.LevelWon, Label: "Stages cleared"},
		{Event: rules.BirdThrown, Label: "Birds thrown"},
		{Event: rules.PigPopped, Label: "Pigs popped"},
		{Event: rules.BlockBroken, Label: "Blocks broken"},
		{Event: rules.Exploded, Label: "Explosions"},
		{Event: flight.PlumeTaken, Label: "Plumes taken"},
	},
}
