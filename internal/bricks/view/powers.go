package view

import (
	"fmt"
	"strings"

	"breakout/internal/bricks/powerup"
	"breakout/internal/render"
)

// powerLook is how a power-up looks and sounds, and what the guide says of it.
type powerLook struct {
	label string
	color render.Color
	// art completes the names of its sprites, icon-… and drop-…, and of its sound, power-…. Left
	// out, it is the power-up's own name.
	art string
	// text has a %s where the time that it lasts goes.
	text string
}

var powerLooks = map[powerup.Kind]powerLook{
	powerup.Fast:         {"Fast ball", 0xffd23f, "speed", "The ball is faster for %s."},
	powerup.Slow:         {"Slow ball", 0x7fb2ff, "", "The ball is slower for %s."},
	powerup.Speed:        {"Speed up", 0xffd23f, "", "The chicken flies faster. Each one adds to the last."},
	powerup.BiggerPaddle: {"Bigger paddle", 0xff9f43, "", "The paddle grows. Each one adds to the last."},
	powerup.Sticky: {
		"Sticky paddle", 0xff7ad9, "", "For %s the ball stays on the paddle until you launch it.",
	},
	powerup.PassThrough: {
		"Pass-through", 0x35e0ff, "", "For %s the ball ploughs through bricks, except solid ones.",
	},
	powerup.Heart: {"Second chance", 0x4be37a, "", "She may touch the bottom once."},
	powerup.Confuse: {
		"Confuse", 0xb07bff, "", "Spiky, so dodge it: for %s the picture is flipped and inverted.",
	},
	powerup.Chaos: {"Chaos", 0xff4d5e, "", "Spiky, so dodge it: for %s the picture circles, in outlines."},

	powerup.Points200:   {"Points", 0xd08a52, "", ""},
	powerup.Points500:   {"Points", 0x9fb0cc, "", ""},
	powerup.Points1000:  {"Points", 0xe8c93a, "", "From 200 to 10,000."},
	powerup.Points2000:  {"Points", 0x2fbf9a, "", ""},
	powerup.Points5000:  {"Points", 0x5a7dff, "", ""},
	powerup.Points10000: {"Points", 0xc95cff, "", ""},

	powerup.Gold:      {"Gold shower", 0xffb81f, "", "For %s every brick drops points."},
	powerup.Wider:     {"Wider", 0xff9f43, "", "The paddle grows, until you lose a life."},
	powerup.Life:      {"Extra life", 0xff5c7c, "", "One more life."},
	powerup.Energy:    {"Energy ball", 0x35e0ff, "", "For %s the ball goes through everything but solid bricks."},
	powerup.Blast:     {"Explosive ball", 0xff6a2b, "", "For %s each brick that it hits explodes."},
	powerup.ExtraBall: {"Extra ball", 0x3fd06a, "", "Only the last ball costs a life."},
	powerup.Floor:     {"Floor", 0x2fe6c0, "", "For %s no ball can be lost."},
	powerup.Gun:       {"Gun", 0xb4e03a, "", "For %s, hold fire to shoot."},
	powerup.Calm:      {"Calm", 0x6fa8ff, "", "For %s the ball is as slow as at the start."},
	powerup.Magnet:    {"Magnet", 0x9a7bff, "", "For %s good bonuses drift to you."},
	powerup.Joker:     {"Joker", 0xe84ad0, "", "You get every good bonus in the air, twice."},

	powerup.Narrower:  {"Narrower", 0xff7a2e, "", "The paddle shrinks."},
	powerup.Freeze:    {"Frozen", 0x7fdcff, "", "The paddle cannot move for %s."},
	powerup.Rush:      {"Rush", 0xff5b5b, "", "For %s the ball is at its fastest."},
	powerup.Darkness:  {"Darkness", 0x8f8aff, "", "For %s you cannot see the bricks."},
	powerup.Scatter:   {"Scatter", 0xe6b422, "", "For %s the ball bounces any way."},
	powerup.Ghost:     {"Ghost paddle", 0xa9b4d6, "", "For %s the paddle is only there while it moves."},
	powerup.Weak:      {"Weak ball", 0x8fb04a, "", "For %s some hits do nothing."},
	powerup.BadMagnet: {"Bad magnet", 0xe0409a, "", "For %s bad bonuses drift to you."},

	powerup.Reset:    {"Reset", 0x8d9bb5, "", "Ends every effect, good or bad."},
	powerup.MoreTime: {"More time", 0x3fb8b0, "", "Every effect lasts 7 seconds longer."},
	powerup.Mystery:  {"Mystery", 0xa56bf0, "", "Any other bonus."},
}

// describe returns what the guide says of a power-up, with the time that the rules give it.
func describe(power powerup.Kind) string {
	seconds := power.Entry().Seconds
	lasts := fmt.Sprint(seconds, " seconds")
	if seconds == 1 {
		lasts = "a second"
	}
	return strings.Replace(powerLooks[power].text, "%s", lasts, 1)
}
