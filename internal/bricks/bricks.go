// Package bricks hands Bricks, our Breakout, to the app. The game itself is in the packages below
// this one: start reading at rules.
package bricks

import (
	"breakout/internal/app"
	"breakout/internal/app/browser"
	"breakout/internal/bricks/bot"
	"breakout/internal/bricks/controller"
	"breakout/internal/bricks/editor"
	"breakout/internal/bricks/journal"
	"breakout/internal/bricks/keys"
	"breakout/internal/bricks/rules"
	"breakout/internal/bricks/shelf"
	"breakout/internal/bricks/view"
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

// extension adds the browser of level sets, the journal and the editor to the menus.
type extension struct{ app.NoExtension }

// LobbyItems returns the ways to the browser and the editor.
func (extension) LobbyItems(p *app.Page, module *app.GameModule) []ui.Item {
	return append([]ui.Item{browser.Link(p, module, shelf.New(p.UI))}, editor.Link(p, module)...)
}

// ModeItems returns the way to the journal, for an expedition.
func (extension) ModeItems(p *app.Page, module *app.GameModule, mode string) []ui.Item {
	if !module.Rules.Mode(mode).KeepsHistory {
		return nil
	}
	return []ui.Item{journal.Link(p)}
}
