package menu

import (
	"fmt"
	"math"
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/app/settings"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// lobby is a game's own menu. What a new game is to be stands right under its button, so that
// starting one takes a single press.
type lobby struct {
	*app.Page
	module *app.GameModule
	mode   string
	// crowded is set where the choices for a new game take the place of the bird.
	crowded bool
}

// Lobby makes a game's own menu.
func Lobby(application *app.App, module *app.GameModule) app.Screen {
	l := &lobby{module: module, mode: application.Profile.Progress.Modes[module.Rules.Name]}
	if !slices.Contains(module.Rules.ModeNames(), l.mode) {
		l.mode = module.Rules.Modes[0].Name
	}
	l.Page = app.NewMenuPage(application, module.About.Title, l.build)
	l.Paint = l.paint
	return l.Page
}

func (l *lobby) build(p *app.Page) {
	var items []ui.Item
	top := 206.0
	saved := play.Saved(l.App, l.module, l.mode)
	if saved != nil {
		// It goes above the others, which keep their places when it comes and goes.
		top -= 66
		items = append(items, ui.Item{
			Label:  "Resume game",
			Icon:   p.Icon("play"),
			Hint:   play.Describe(saved),
			Choose: func() { l.open(play.Resume(l.App, l.module, saved)) },
		})
	}
	items = append(items, ui.Item{
		Label:  "New game",
		Icon:   p.Icon("star"),
		Choose: func() { play.NewGame(l.App, l.module, l.mode, l.open) },
	})
	if len(l.module.Rules.ModeNames()) > 1 {
		items = append(items, ui.Item{
			Label:  "Mode",
			Adjust: l.changeMode,
			Value:  func() string { return l.module.About.Modes[l.mode].Name },
		})
	}
	items = append(items, l.module.Extension.LobbyItems(p, l.module)...)
	items = append(items, settings.SoundSwitch(l.App),
		p.Link("Extras", "trophy", func(application *app.App) app.Screen {
			return extras(application, l.module, l.mode)
		}),
		p.Link("Settings", "gear", settings.Settings), p.Link("Credits", "book", credits))
	p.Menu.Column(physics.V(470, top), physics.V(420, 56), items...)
	choices := play.Choices(l.App.Profile, l.module, l.mode)
	for i, item := range choices {
		// A choice's hint goes by its value.
		choices[i].Adjust = func(step int) {
			item.Adjust(step)
			// Resume comes and goes with the number of players, and moves the other items along.
			l.Enter()
			l.Menu.Focus = slices.IndexFunc(l.Menu.Items, func(other ui.Item) bool { return other.Label == item.Label })
		}
	}
	choices = append(choices, l.module.Extension.ModeItems(p, l.module, l.mode)...)
	if l.module.Rules.Mode(l.mode).SelectsLevel {
		openMap := func(application *app.App) app.Screen { return play.Map(application, l.module, l.mode) }
		item := p.Link("Map", "star", openMap)
		item.Hint = "Your stars, and any level that you have reached"
		if l.module.About.Map.AllOpen {
			item.Hint = "Your stars, and every level"
		}
		choices = append(choices, item)
	}
	p.Menu.Column(physics.V(940, 404), physics.V(460, 56), choices...)
	l.crowded = len(choices) > 0
}

func (l *lobby) changeMode(step int) {
	l.mode = ui.Cycle(l.module.Rules.ModeNames(), l.mode, step)
	l.App.Profile.Choose(l.module.Rules.Name, l.mode)
	l.Enter()
	l.Menu.Focus = slices.IndexFunc(l.Menu.Items, func(item ui.Item) bool { return item.Adjust != nil })
}

func (l *lobby) open(game app.Screen) {
	l.Menu.Focus = 0
	l.App.Screens.Push(game)
}

func (l *lobby) paint() {
	const x = 940
	canvas := l.UI.Canvas
	art := l.UI.Canvas.Atlas("menu")
	mode := l.module.About.Modes[l.mode]
	if l.module.Rules.Mode(l.mode).PlaysAlone {
		mode.Sprite = l.module.About.LevelCards[play.ChosenLevel(l.App.Profile, l.module)-1].Sprite
	}
	if l.module.Rules.Mode(l.mode).Daily {
		today := time.Now().Format(time.DateOnly)
		days := l.App.Profile.Progress.Streak(l.module.Rules.Name, l.mode).DaysAt(today)
		mode.Text = fmt.Sprintf("%s · streak: %d", today, days)
	}
	l.UI.Panel(physics.BoxAt(physics.V(x, 244), physics.V(328, 228)), 0)
	canvas.Draw(l.module.About.Picture(canvas, mode.Sprite), physics.V(x, 229), render.Style{})
	canvas.Text(mode.Text, physics.V(x, 335), ui.Body)
	bird := physics.V(x, 500+2*l.UI.Sway(l.App.Clock, 2))
	if l.crowded {
		bird.X = 126
	}
	if !l.App.Settings().Sound {
		canvas.Draw(art.Sprite("sound-off"), bird, render.Style{})
		return
	}
	canvas.Draw(art.Sprite("sound-on"), bird, render.Style{})
	for i := 0.0; i < 3 && !l.UI.ReducedMotion && !l.crowded; i++ {
		risen := math.Mod(l.App.Clock/2.4+i/3, 1)
		at := bird.Add(physics.V(135+110*risen, -50-70*risen+12*math.Sin(9*risen+2*i)))
		canvas.Draw(art.Sprite("note"), at, render.Style{Tint: ui.Night, Fade: math.Abs(2*risen - 1)})
	}
}
