package menu

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/app/settings"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// gamesPage is the page with a card for each game.
type gamesPage struct {
	*app.Page
	// owner is the id of the profile that it was opened for.
	owner string
}

// Enter leaves the page if its profile has been deleted meanwhile.
func (g gamesPage) Enter() {
	if g.App.Profile.ID != g.owner {
		g.App.Screens.Pop()
		return
	}
	g.Page.Enter()
}

func chooseGame(application *app.App) app.Screen {
	const gap = 24
	var demos []*play.Demo
	page := app.NewMenuPage(application, "Choose a game", func(p *app.Page) {
		count := float64(len(application.Games))
		width := min(668, (render.Width-2*gap)/count-gap)
		demos = nil
		for i, module := range application.Games {
			d := play.NewDemo(application, module)
			demos = append(demos, d)
			center := physics.V(app.Middle+(float64(i)-(count-1)/2)*(width+gap), 358)
			p.Menu.Add(center, physics.V(width, (width-28)*9/16+116), ui.Item{
				Label:  module.About.Title,
				Paint:  func(box physics.Box, focused bool) { drawCard(p, module, d, box, focused) },
				Choose: func() { p.App.Screens.Push(Lobby(application, module)) },
			})
		}
		p.Menu.Add(physics.V(app.Middle, app.Footer), physics.V(520, 56), ui.Item{
			Label: "Switch profile", Choose: func() { p.App.Screens.Push(profiles(application)) },
			Paint: func(box physics.Box, focused bool) { drawPlayer(p, box, focused) },
		})
		p.Corner = p.Link("Settings", "gear", settings.Settings)
	})
	for i, module := range application.Games {
		if module.Rules.Name == application.Profile.Progress.LastGame {
			page.Menu.Focus = i
		}
	}
	page.Watch = func(elapsed time.Duration) bool {
		for _, d := range demos {
			d.Advance(elapsed)
		}
		return false
	}
	return gamesPage{Page: page, owner: application.Profile.ID}
}

func drawPlayer(p *app.Page, box physics.Box, focused bool) {
	y := box.Center().Y
	name := ui.Heading
	action := ui.Label
	name.Align = render.Left
	name.MaxWidth = 240
	action.Align = render.Right
	action.MaxWidth = 180
	p.UI.Key(box.Grow(physics.V(0, -2)), focused)
	p.UI.Canvas.Draw(avatar(p.App, p.App.Profile.Account), physics.V(box.Min.X+36, y), render.Style{})
	p.UI.Canvas.Text(ui.NameOf(p.App.Profile.Name, p.App.Profile.ID), physics.V(box.Min.X+72, y), name)
	p.UI.Canvas.Message("Switch profile", physics.V(box.Max.X-18, y), action)
}

func drawCard(p *app.Page, module *app.GameModule, d *play.Demo, box physics.Box, focused bool) {
	const margin = 14
	canvas := p.UI.Canvas
	title := ui.Title
	title.Size = 40
	caption := ui.Body
	caption.Color = ui.Mist
	caption.MaxWidth = box.Size().X - 2*margin
	usualSkin := p.UI.Skin
	p.App.UseSkin(module.About.Look)
	p.UI.Panel(box, 0)
	p.UI.Skin = usualSkin
	picture := box.Grow(physics.V(-margin, -margin))
	picture.Max.Y = picture.Min.Y + picture.Size().X*9/16
	canvas.Inset(picture, d.Draw)
	if focused {
		canvas.Frame(p.UI.Art.Sprite("focus-ring"), box.Grow(physics.V(6, 6)), render.Style{})
	}
	canvas.Message(module.About.Title, physics.V(box.Center().X, picture.Max.Y+34), title)
	canvas.Message(module.About.Caption, physics.V(box.Center().X, picture.Max.Y+72), caption)
}
