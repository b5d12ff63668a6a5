package play

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// The levels of a world wind down the map in rows of mapColumns.
const mapColumns = 4

var mapCardSize = physics.V(240, 150)

// levelMap is the page that shows a game's levels, a world at a time.
type levelMap struct {
	*app.Page
	module    *app.GameModule
	playlist  *replay.Playlist
	thumbnail func(level int, box physics.Box)
	// world is the world that is showing, from 0, and reached is the furthest level that can be played.
	world, reached int
}

// Map makes the map of a mode's own levels. It opens at the furthest level that the player has reached.
func Map(application *app.App, module *app.GameModule, mode string) app.Screen {
	m := &levelMap{module: module, playlist: OwnPlaylist(module, mode)}
	m.thumbnail = module.About.Map.NewThumbnails(application.UI, m.playlist.Levels)
	reached := Reached(application.Profile, m.playlist)
	for m.firstLevel(m.world+1) <= reached {
		m.world++
	}
	m.Page = app.NewMenuPage(application, "", m.build)
	m.Scenery = m.drawScenery
	m.Paint = m.paint
	m.Menu.Focus = len(m.worlds()) + reached - m.firstLevel(m.world)
	return m.Page
}

// Reached returns the number of the furthest level that the player has come to.
func Reached(profile *store.Profile, playlist *replay.Playlist) int {
	for level := playlist.Levels.Count(); level > 0; level-- {
		if profile.Progress.Stars[store.StarKey(playlist.Rules.Name, playlist.Levels.ID(level))] > 0 {
			return min(level+1, playlist.Levels.Count())
		}
	}
	return 1
}

func (m *levelMap) worlds() []app.World { return m.module.About.Map.Worlds }

// firstLevel returns the number of a world's first level.
func (m *levelMap) firstLevel(world int) int {
	level := 1
	for _, before := range m.worlds()[:world] {
		level += before.Levels
	}
	return level
}

func (m *levelMap) key(level int) string {
	return store.StarKey(m.module.Rules.Name, m.playlist.Levels.ID(level))
}

// stars returns the stars that the player has from one level up to, and not with, another.
func (m *levelMap) stars(from, to int) (stars int) {
	for level := from; level < to; level++ {
		stars += m.App.Profile.Progress.Stars[m.key(level)]
	}
	return stars
}

func (m *levelMap) build(p *app.Page) {
	m.reached = Reached(p.App.Profile, m.playlist)
	if m.module.About.Map.AllOpen {
		m.reached = m.playlist.Levels.Count()
	}
	p.Title = m.worlds()[m.world].Name
	for i, world := range m.worlds() {
		x := app.Middle + 160*(float64(i)-float64(len(m.worlds())-1)/2)
		p.Menu.Add(physics.V(x, 120), physics.V(150, 52), ui.Item{
			Label: world.Name,
			Paint: func(box physics.Box, focused bool) { m.drawTab(i, box, focused) },
			Choose: func() {
				m.world = i
				p.Enter()
			},
		})
	}
	first := m.firstLevel(m.world)
	for level := first; level < m.firstLevel(m.world+1) && level <= m.reached; level++ {
		p.Menu.Add(mapPlace(level-first), mapCardSize, ui.Item{
			Text:   m.playlist.Levels.Name(level),
			Paint:  func(box physics.Box, focused bool) { m.drawCard(level, box, focused) },
			Choose: func() { p.App.Screens.Push(m.levelPage(level)) },
		})
	}
}

// mapPlace returns the middle of a level's card, by its place in its world. Every other row runs backwards.
func mapPlace(place int) physics.Vec {
	row := place / mapColumns
	column := place % mapColumns
	if row%2 == 1 {
		column = mapColumns - 1 - column
	}
	return physics.V(190+300*float64(column), 232+163*float64(row))
}

// titleOf returns a level's number and name.
func (m *levelMap) titleOf(level int) string {
	return fmt.Sprintf("%d  %s", level, lang.Content(m.playlist.Levels.Name(level)))
}

// levelPage asks how a level is to be played.
func (m *levelMap) levelPage(level int) app.Screen {
	return app.NewMenuPage(m.App, "", func(p *app.Page) {
		p.Heading = m.titleOf(level)
		p.Scenery = m.drawScenery
		p.Paint = func() {
			p.UI.Panel(physics.BoxAt(physics.V(app.Middle, 294), physics.V(640, 390)), 0)
			m.thumbnail(level, physics.BoxAt(physics.V(app.Middle, 251), physics.V(608, 272)))
			p.UI.Stars(physics.V(app.Middle-200, 420), 48, m.stars(level, level+1))
			m.drawBest(level, physics.V(app.Middle+296, 420), 26)
			starRules := m.module.About.Map.StarRules(m.playlist.Levels, level)
			p.UI.Canvas.Text(starRules, physics.V(app.Middle, 464), ui.Body)
		}
		mode := m.playlist.Header.Mode
		p.Menu.Column(physics.V(app.Middle, 526), physics.V(440, 56),
			ui.Item{
				Label:  "Play on from here",
				Hint:   "A new game that starts at this level",
				Choose: func() { newGameAt(p.App, m.module, mode, level, p.App.Screens.Replace) },
			},
			ui.Item{
				Label:  "This level alone",
				Hint:   "For more stars. Your saved game stays as it is",
				Choose: func() { p.App.Screens.Replace(SingleLevel(p.App, m.module, m.playlist, level)) },
			})
	})
}
