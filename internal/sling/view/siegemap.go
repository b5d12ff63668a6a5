package view

import (
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

var siegeMap = app.Map{
	Worlds: []app.World{
		{Name: "Seesaw Shore", Backdrop: "sky-shore", Emblem: "toys/emblem-shore", Levels: 12},
		{Name: "Hanging Canyon", Backdrop: "sky-canyon", Emblem: "toys/emblem-canyon", Levels: 12},
		{Name: "Windmill Fair", Backdrop: "sky-fair", Emblem: "toys/emblem-fair", Levels: 12},
		{Name: "Balloon Peaks", Backdrop: "sky-peaks", Emblem: "toys/emblem-peaks", Levels: 12},
	},
	AllOpen:       true,
	StarRules:     starRules,
	NewThumbnails: NewThumbnails,
	Treasure:      "toys/golden-egg",
	TreasureID:    eggID,
}

func stageOf(levels game.Levels, number int) *rules.Stage {
	return levels.(*rules.LevelSet).Stages[number-1]
}

func starRules(levels game.Levels, number int) string {
	stage := stageOf(levels, number)
	text := lang.Message("Two stars for %d, three for %d")
	if eggID(levels, number) != "" {
		text = "Two stars for %d, three for %d. It hides a golden egg"
	}
	return lang.Text(text, stage.ScoreFor(2), stage.ScoreFor(3))
}

func eggID(levels game.Levels, number int) string {
	stage := stageOf(levels, number)
	if stage.Find(level.GoldenEgg) == level.NoPiece {
		return ""
	}
	return stage.EggID
}

// NewThumbnails returns a function that draws a level small. Levels count from 1.
func NewThumbnails(gui *ui.Context, levels game.Levels) func(int, physics.Box) {
	blank := NewPainter(gui)
	painters := map[int]*Painter{}
	return func(number int, box physics.Box) {
		if painters[number] == nil {
			painter := blank.For(stageOf(levels, number))
			painters[number] = &painter
		}
		painters[number].Preview(box)
	}
}
