package view

import (
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/screen"
	"breakout/internal/screen/play"
	"breakout/internal/sling/cutscene"
	slingrules "breakout/internal/sling/rules"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// interlude returns the scene that comes before the game's stage or, once it is won, after it.
func interlude(house *screen.House, current game.Game) screen.Screen {
	g := current.(*slingrules.Game)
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
func extras(p *screen.Page, cabinet *screen.Cabinet) []ui.Item {
	course := play.OwnCourse(cabinet, slingrules.Story)
	stages := course.Levels.(*slingrules.Course).Stages
	var scenes []string
	won := true
	for _, stage := range stages {
		if won {
			scenes = append(scenes, stage.Before)
		}
		if won = p.Profile.Progress.Stars[store.StarKey(slingrules.Rules.Name, stage.Title)] > 0; won {
			scenes = append(scenes, stage.After)
		}
	}
	items := []ui.Item{p.Link("Scenes", "play", func(h *screen.House) screen.Screen { return sceneList(h, scenes) })}
	if won {
		items = append(items, p.Link("Stages", "star", func(h *screen.House) screen.Screen {
			return play.StageList(h, cabinet, course, len(stages))
		}))
	}
	return items
}

func sceneList(house *screen.House, names []string) screen.Screen {
	return screen.NewMenuPage(house, "Scenes", func(p *screen.Page) {
		var items []ui.Item
		for _, name := range names {
			if script, err := cutscene.Load(name); err == nil {
				items = append(items, p.Link(script.Title, "play", func(h *screen.House) screen.Screen { return cutscene.NewScene(h, script) }))
			}
		}
		p.Menu.Column(physics.V(screen.Middle, 379-33*float64(len(items))), physics.V(520, 56), items...)
	})
}
