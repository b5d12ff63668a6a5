// Package bricks hands Bricks, our Breakout, to the app. The game itself is in the packages below
// this one: start reading at rules.
package bricks

import (
	"breakout/internal/app"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/browser"
	"breakout/internal/bricks/editor"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/view"
)

// Game is the game with all its parts.
var Game = app.Wire(rules.Rules, bot.New, view.New, view.About.With(browser.Link, editor.Link))
