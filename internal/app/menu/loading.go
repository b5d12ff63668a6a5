// Package menu holds the screens between starting the program and playing:
//
//	loading → main menu → profiles → choose a game → play menu → extras
package menu

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// lingerSeconds is how long the finished loading screen stays, unless a key is pressed.
const lingerSeconds = 0.9

// loading does one piece of the loading in each frame, and shows how much is done.
type loading struct {
	app.Still
	app   *app.App
	steps []func()
	done  int
	// drawn is set once the picture is up, which must not wait for the first step.
	drawn, skipped bool
	lingered       float64
}

// Loading is the first screen. openSound is the one step that it cannot do by itself.
func Loading(application *app.App, openSound func()) app.Screen {
	canvas := application.UI.Canvas
	steps := []func(){
		openSound,
		func() { canvas.Warm(canvas.Atlas("front").Sprite("backdrop")) },
		func() { canvas.Warm(canvas.Atlas("menu").Sprite("bird-big")) },
	}
	// A name in another script has the system's fonts looked through, which takes a while.
	steps = append(steps, func() {
		for _, account := range application.Home.Accounts() {
			canvas.TextWidth(account.Name, ui.Heading)
		}
	})
	return &loading{app: application, steps: steps}
}

func (l *loading) Update(elapsed time.Duration) {
	l.skipped = l.skipped || l.app.Controls.Anything
	switch {
	case !l.drawn:
	case l.done < len(l.steps):
		l.steps[l.done]()
		l.done++
	case l.skipped || l.lingered > lingerSeconds:
		l.app.Screens.Replace(mainMenu(l.app))
	default:
		l.lingered += elapsed.Seconds()
	}
}

func (l *loading) Needs() app.FrameNeeds { return app.FrameNeeds{Busy: true} }

func (l *loading) Draw(float64) {
	l.drawn = true
	l.app.UI.Canvas.Fit(l.app.UI.Canvas.Atlas("loading").Sprite("backdrop"), render.Screen, render.Style{})
	logo := l.app.UI.Canvas.Atlas("menu").Sprite("logo")
	l.app.UI.Canvas.Draw(logo, physics.V(app.Middle, 104), render.Style{})
	l.app.UI.Bar(physics.BoxAt(physics.V(app.Middle, 622), physics.V(520, 16)), float64(l.done)/float64(len(l.steps)),
		ui.Gold)
	font := ui.Body
	font.Color = ui.Mist
	l.app.UI.Canvas.Message("Made by the breakout authors with Go and SDL  ·  Free software under the MIT licence",
		physics.V(app.Middle, 668), font)
}
