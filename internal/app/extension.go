package app

import (
	"breakout/internal/game"
	"breakout/internal/ui"
)

// Extension is what a game adds to the screens that all games share.
type Extension interface {
	// LobbyItems and ExtraItems return the game's own items for its menu and for Extras.
	LobbyItems(*Page, *GameModule) []ui.Item
	ExtraItems(*Page, *GameModule) []ui.Item
	// ModeItems returns its own items for one mode.
	ModeItems(p *Page, module *GameModule, mode string) []ui.Item
	// GameBegun is called when a new game of a mode begins.
	GameBegun(mode string)
	// Update is called in each frame of play, even while that is paused or over.
	Update(*App)
	// Interlude returns what is shown before the game's level, or after the game if that is won. It
	// may return nil.
	Interlude(*App, game.Game) Screen
	// AfterGame returns what takes the place of a game that has been over for some seconds, or nil.
	AfterGame(application *App, module *GameModule, seconds float64) Screen
}

// NoExtension is embedded by an extension for the methods that it has no use for.
type NoExtension struct{}

// LobbyItems returns none.
func (NoExtension) LobbyItems(*Page, *GameModule) []ui.Item { return nil }

// ExtraItems returns none.
func (NoExtension) ExtraItems(*Page, *GameModule) []ui.Item { return nil }

// ModeItems returns none.
func (NoExtension) ModeItems(*Page, *GameModule, string) []ui.Item { return nil }

// GameBegun does nothing.
func (NoExtension) GameBegun(string) {}

// Update does nothing.
func (NoExtension) Update(*App) {}

// Interlude returns nil.
func (NoExtension) Interlude(*App, game.Game) Screen { return nil }

// AfterGame returns nil.
func (NoExtension) AfterGame(*App, *GameModule, float64) Screen { return nil }
