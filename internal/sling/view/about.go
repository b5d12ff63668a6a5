package view

import (
	"breakout/internal/app"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/rules/flight"
)

// About is what the menus say of Sling.
var About = app.About{
	Title: "Sling", Caption: "Three birds. Three stolen eggs.", Atlas: "sling",
	Look:      app.Look{Backdrop: "lobby-sling", Skin: "skin-sling", Tune: "menu-sling"},
	StarModes: []string{rules.Story, rules.Sieges},
	Demo:      app.Demo{Mode: rules.Story, Levels: 3},
	Modes: map[string]app.Topic{
		rules.Story:  {Sprite: "card-story", Name: "Story", Text: "Bring the eggs home"},
		rules.Sieges: {Sprite: "toys/card-sieges", Name: "Sieges", Text: "48 forts in four worlds"},
	},
	Map: siegeMap,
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
		{Title: "The toys", Topics: []app.Topic{
			{
				Sprite: "toys/emblem-shore",
				Name:   "Seesaw",
				Text:   "Bring a weight down on one end, and the other flies up.",
			},
			{
				Sprite: "toys/weight",
				Name:   "Weight",
				Text:   "Unbreakable. Swing it, roll it or drop it: it crushes pigs.",
			},
			{Sprite: "toys/emblem-canyon", Name: "Rope", Text: "A bird or a blast cuts a rope, but never a chain."},
			{
				Sprite: "toys/trampoline",
				Name:   "Trampoline",
				Text:   "A bird bounces off at full speed, and keeps its trick.",
			},
			{Sprite: "toys/emblem-fair", Name: "Windmill", Text: "Time your throw between its sails."},
			{Sprite: "toys/balloon-1", Name: "Balloon", Text: "Pops at a touch, and lets fall what it carries."},
			{
				Sprite: "pig-medium+pig-medium-pupils+toys/helmet-medium",
				Name:   "Helmet",
				Text:   "This pig takes a hard blow, a blast or a long fall.",
			},
			{
				Sprite: "toys/golden-egg",
				Name:   "Golden egg",
				Text:   "Hidden in some sieges. Touch it with a bird or a blast.",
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
				Text:   "Fire in flight, and he splits in three. Good against ice.",
			},
			{
				Sprite: "white+white-pupils",
				Name:   "Dumpling",
				Text:   "Fire in flight, and she drops an egg that explodes.",
			},
			{
				Sprite: "flight/eagle-1",
				Name:   "Old Gale",
				Text:   "Steer him round the aircraft. Fire, and he rolls through shots and downs aircraft.",
			},
		}},
	},
	Counters: []app.Counter{
		{Event: rules.LevelWon, Label: "Stages cleared"},
		{Event: rules.BirdThrown, Label: "Birds thrown"},
		{Event: rules.PigPopped, Label: "Pigs popped"},
		{Event: rules.BlockBroken, Label: "Blocks broken"},
		{Event: rules.Exploded, Label: "Explosions"},
		{Event: rules.RopeCut, Label: "Ropes cut"},
		{Event: flight.PlumeTaken, Label: "Plumes taken"},
	},
}
