// Package arcade is the coin machine round Invaders: its credits, and its attract mode.
package arcade

import (
	"breakout/internal/app"
	"breakout/internal/invaders/keys"
	"breakout/internal/invaders/rules"
	"breakout/internal/ui"
)

const (
	mostCredits = 99
	// attractAfterSeconds is when the machine goes from a game's closing message to its attract mode.
	attractAfterSeconds = 20
)

// prices has the coins that each mode costs.
var prices = map[string]int{rules.OnePlayer: 1, rules.TwoPlayers: 2, rules.Together: 2}

// Machine is what the coin machine adds to the shared screens.
type Machine struct {
	app.NoExtension
	// Credits are the coins that have been inserted and not played.
	Credits int
}

// LobbyItems returns the way to the attract mode.
func (m *Machine) LobbyItems(p *app.Page, module *app.GameModule) []ui.Item {
	open := func(application *app.App) app.Screen { return newAttract(application, module, m) }
	return []ui.Item{p.Link("Attract mode", "play", open)}
}

// GameBegun takes the price of a game. A start from a menu inserts whatever coins are missing.
func (m *Machine) GameBegun(mode string) { m.Credits = max(m.Credits-prices[mode], 0) }

// Update inserts a coin if the player asks to.
func (m *Machine) Update(application *app.App) {
	if application.Controls.Pressed(keys.Coin) {
		m.insertCoin(application.UI)
	}
}

// AfterGame goes to the attract mode after a while, or at once for a coin.
func (m *Machine) AfterGame(application *app.App, module *app.GameModule, seconds float64) app.Screen {
	if seconds > attractAfterSeconds || application.Controls.Pressed(keys.Coin) {
		return newAttract(application, module, m)
	}
	return nil
}

func (m *Machine) insertCoin(gui *ui.Context) {
	m.Credits = min(m.Credits+1, mostCredits)
	gui.Sound("coin")
}
