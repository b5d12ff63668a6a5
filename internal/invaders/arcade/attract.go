package arcade

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/input/keymap"
	"breakout/internal/invaders/view"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// The attract mode shows its poster and then a demonstration, in turn.
const posterSeconds, demoSeconds = 9, 20

// attract is a coin machine with nobody playing.
type attract struct {
	app.Still
	app     *app.App
	module  *app.GameModule
	menu    ui.Menu
	seconds float64
	demo    *play.Demo
	machine *Machine
}

func newAttract(application *app.App, module *app.GameModule, machine *Machine) app.Screen {
	a := &attract{app: application, module: module, machine: machine}
	items := []ui.Item{{Label: "Insert coin", Small: true, Choose: func() { machine.insertCoin(application.UI) }}}
	for _, mode := range module.Rules.ModeNames() {
		items = append(items, ui.Item{
			Label:  module.About.Modes[mode].Name,
			Small:  true,
			Choose: func() { a.start(mode) },
		})
	}
	a.menu.Column(physics.V(1130, 330), physics.V(216, 52),
		append(items, ui.Item{Label: "Back", Small: true, Choose: application.Screens.Pop})...)
	return a
}

func (a *attract) start(mode string) {
	if a.machine.Credits < prices[mode] {
		a.app.UI.Sound("ui-back")
		a.menu.Focus = 0
		return
	}
	play.NewGame(a.app, a.module, mode, a.app.Screens.Push)
}

func (a *attract) Enter() {
	a.seconds = 0
	a.demo = nil
	a.app.UI.Speaker.PlaySong("")
}

func (a *attract) Choices() *ui.Menu { return &a.menu }

func (a *attract) Needs() app.FrameNeeds { return app.FrameNeeds{} }

func (a *attract) Update(elapsed time.Duration) {
	a.machine.Update(a.app)
	a.seconds += elapsed.Seconds()
	switch {
	case a.machine.Credits > 0 || a.seconds < posterSeconds:
		a.demo = nil
	case a.seconds > posterSeconds+demoSeconds:
		a.seconds = 0
		a.demo = nil
	case a.demo == nil:
		a.demo = play.NewDemo(a.app, a.module)
	default:
		a.demo.Advance(elapsed)
	}
	if a.app.Controls.Pressed(keymap.Back) {
		a.app.Screens.Pop()
	} else {
		a.menu.Update(a.app.UI, a.app.Controls, elapsed.Seconds())
	}
}

func (a *attract) Draw(float64) {
	if a.demo != nil {
		a.demo.Draw()
		a.app.UI.Note("Demonstration  ·  Insert a coin", physics.V(app.Middle, 58), 0)
	} else {
		view.DrawPoster(a.app.UI, a.seconds, a.app.Profile.Progress.Best[a.module.Rules.Name], a.machine.Credits)
	}
	a.app.UI.Panel(physics.Box{Min: physics.V(1008, 288), Max: physics.V(1252, 558)}, 0)
	a.menu.Draw(a.app.UI)
}
