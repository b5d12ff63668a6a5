package menu

import (
	"math"

	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// ground is the y on which the birds stand.
const ground = 654

func mainMenu(application *app.App) app.Screen {
	began := application.Clock
	return app.NewMenuPage(application, "", func(p *app.Page) {
		p.NoBack = true
		p.Scenery = func() {
			p.UI.Canvas.Fit(p.UI.Canvas.Atlas("front").Sprite("backdrop"), render.Screen, render.Style{})
		}
		p.Paint = func() { drawBirds(p, p.App.Clock-began) }
		p.Menu.Column(physics.V(app.Middle, 350), physics.V(320, 64),
			ui.Item{Label: "Play", Choose: func() { welcome(application) }},
			ui.Item{Label: "Exit", Choose: p.App.Screens.Quit})
	})
}

// welcome lets a returning player straight in, or asks for their password. A new one picks a profile.
func welcome(application *app.App) {
	account, returning := application.Home.Last()
	application.Screens.Push(profiles(application))
	if returning {
		logIn(application, account)
	}
}

func drawBirds(p *app.Page, age float64) {
	canvas := p.UI.Canvas
	art := p.UI.Canvas.Atlas("menu")
	stand := func(name string, x, hop, facing, blinkEvery float64) {
		if math.Mod(age+1, blinkEvery) < 0.14 {
			name += "-blink"
		}
		sprite := art.Sprite(name)
		canvas.Draw(sprite, physics.V(x, ground-sprite.Size().Y/2-hop), render.Style{Scale: physics.V(facing, 1)})
	}
	stand("bird-big", 350, 1.5*p.UI.Sway(age, 2), 1, 4.3)
	// The small one hops twice, and then rests.
	stand("bird-red", 900, 34*math.Abs(p.UI.Sway(min(math.Mod(age, 3), 0.8), math.Pi/0.4)), -1, 3.1)
	logo := canvas.Atlas("menu").Sprite("logo")
	canvas.Draw(logo, physics.V(app.Middle, 150-220*p.UI.Arrive(age, 0.6)+4*p.UI.Sway(age, 1.4)),
		render.Style{})
}
