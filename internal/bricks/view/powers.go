package view

import (
	"fmt"
	"strings"

	"breakout/internal/bricks/powerup"
	"breakout/internal/render"
)

// powerLook is how a power-up looks and sounds, and what the guide says of it.
type powerLook struct {
	power powerup.Kind
	label string
	color render.Color
	// art completes the names of its sprites, icon-… and drop-…, and of its sound, power-…. Left
	// out, it is the power-up's own name.
	art string
	// text has a %s where the time that it lasts goes.
	text string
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
		text: "For %s the ball stays on the paddle until you launch it.",
	},
	{
		power: powerup.Energy, label: "Energy ball", color: 0x35e0ff, chapters: goodChapter,
		text: "For %s the ball goes through everything but solid bricks.",
	},
	{
		power: powerup.Blast, label: "Explosive ball", color: 0xff6a2b, chapters: goodChapter,
		text: "For %s each brick that it hits explodes.",
	},
	{
		power: powerup.Gun, label: "Gun", color: 0xb4e03a, chapters: goodChapter,
		text: "For %s, hold fire to shoot.",
	},
	{
		power: powerup.Floor, label: "Floor", color: 0x2fe6c0, chapters: goodChapter,
		text: "For %s no ball can be lost.",
	},
	{
		power: powerup.Points1000, label: "Points", color: 0xe8c93a, chapters: moreChapter,
		text: "From 200 to 10,000.",
	},
	{
		power: powerup.Gold, label: "Gold shower", color: 0xffb81f, chapters: moreChapter,
		text: "For %s every brick drops points.",
	},
	{
		power: powerup.Calm, label: "Calm", color: 0x6fa8ff, chapters: moreChapter,
		text: "For %s the ball is as slow as at the start.",
	},
	{
		power: powerup.Magnet, label: "Magnet", color: 0x9a7bff, chapters: moreChapter,
		text: "For %s good bonuses drift to you.",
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
		text: "The paddle cannot move for %s.",
	},
	{
		power: powerup.Rush, label: "Rush", color: 0xff5b5b, chapters: badChapter,
		text: "For %s the ball is at its fastest.",
	},
	{
		power: powerup.Darkness, label: "Darkness", color: 0x8f8aff, chapters: badChapter,
		text: "For %s you cannot see the bricks.",
	},
	{
		power: powerup.Scatter, label: "Scatter", color: 0xe6b422, chapters: badChapter,
		text: "For %s the ball bounces any way.",
	},
	{
		power: powerup.Ghost, label: "Ghost paddle", color: 0xa9b4d6, chapters: badChapter,
		text: "For %s the paddle is only there while it moves.",
	},
	{
		power: powerup.Weak, label: "Weak ball", color: 0x8fb04a, chapters: badChapter,
		text: "For %s some hits do nothing.",
	},
	{
		power: powerup.BadMagnet, label: "Bad magnet", color: 0xe0409a, chapters: badChapter,
		text: "For %s bad bonuses drift to you.",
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
		text: "For %s the ball ploughs through bricks, except solid ones.",
	},
	{
		power: powerup.Heart, label: "Second chance", color: 0x4be37a, chapters: gauntletChapter,
		text: "She may touch the bottom once.",
	},
	{
		power: powerup.Confuse, label: "Confuse", color: 0xb07bff, chapters: gauntletChapter,
		text: "Spiky, so dodge it: for %s the picture is flipped and inverted.",
	},
	{
		power: powerup.Chaos, label: "Chaos", color: 0xff4d5e, chapters: gauntletChapter,
		text: "Spiky, so dodge it: for %s the picture circles, in outlines.",
	},
	{
		power: powerup.Fast, label: "Fast ball", color: 0xffd23f, art: "speed", chapters: classicChapter,
		text: "The ball is faster for %s.",
	},
	{
		power: powerup.Slow, label: "Slow ball", color: 0x7fb2ff, chapters: classicChapter,
		text: "The ball is slower for %s.",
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

// describe returns what the guide says of a power-up, with the time that the rules give it.
func describe(power powerup.Kind) string {
	seconds := power.Entry().Seconds
	lasts := fmt.Sprint(seconds, " seconds")
	if seconds == 1 {
		lasts = "a second"
	}
	return strings.Replace(powerLooks[power].text, "%s", lasts, 1)
}
