package browser

import (
	"math/rand/v2"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// shuffle plays levels from every set, after asking whether a saved shuffle should go on.
func (b *browser) shuffle() {
	saved := play.SavedShuffle(b.App, b.module)
	if saved == nil {
		b.newShuffle()
		return
	}
	b.App.Screens.Push(app.NewMenuPage(b.App, "Shuffle", func(p *app.Page) {
		resume := func() {
			p.App.Screens.Pop()
			play.ResumeShuffle(b.App, b.module, saved)
		}
		begin := func() {
			p.App.Screens.Pop()
			b.newShuffle()
		}
		p.Menu.Column(physics.V(app.Middle, 320), physics.V(420, 56),
			ui.Item{Label: "Resume game", HintText: play.Describe(saved), Choose: resume},
			ui.Item{Label: "New game", Hint: "It takes the place of the saved one", Choose: begin})
	}))
}

func (b *browser) newShuffle() {
	data := b.shelf.Shuffle(b.readAll, rand.Uint64())
	err := play.OpenShuffle(b.App, b.module, data)
	if err != nil {
		text := lang.Say("None of the sets has a level that can be played.")
		b.App.Report(store.Notice{Text: text, Detail: err.Error()})
	}
}

// readAll gives the files of each set that can be read, one at a time. The browser names those that cannot.
func (b *browser) readAll(yield func(game.File) bool) {
	for _, source := range b.sources {
		files, _ := play.ReadLevels(b.module.Rules, source.path)
		for _, file := range files {
			if !yield(file) {
				return
			}
		}
	}
}
