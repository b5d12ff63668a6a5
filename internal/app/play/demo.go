package play

import (
	"math/rand/v2"
	"time"

	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// Demo is the bot playing in silence, one level after another. Nothing of it is kept.
type Demo struct {
	gui    ui.Context
	module *app.GameModule
	levels game.Levels
	game   game.Game
	bots   game.Bots
	view   app.View
	clock  physics.Clock
	best   int
}

// NewDemo starts a demonstration of a game.
func NewDemo(application *app.App, module *app.GameModule) *Demo {
	d := &Demo{gui: *application.UI, module: module, levels: OwnPlaylist(module, module.About.Demo.Mode).Levels}
	d.gui.Speaker = &audio.Speaker{}
	d.gui.ShowAim = false
	d.gui.Skin = nil
	d.best = application.Profile.Progress.HiScore(module.Rules.Name)
	d.begin()
	return d
}

func (d *Demo) begin() {
	start := game.Start{
		Seed:  rand.Uint64(),
		Level: 1 + rand.IntN(d.module.About.Demo.Levels),
		Alone: true,
	}
	d.game = d.levels.Begin(start)
	d.bots = game.SeatBots(d.game, start, d.module.NewBot)
	d.view = d.module.NewView(&d.gui, d.game, app.Audience{Spectating: true, Scoreless: true, Best: d.best})
}

// Advance plays on for some time.
func (d *Demo) Advance(elapsed time.Duration) {
	for range d.clock.Advance(d.view.Animate(elapsed), d.module.Rules.Hz) {
		d.game.Step(d.bots.Inputs()...)
		d.view.Observe()
		if d.game.Status().Outcome != game.Unfinished {
			d.begin()
		}
	}
}

// Draw covers the screen with the game.
func (d *Demo) Draw() { d.view.Draw(d.clock.Between()) }
