package play

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

const (
	mostCredits = 99
	// The attract mode shows its poster and then a demonstration, in turn.
	posterSeconds, demoSeconds = 9, 20
)

// takeCoin inserts a coin if the player asks to, and the game takes them.
func takeCoin(application *app.App, module *app.GameModule) {
	if module.About.Coins != nil && application.UI.Controls.Pressed(keymap.Coin) {
		insertCoin(application)
	}
}

func insertCoin(application *app.App) {
	application.UI.Credits = min(application.UI.Credits+1, mostCredits)
	application.UI.Sound("coin")
}

// attract is a coin machine with nobody playing.
type attract struct {
	app.Still
	app     *app.App
	module  *app.GameModule
	menu    ui.Menu
	seconds float64
	demo    *Demo
}

// Attract makes the screen on which a game that takes coins waits for them.
func Attract(application *app.App, module *app.GameModule) app.Screen {
	a := &attract{app: application, module: module}
	items := []ui.Item{{Label: "Insert coin", Small: true, Choose: func() { insertCoin(application) }}}
	for _, mode := range module.Rules.Modes {
		items = append(items, ui.Item{Label: module.About.Modes[mode].Name, Small: true, Choose: func() { a.start(mode) }})
	}
	a.menu.Column(physics.V(1130, 330), physics.V(216, 52), append(items, ui.Item{Label: "Back", Small: true, Choose: application.Screens.Pop})...)
	return a
}

func (a *attract) start(mode string) {
	if a.app.UI.Credits < a.module.About.Coins[mode] {
		a.app.UI.Sound("ui-back")
		a.menu.Focus = 0
		return
	}
	NewGame(a.app, a.module, mode, a.app.Screens.Push)
}

func (a *attract) Enter() {
	a.seconds = 0
	a.demo = nil
	a.app.UI.Speaker.PlaySong("")
}

func (a *attract) Choices() *ui.Menu { return &a.menu }

func (a *attract) Needs() app.FrameNeeds { return app.FrameNeeds{} }

func (a *attract) Update(elapsed time.Duration) {
	takeCoin(a.app, a.module)
	a.seconds += elapsed.Seconds()
	switch {
	case a.app.UI.Credits > 0 || a.seconds < posterSeconds:
		a.demo = nil
	case a.seconds > posterSeconds+demoSeconds:
		a.seconds = 0
		a.demo = nil
	case a.demo == nil:
		a.demo = NewDemo(a.app, a.module)
	default:
		a.demo.Advance(elapsed)
	}
	if a.app.UI.Controls.Pressed(keymap.Back) {
		a.app.Screens.Pop()
	} else {
		a.menu.Update(a.app.UI, elapsed.Seconds())
	}
}

func (a *attract) Draw(float64) {
	if a.demo != nil {
		a.demo.Draw()
		a.app.UI.Note("Demonstration  ·  Insert a coin", physics.V(app.Middle, 58), 0)
	} else {
		a.module.About.Poster(a.app.UI, a.seconds, a.app.Profile.Progress.Best[a.module.Rules.Name])
	}
	a.app.UI.Panel(physics.Box{Min: physics.V(1008, 288), Max: physics.V(1252, 558)}, 0)
	a.menu.Draw(a.app.UI)
}
