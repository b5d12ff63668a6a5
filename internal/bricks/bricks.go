// Package bricks hands Bricks, our Breakout, to the app. The game itself is in the packages below
// this one: start reading at rules.
package bricks

import (
	"breakout/internal/app"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/browser"
	"breakout/internal/bricks/controller"
	"breakout/internal/bricks/editor"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/view"
)

// Game is the game with all its parts.
var Game = app.Parts[*rules.Game, *view.View]{
	Rules:         rules.Rules,
	NewBot:        bot.New,
	NewView:       view.New,
	NewController: controller.New,
	About:         view.About.With(browser.Link, editor.Link),
}.Module()
