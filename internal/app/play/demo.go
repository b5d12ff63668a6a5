package play

import (
	"cmp"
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
	kit     ui.Kit
	cabinet *app.Cabinet
	levels  game.Levels
	game    game.Game
	bot     game.Bot
	view    app.View
	clock   physics.Clock
}

// NewDemo starts a demonstration of a game.
func NewDemo(house *app.House, cabinet *app.Cabinet) *Demo {
	d := &Demo{kit: *house.Kit, cabinet: cabinet, levels: OwnCourse(cabinet, cabinet.About.DemoMode).Levels}
	d.kit.Speaker = &audio.Speaker{}
	d.kit.Spectating = true
	d.kit.Scoreless = true
	d.kit.ShowAim = false
	d.kit.Best = house.Profile.Progress.Best[cabinet.Rules.Name]
	d.begin()
	return d
}

func (d *Demo) begin() {
	d.game = d.levels.Begin(game.Start{Seed: rand.Uint64(), Level: 1 + rand.IntN(cmp.Or(d.cabinet.About.DemoLevels, d.levels.Count())), Alone: true})
	d.bot = d.cabinet.NewBot(d.game)
	d.view = d.cabinet.NewView(&d.kit, d.game)
}

// Advance plays on for some time.
func (d *Demo) Advance(elapsed time.Duration) {
	for range d.clock.Advance(d.view.Animate(elapsed), d.cabinet.Rules.Hz) {
		d.game.Step(d.bot.Input())
		d.view.Observe()
		if d.game.Status().Outcome != game.Unfinished {
			d.begin()
		}
	}
}

// Draw covers the screen with the game.
func (d *Demo) Draw() { d.view.Draw(d.clock.Between()) }
