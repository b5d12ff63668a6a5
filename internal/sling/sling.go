// Package sling hands Sling, the slingshot story, to the app. The game itself is in the packages below
// this one: start reading at rules.
package sling

import (
	"breakout/internal/app"
	"breakout/internal/sling/bot"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/view"
)

// Game is the game with all its parts.
var Game = app.Wire(rules.Rules, bot.New, view.New, view.About)
