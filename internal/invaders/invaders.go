// Package invaders hands Invaders to the app. The game itself is in the packages below
// this one: start reading at rules.
package invaders

import (
	"breakout/internal/app"
	"breakout/internal/invaders/arcade"
	"breakout/internal/invaders/bot"
	"breakout/internal/invaders/controller"
	"breakout/internal/invaders/keys"
	"breakout/internal/invaders/rules"
	"breakout/internal/invaders/view"
	"breakout/internal/ui"
)

// Module returns the game with all its parts.
func Module() *app.GameModule {
	machine := &arcade.Machine{}
	newView := func(gui *ui.Context, g *rules.Game, audience app.Audience) *view.View {
		return view.New(gui, g, audience, &machine.Credits)
	}
	return app.Parts[*rules.Game, *view.View]{
		Rules:          rules.Rules,
		NewBot:         bot.New,
		NewFallibleBot: bot.NewFallible,
		NewView:        newView,
		NewController:  controller.New,
		Keys:           keys.Actions,
		About:          view.About,
		Extension:      machine,
	}.Module()
}
