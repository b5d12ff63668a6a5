package view

import (
	"fmt"
	"strings"

	"breakout/internal/bricks/rules"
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

var powerLooks = map[rules.Power]powerLook{
	rules.Fast:         {"Fast ball", 0xffd23f, "speed", "The ball is faster for %s."},
	rules.Slow:         {"Slow ball", 0x7fb2ff, "", "The ball is slower for %s."},
	rules.Speed:        {"Speed up", 0xffd23f, "", "The chicken flies faster. Each one adds to the last."},
	rules.BiggerPaddle: {"Bigger paddle", 0xff9f43, "", "The paddle grows. Each one adds to the last."},
	rules.Sticky: {
		"Sticky paddle", 0xff7ad9, "", "For %s the ball stays on the paddle until you launch it.",
	},
	rules.PassThrough: {
		"Pass-through", 0x35e0ff, "", "For %s the ball ploughs through bricks, except solid ones.",
	},
	rules.Heart: {"Second chance", 0x4be37a, "", "She may touch the bottom once."},
	rules.Confuse: {
		"Confuse", 0xb07bff, "", "Spiky, so dodge it: for %s the picture is flipped and inverted.",
	},
	rules.Chaos: {"Chaos", 0xff4d5e, "", "Spiky, so dodge it: for %s the picture circles, in outlines."},

	"points-200":   {"Points", 0xd08a52, "", ""},
	"points-500":   {"Points", 0x9fb0cc, "", ""},
	"points-1000":  {"Points", 0xe8c93a, "", "From 200 to 10,000."},
	"points-2000":  {"Points", 0x2fbf9a, "", ""},
	"points-5000":  {"Points", 0x5a7dff, "", ""},
	"points-10000": {"Points", 0xc95cff, "", ""},

	rules.Gold:      {"Gold shower", 0xffb81f, "", "For %s every brick drops points."},
	rules.Wider:     {"Wider", 0xff9f43, "", "The paddle grows, until you lose a life."},
	rules.Life:      {"Extra life", 0xff5c7c, "", "One more life."},
	rules.Energy:    {"Energy ball", 0x35e0ff, "", "For %s the ball goes through everything but solid bricks."},
	rules.Blast:     {"Explosive ball", 0xff6a2b, "", "For %s each brick that it hits explodes."},
	rules.ExtraBall: {"Extra ball", 0x3fd06a, "", "Only the last ball costs a life."},
	rules.Floor:     {"Floor", 0x2fe6c0, "", "For %s no ball can be lost."},
	rules.Gun:       {"Gun", 0xb4e03a, "", "For %s, hold fire to shoot."},
	rules.Calm:      {"Calm", 0x6fa8ff, "", "For %s the ball is as slow as at the start."},
	rules.Magnet:    {"Magnet", 0x9a7bff, "", "For %s good bonuses drift to you."},
	rules.Joker:     {"Joker", 0xe84ad0, "", "You get every good bonus in the air, twice."},

	rules.Narrower:  {"Narrower", 0xff7a2e, "", "The paddle shrinks."},
	rules.Freeze:    {"Frozen", 0x7fdcff, "", "The paddle cannot move for %s."},
	rules.Rush:      {"Rush", 0xff5b5b, "", "For %s the ball is at its fastest."},
	rules.Darkness:  {"Darkness", 0x8f8aff, "", "For %s you cannot see the bricks."},
	rules.Scatter:   {"Scatter", 0xe6b422, "", "For %s the ball bounces any way."},
	rules.Ghost:     {"Ghost paddle", 0xa9b4d6, "", "For %s the paddle is only there while it moves."},
	rules.Weak:      {"Weak ball", 0x8fb04a, "", "For %s some hits do nothing."},
	rules.BadMagnet: {"Bad magnet", 0xe0409a, "", "For %s bad bonuses drift to you."},

	rules.Reset:    {"Reset", 0x8d9bb5, "", "Ends every effect, good or bad."},
	rules.MoreTime: {"More time", 0x3fb8b0, "", "Every effect lasts 7 seconds longer."},
	rules.Mystery:  {"Mystery", 0xa56bf0, "", "Any other bonus."},
}

// describe returns what the guide says of a power-up, with the time that the rules give it.
func describe(power rules.Power) string {
	seconds := rules.Powers[power].Ticks / rules.Hz
	lasts := fmt.Sprint(seconds, " seconds")
	if seconds == 1 {
		lasts = "a second"
	}
	return strings.Replace(powerLooks[power].text, "%s", lasts, 1)
}
