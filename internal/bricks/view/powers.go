package view

import (
	"breakout/internal/app"
	"breakout/internal/bricks/powerup"
	"breakout/internal/lang"
	"breakout/internal/render"
)

// powerLook is how a power-up looks and sounds, and what the guide says of it.
type powerLook struct {
	power powerup.Kind
	label lang.Message
	color render.Color
	// art completes the names of its sprites, icon-… and drop-…, and of its sound, power-…. Left
	// out, it is the power-up's own name.
	art string
	// It has a text or, if it lasts for some seconds, a timedText that gives those.
	text      lang.Message
	timedText lang.Counted
	// chapters are the chapters of the guide that show it.
	chapters chapters
}

// chapters is a set of the guide's chapters.
type chapters int

const (
	goodChapter chapters = 1 << iota
	moreChapter
	badChapter
	gauntletChapter
	classicChapter
)

// powerList has the look of every power-up, in the order of the guide.
var powerList = []powerLook{
	{
		power: powerup.Wider, label: "Wider", color: 0xff9f43, chapters: goodChapter,
		text: "The paddle grows, until you lose a life.",
	},
	{
		power: powerup.Life, label: "Extra life", color: 0xff5c7c, chapters: goodChapter,
		text: "One more life.",
	},
	{
		power: powerup.ExtraBall, label: "Extra ball", color: 0x3fd06a, chapters: goodChapter,
		text: "Only the last ball costs a life.",
	},
	{
		power: powerup.Sticky, label: "Sticky paddle", color: 0xff7ad9, chapters: goodChapter | gauntletChapter,
		timedText: "For %d seconds the ball stays on the paddle until you launch it.",
	},
	{
		power: powerup.Energy, label: "Energy ball", color: 0x35e0ff, chapters: goodChapter,
		timedText: "For %d seconds the ball goes through everything but solid bricks.",
	},
	{
		power: powerup.Blast, label: "Explosive ball", color: 0xff6a2b, chapters: goodChapter,
		timedText: "For %d seconds each brick that it hits explodes.",
	},
	{
		power: powerup.Gun, label: "Gun", color: 0xb4e03a, chapters: goodChapter,
		timedText: "For %d seconds, hold fire to shoot.",
	},
	{
		power: powerup.Floor, label: "Floor", color: 0x2fe6c0, chapters: goodChapter,
		timedText: "For %d seconds no ball can be lost.",
	},
	{
		power: powerup.Points1000, label: "Points", color: 0xe8c93a, chapters: moreChapter,
		text: "From 200 to 10,000.",
	},
	{
		power: powerup.Gold, label: "Gold shower", color: 0xffb81f, chapters: moreChapter,
		timedText: "For %d seconds every brick drops points.",
	},
	{
		power: powerup.Calm, label: "Calm", color: 0x6fa8ff, chapters: moreChapter,
		timedText: "For %d seconds the ball is as slow as at the start.",
	},
	{
		power: powerup.Magnet, label: "Magnet", color: 0x9a7bff, chapters: moreChapter,
		timedText: "For %d seconds good bonuses drift to you.",
	},
	{
		power: powerup.Joker, label: "Joker", color: 0xe84ad0, chapters: moreChapter,
		text: "You get every good bonus in the air, twice.",
	},
	{
		power: powerup.Reset, label: "Reset", color: 0x8d9bb5, chapters: moreChapter,
		text: "Ends every effect, good or bad.",
	},
	{
		power: powerup.MoreTime, label: "More time", color: 0x3fb8b0, chapters: moreChapter,
		text: "Every effect lasts 7 seconds longer.",
	},
	{
		power: powerup.Mystery, label: "Mystery", color: 0xa56bf0, chapters: moreChapter,
		text: "Any other bonus.",
	},
	{
		power: powerup.Narrower, label: "Narrower", color: 0xff7a2e, chapters: badChapter,
		text: "The paddle shrinks.",
	},
	{
		power: powerup.Freeze, label: "Frozen", color: 0x7fdcff, chapters: badChapter,
		timedText: "The paddle cannot move for %d second.|The paddle cannot move for %d seconds.",
	},
	{
		power: powerup.Rush, label: "Rush", color: 0xff5b5b, chapters: badChapter,
		timedText: "For %d seconds the ball is at its fastest.",
	},
	{
		power: powerup.Darkness, label: "Darkness", color: 0x8f8aff, chapters: badChapter,
		timedText: "For %d seconds you cannot see the bricks.",
	},
	{
		power: powerup.Scatter, label: "Scatter", color: 0xe6b422, chapters: badChapter,
		timedText: "For %d seconds the ball bounces any way.",
	},
	{
		power: powerup.Ghost, label: "Ghost paddle", color: 0xa9b4d6, chapters: badChapter,
		timedText: "For %d seconds the paddle is only there while it moves.",
	},
	{
		power: powerup.Weak, label: "Weak ball", color: 0x8fb04a, chapters: badChapter,
		timedText: "For %d seconds some hits do nothing.",
	},
	{
		power: powerup.BadMagnet, label: "Bad magnet", color: 0xe0409a, chapters: badChapter,
		timedText: "For %d seconds bad bonuses drift to you.",
	},
	{
		power: powerup.Speed, label: "Speed up", color: 0xffd23f, chapters: gauntletChapter,
		text: "The chicken flies faster. Each one adds to the last.",
	},
	{
		power: powerup.BiggerPaddle, label: "Bigger paddle", color: 0xff9f43, chapters: gauntletChapter,
		text: "The paddle grows. Each one adds to the last.",
	},
	{
		power: powerup.PassThrough, label: "Pass-through", color: 0x35e0ff, chapters: gauntletChapter | classicChapter,
		timedText: "For %d seconds the ball ploughs through bricks, except solid ones.",
	},
	{
		power: powerup.Heart, label: "Second chance", color: 0x4be37a, chapters: gauntletChapter,
		text: "She may touch the bottom once.",
	},
	{
		power: powerup.Confuse, label: "Confuse", color: 0xb07bff, chapters: gauntletChapter,
		timedText: "Spiky, so dodge it: for %d seconds the picture is flipped and inverted.",
	},
	{
		power: powerup.Chaos, label: "Chaos", color: 0xff4d5e, chapters: gauntletChapter,
		timedText: "Spiky, so dodge it: for %d seconds the picture circles, in outlines.",
	},
	{
		power: powerup.Fast, label: "Fast ball", color: 0xffd23f, art: "speed", chapters: classicChapter,
		timedText: "The ball is faster for %d seconds.",
	},
	{
		power: powerup.Slow, label: "Slow ball", color: 0x7fb2ff, chapters: classicChapter,
		timedText: "The ball is slower for %d seconds.",
	},
	{power: powerup.Points200, label: "Points", color: 0xd08a52},
	{power: powerup.Points500, label: "Points", color: 0x9fb0cc},
	{power: powerup.Points2000, label: "Points", color: 0x2fbf9a},
	{power: powerup.Points5000, label: "Points", color: 0x5a7dff},
	{power: powerup.Points10000, label: "Points", color: 0xc95cff},
}

// powerLooks has the same looks by their power-ups.
var powerLooks = func() map[powerup.Kind]powerLook {
	looks := map[powerup.Kind]powerLook{}
	for _, look := range powerList {
		looks[look.power] = look
	}
	return looks
}()

// topicOf returns what the guide says of a power-up.
func topicOf(power powerup.Kind) app.Topic {
	look := powerLooks[power]
	return app.Topic{Name: look.label, Text: look.text, CountedText: look.timedText, Count: power.Entry().Seconds}
}
