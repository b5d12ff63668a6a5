package view

import (
	"breakout/internal/app"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// levelsInAWorld counts the boss too. A test holds the campaign's files to it.
const levelsInAWorld = 11

// worldNames has what the player is told each world is called.
var worldNames = map[string]lang.Message{
	"harbour": "The Harbour", "foundry": "The Foundry", "jungle": "The Jungle", "manor": "The Manor", "orbit": "Orbit",
}

// worlds returns the pages of the campaign's map.
func worlds() (pages []app.World) {
	for _, world := range level.Worlds {
		pages = append(pages, app.World{
			Name:     worldNames[world],
			Backdrop: themes[world].backdrop,
			Emblem:   "look-" + world + "/emblem",
			Levels:   levelsInAWorld,
		})
	}
	return pages
}

func newThumbnails(gui *ui.Context, levels game.Levels) func(int, physics.Box) {
	palette := NewPalette(gui.Canvas)
	return func(number int, box physics.Box) { palette.Preview(&levels.(*rules.LevelSet).Levels[number-1], box) }
}

func starRules(levels game.Levels, number int) string {
	par := levels.(*rules.LevelSet).Levels[number-1].Par
	return lang.Text("A star each: clear it, lose no life, finish within %s", ui.Minutes(float64(par)))
}
