// Package sling hands Sling, the slingshot story, to the app. The game itself is in the packages below
// this one: start reading at rules.
package sling

import (
	"breakout/internal/app"
	"breakout/internal/app/browser"
	"breakout/internal/sling/bot"
	"breakout/internal/sling/controller"
	"breakout/internal/sling/editor"
	"breakout/internal/sling/keys"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/shelf"
	"breakout/internal/sling/storymode"
	"breakout/internal/sling/view"
	"breakout/internal/ui"
)

// Module returns the game with all its parts.
func Module() *app.GameModule {
	return app.Parts[*rules.Game, *view.View]{
		Rules:          rules.Rules,
		NewBot:         bot.New,
		NewFallibleBot: bot.NewFallible,
		NewView:        view.New,
		NewController:  controller.New,
		Keys:           keys.Actions,
		About:          view.About,
		Extension:      extension{},
	}.Module()
}

// extension adds the browser of levels and the editor to the story's own additions.
type extension struct{ storymode.Extension }

// LobbyItems returns the ways to the browser and the editor.
func (extension) LobbyItems(p *app.Page, module *app.GameModule) []ui.Item {
	return append([]ui.Item{browser.Link(p, module, shelf.New(p.UI))}, editor.Link(p, module)...)
}
