package view

import (
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/rules"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// interlude returns the scene that comes before the game's stage or, once it is won, after it.
func interlude(house *app.House, current game.Game) app.Screen {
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
		house.Tell("The scene " + textfile.Quote(name) + " does not exist, so the story goes on without it.")
		return nil
	}
	return cutscene.NewScene(house, script)
}

// extras offers the scenes that the player has reached and, after the ending, every stage.
func extras(p *app.Page, cabinet *app.Cabinet) []ui.Item {
	course := play.OwnCourse(cabinet, rules.Story)
	stages := course.Levels.(*rules.Course).Stages
	var scenes []string
	won := true
	for _, stage := range stages {
		if won {
			scenes = append(scenes, stage.Before)
		}
		won = p.Profile.Progress.Stars[store.StarKey(rules.Rules.Name, stage.Title)] > 0
		if won {
			scenes = append(scenes, stage.After)
		}
	}
	items := []ui.Item{p.Link("Scenes", "play", func(h *app.House) app.Screen { return sceneList(h, scenes) })}
	if won {
		items = append(items, p.Link("Stages", "star", func(h *app.House) app.Screen {
			return play.StageList(h, cabinet, course, len(stages))
		}))
	}
	return items
}

func sceneList(house *app.House, names []string) app.Screen {
	return app.NewMenuPage(house, "Scenes", func(p *app.Page) {
		var items []ui.Item
		for _, name := range names {
			if script, err := cutscene.Load(name); err == nil {
				items = append(items, p.Link(script.Title, "play", func(h *app.House) app.Screen { return cutscene.NewScene(h, script) }))
			}
		}
		p.Menu.Column(physics.V(app.Middle, 379-33*float64(len(items))), physics.V(520, 56), items...)
	})
}
