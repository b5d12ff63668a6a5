// Package shelf tells the level browser how to show Sling's levels and packs.
package shelf

import (
	"breakout/internal/app/browser"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/rules"
	"breakout/internal/sling/view"
	"breakout/internal/ui"
)

// New returns Sling's shelf.
func New(gui *ui.Context) browser.Shelf {
	return browser.Shelf{
		Advice: "There are no levels yet. Drop a level or a folder of them on this window, make one in the editor, " +
			"or put them in this folder:",
		Read: func(files []game.File) (browser.Set, error) { return read(gui, files) },
	}
}

func read(gui *ui.Context, files []game.File) (browser.Set, error) {
	levels, err := rules.Rules.Load(rules.Story, files)
	if err != nil {
		return browser.Set{}, err
	}
	thumbnail := view.NewThumbnails(gui, levels)
	set := browser.Set{Preview: func(at int, box physics.Box) { thumbnail(at+1, box) }}
	stages := levels.(*rules.LevelSet).Stages
	for _, stage := range stages {
		set.Names = append(set.Names, stage.Title)
	}
	counts := stages[0].Counts()
	set.Caption = lang.Text("birds: %d  ·  pigs: %d  ·  blocks: %d", counts.Birds, counts.Pigs, counts.Blocks)
	if len(stages) > 1 {
		set.Caption = lang.Count("A pack of %d level|A pack of %d levels", len(stages))
	}
	return set, nil
}
