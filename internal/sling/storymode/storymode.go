// Package storymode plays Sling's cutscenes between its stages, and offers both again in the menus.
package storymode

import (
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/rules"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// Extension is what the story adds to the shared screens.
type Extension struct{ app.NoExtension }

// Interlude returns the cutscene that comes before the game's stage or, once it is won, after it.
func (Extension) Interlude(application *app.App, current game.Game) app.Screen {
	g := current.(*rules.Game)
	name := g.Stage().Before
	if g.Outcome == game.Won {
		name = g.Stage().After
	}
	if name == "" || g.Start.Alone {
		return nil
	}
	script, err := cutscene.Load(name)
	if err != nil {
		application.Tell("The scene %s does not exist, so the story goes on without it.", textfile.Quote(name))
		return nil
	}
	return cutscene.New(application, script)
}

// ExtraItems offers the cutscenes that the player has reached and, after the ending, every stage.
func (Extension) ExtraItems(p *app.Page, module *app.GameModule) []ui.Item {
	playlist := play.OwnPlaylist(module, rules.Story)
	stages := playlist.Levels.(*rules.LevelSet).Stages
	var scenes []string
	won := true
	for _, stage := range stages {
		if won {
			scenes = append(scenes, stage.Before)
		}
		won = p.App.Profile.Progress.Stars[store.StarKey(rules.Rules.Name, stage.ID)] > 0
		if won {
			scenes = append(scenes, stage.After)
		}
	}
	items := []ui.Item{
		p.Link("Scenes", "play", func(application *app.App) app.Screen { return cutsceneList(application, scenes) }),
	}
	if won {
		items = append(items, p.Link("Stages", "star", func(application *app.App) app.Screen {
			return play.LevelList(application, module, playlist, len(stages))
		}))
	}
	return items
}

func cutsceneList(application *app.App, names []string) app.Screen {
	return app.NewMenuPage(application, "Scenes", func(p *app.Page) {
		var items []ui.Item
		for _, name := range names {
			script, err := cutscene.Load(name)
			if err == nil {
				item := p.Link("", "play", func(application *app.App) app.Screen {
					return cutscene.New(application, script)
				})
				item.Text = lang.Content(script.Title)
				items = append(items, item)
			}
		}
		p.Menu.Column(physics.V(app.Middle, 379-33*float64(len(items))), physics.V(520, 56), items...)
	})
}
