// Package invaders hands Invaders to the app. The game itself is in the packages below
// this one: start reading at rules.
package invaders

import (
	"breakout/internal/app"
	"breakout/internal/invaders/bot"
	"breakout/internal/invaders/controller"
	"breakout/internal/invaders/rules"
	"breakout/internal/invaders/view"
)

// Game is the game with all its parts.
var Game = app.Parts[*rules.Game, *view.View]{
	Rules:         rules.Rules,
	NewBot:        bot.New,
	NewView:       view.New,
	NewController: controller.New,
	About:         view.About,
}.Module()
