package menu

import (
	"cmp"
	"slices"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/app/settings"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// modePanel holds what can be done with the mode that is chosen. It is only as tall as that needs.
var modePanel = physics.Box{Min: physics.V(846, 100), Max: physics.V(1260, 628)}

// lobby is a game's own menu: a card for each mode, and beside them the ways to play the chosen one.
// The first of those has the focus, so that playing on takes a single press.
type lobby struct {
	*app.Page
	module *app.GameModule
	mode   string
	// starLevels has the ids of the levels of each mode that counts them.
	starLevels map[string][]string
	// itemsEnd is the y at which the chosen mode's items end.
	itemsEnd float64
}

// Lobby makes a game's own menu.
func Lobby(application *app.App, module *app.GameModule) app.Screen {
	l := &lobby{module: module, mode: application.Profile.Progress.Modes[module.Rules.Name]}
	if !slices.Contains(module.Rules.ModeNames(), l.mode) {
		l.mode = module.Rules.Modes[0].Name
	}
	l.starLevels = starLevelsOf(module)
	l.Page = app.NewMenuPage(application, module.About.Title, l.build)
	l.OwnLook = module.About.Look
	l.NoHints = true
	l.Paint = l.paint
	return l.Page
}

func (l *lobby) build(p *app.Page) {
	top := physics.V(modePanel.Center().X, modePanel.Min.Y+112)
	p.Menu.Column(top, physics.V(modePanel.Size().X-28, 50), l.modeItems()...)
	l.itemsEnd = p.Menu.Items[len(p.Menu.Items)-1].Box.Max.Y
	for i, mode := range l.module.Rules.ModeNames() {
		card := l.newCard(mode, i)
		hint := ""
		if mode != l.mode {
			hint = lang.Text("Choose it to play %s: %s", lang.Text(card.topic.Name), lang.Text(card.topic.Text))
		}
		p.Menu.Add(card.box.Center(), card.box.Size(), ui.Item{
			Label:    card.topic.Name,
			HintText: hint,
			Paint:    func(_ physics.Box, focused bool) { card.draw(p, mode == l.mode, focused) },
			Choose:   func() { l.chooseMode(mode) },
		})
	}
	links := l.links()
	width := 1030/float64(len(links)) - 10
	p.Menu.Row(physics.V(750, app.Footer), physics.V(width, 52), links...)
	p.Menu.Add(physics.V(1130, 50), physics.V(260, 80), ui.Item{
		Label:  "Sound",
		Choose: func() { p.App.Change(func(s *store.Settings) { s.Sound = !s.Sound }) },
		Paint:  l.drawSound,
	})
}

// modeItems returns the ways to play the chosen mode, and its options.
func (l *lobby) modeItems() (items []ui.Item) {
	saved := play.Saved(l.App, l.module, l.mode)
	if saved != nil {
		items = append(items, ui.Item{
			Label:    "Resume game",
			Icon:     l.Icon("play"),
			HintText: play.Describe(saved),
			Choose:   func() { l.open(play.Resume(l.App, l.module, saved)) },
		})
	}
	hint := lang.Message("Start from the beginning")
	switch {
	case saved == nil && play.HasSave(l.App, l.module, l.mode):
		hint = "The saved game is for another number of players"
	case l.module.Rules.Mode(l.mode).PlaysAlone:
		hint = l.module.About.LevelCards[play.ChosenLevel(l.App.Profile, l.module)-1].Text
	}
	items = append(items, ui.Item{
		Label:  "New game",
		Icon:   l.Icon("star"),
		Hint:   hint,
		Choose: func() { play.NewGame(l.App, l.module, l.mode, l.open) },
	})
	// Resume comes and goes with the number of players, and a choice's hint goes by its value.
	items = append(items, l.Rebuilding(play.Choices(l.App.Profile, l.module, l.mode))...)
	items = append(items, l.module.Extension.ModeItems(l.Page, l.module, l.mode)...)
	if l.module.Rules.Mode(l.mode).SelectsLevel {
		items = append(items, l.mapLink())
	}
	return items
}

func (l *lobby) mapLink() ui.Item {
	item := l.Link("Map", "map", func(application *app.App) app.Screen {
		return play.Map(application, l.module, l.mode)
	})
	item.Hint = "Your stars, and any level that you have reached"
	if l.module.About.Map.AllOpen {
		item.Hint = "Your stars, and every level"
	}
	return item
}

// links returns the buttons along the foot of the page.
func (l *lobby) links() []ui.Item {
	openExtras := func(application *app.App) app.Screen { return extras(application, l.module, l.mode) }
	links := append(l.module.Extension.LobbyItems(l.Page, l.module),
		l.Link("Extras", "trophy", openExtras),
		l.Link("Settings", "gear", settings.Settings),
		l.Link("Credits", "book", credits))
	for i := range links {
		links[i].Small = true
	}
	return links
}

func (l *lobby) chooseMode(mode string) {
	l.mode = mode
	l.App.Profile.Choose(l.module.Rules.Name, mode)
	l.Enter()
	l.Menu.Focus = 0
}

func (l *lobby) open(game app.Screen) {
	l.Menu.Focus = 0
	l.App.Screens.Push(game)
}

// panelBox returns as much of modePanel as the chosen mode needs.
func (l *lobby) panelBox() physics.Box {
	const hintHeight, pictureHeight = 78, 182
	panel := modePanel
	panel.Max.Y = l.itemsEnd + hintHeight
	if l.module.Rules.Mode(l.mode).PlaysAlone {
		panel.Max.Y += pictureHeight
	}
	return panel
}

func (l *lobby) paint() {
	mode := l.module.About.Modes[l.mode]
	showsLevel := l.module.Rules.Mode(l.mode).PlaysAlone
	middle := modePanel.Center().X
	width := modePanel.Size().X - 32
	panel := l.panelBox()
	l.UI.Panel(panel, 0)
	name := render.Font{Size: 32, Bold: true, Color: ui.Gold, MaxWidth: width}
	l.UI.Canvas.Message(mode.Name, physics.V(middle, panel.Min.Y+32), name)
	l.UI.Canvas.Message(mode.Text, physics.V(middle, panel.Min.Y+65), render.Font{Size: 20, MaxWidth: width})
	hint := cmp.Or(l.Menu.Focused().Explanation(), l.Menu.Items[0].Explanation())
	l.UI.Paragraph(hint, physics.V(middle, l.itemsEnd+26), width, 2, render.Font{Size: 20, Color: ui.Mist})
	if showsLevel {
		card := l.module.About.LevelCards[play.ChosenLevel(l.App.Profile, l.module)-1]
		picture := l.module.About.Picture(l.UI.Canvas, card.Sprite)
		l.UI.Canvas.Draw(picture, physics.V(middle, panel.Max.Y-100), render.Style{})
	}
}

// drawSound draws the switch of all sound, with a bird that sings or keeps still.
func (l *lobby) drawSound(box physics.Box, focused bool) {
	isOn := l.App.Settings().Sound
	name := "sound-off"
	if isOn {
		name = "sound-on"
	}
	bird := l.UI.Canvas.Atlas("menu").Sprite(name)
	l.UI.Key(box, focused)
	place := physics.BoxAt(box.Min.Add(physics.V(52, 40)), bird.Size().Scale(76/bird.Size().Y))
	l.UI.Canvas.Fit(bird, place, render.Style{})
	l.UI.Canvas.Text(
		lang.Text("Sound"),
		box.Min.Add(physics.V(174, 22)),
		render.Font{Size: 22, Bold: true, MaxWidth: 140},
	)
	l.UI.Switch(isOn, box.Min.Add(physics.V(174, 54)))
}
