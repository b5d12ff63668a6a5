package bricksview

import (
	"breakout/internal/game/bricks"
	"breakout/internal/screen"
)

// About is what the menus say of Bricks.
var About = screen.About{
	Title: "Bricks", Caption: "Break the wall. Keep the ball.", Atlas: "bricks", DemoMode: bricks.Gauntlet.Name,
	Modes: map[string]screen.Topic{
		bricks.Classic.Name:  {Sprite: "card-classic", Name: "Classic", Text: "One wall, one ball"},
		bricks.Gauntlet.Name: {Sprite: "card-gauntlet", Name: "Gauntlet", Text: "Five levels, one chicken"},
	},
	Guide: []screen.Chapter{
		{Title: "The game", Topics: []screen.Topic{
			{Sprite: "paddle-left paddle-middle paddle-right", Name: "The paddle", Text: "Move it under the ball. Its ends send the ball off to their side."},
			{Sprite: "ball", Name: "The ball", Text: "There is only one. When it touches the bottom, the game is over."},
			{Sprite: "chicken-1", Name: "The chicken", Text: "In Gauntlet she is the ball, and has five levels to get through."},
			{Sprite: "reticle", Name: "The nudge", Text: "After ten seconds with no brick broken, the ball is turned towards one."},
			{Sprite: "brick-blue", Name: "Brick", Text: "One hit and 10 points, whatever its colour. Break them all to win."},
			{Sprite: "brick-solid", Name: "Solid brick", Text: "Never breaks, and need not be cleared."},
			{Sprite: "brick-special", Name: "Special brick", Text: "In Classic. Pays double, and sets off a power-up at once."},
			{Sprite: "ui/pause", Name: "Pausing", Text: "The Pause key or button, a right click, or a tap in the bottom right corner."},
		}},
		{Title: "Gauntlet's power-ups", Topics: []screen.Topic{
			topic("drop", bricks.Speed, "The chicken flies faster. Each one adds to the last."),
			topic("drop", bricks.BiggerPaddle, "The paddle grows. Each one adds to the last."),
			topic("drop", bricks.Sticky, "For 20 seconds she stays on the paddle until you launch her."),
			topic("drop", bricks.PassThrough, "For 10 seconds she ploughs through bricks, except solid ones."),
			topic("drop", bricks.Heart, "She may touch the bottom once."),
			topic("drop", bricks.Confuse, "Spiky, so dodge it: for 15 seconds the picture is flipped and inverted."),
			topic("drop", bricks.Chaos, "Spiky, so dodge it: for 15 seconds the picture circles, in outlines."),
		}},
		{Title: "Classic's power-ups", Topics: []screen.Topic{
			topic("icon", bricks.Fast, "The ball is faster for 10 seconds."),
			topic("icon", bricks.Slow, "The ball is slower for 10 seconds."),
			topic("icon", bricks.PassThrough, "For 10 seconds the ball goes through bricks."),
		}},
	},
	Counters: []screen.Counter{
		{Event: bricks.BrickBroken, Label: "Bricks broken"}, {Event: bricks.PaddleHit, Label: "Returns off the paddle"},
		{Event: bricks.PowerGained, Label: "Power-ups gained"}, {Event: bricks.BallRescued, Label: "Second chances used"},
		{Event: bricks.BallLost, Label: "Balls lost"},
	},
}

func topic(picture string, power bricks.Power, text string) screen.Topic {
	return screen.Topic{Sprite: picture + "-" + powerLooks[power].art, Name: powerLooks[power].label, Text: text}
}
