package browser

import (
	"path/filepath"

	"breakout/internal/app/play"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// previewSeconds is how long each level of a set is shown.
const previewSeconds = 1.5

// summary is what is known of the set that has the focus.
type summary struct {
	path string
	set  Set
	err  error
	best []store.Score
	// bestIsOlder is set if those scores were made under older rules.
	bestIsOlder bool
	since       float64
}

func (b *browser) read(path string) summary {
	s := summary{path: path, since: b.App.Clock}
	rules := b.module.Rules
	files, err := play.ReadLevels(rules, path)
	if err != nil {
		s.err = err
		return s
	}
	for i := range files {
		// The folder would crowd the cause out of an error.
		files[i].Name = filepath.Base(files[i].Name)
	}
	s.set, s.err = b.shelf.Read(files)
	board := play.TodaysBoard(rules, rules.Modes[0].Name)
	board.Set = play.SetID(files...)
	s.best = b.App.Profile.Progress.Scores(board)
	if s.best == nil {
		board.Rules = 0
		s.best = b.App.Profile.Progress.Scores(board)
		s.bestIsOlder = true
	}
	return s
}

func (s *summary) bestText() string {
	switch {
	case len(s.best) == 0:
		return lang.Text("No score yet")
	case s.bestIsOlder:
		return lang.Text("Your best, under older rules: %d", s.best[0].Points)
	}
	return lang.Text("Your best: %d, on level %d", s.best[0].Points, s.best[0].Level)
}

func (b *browser) paint() {
	const x, width = 910, 620
	s := &b.shown
	text := render.Font{Size: 22, MaxWidth: width}
	b.UI.Panel(physics.Box{Min: physics.V(570, 110), Max: physics.V(1250, 620)}, 0)
	switch {
	case len(b.sources) == 0:
		b.UI.Paragraph(lang.Text(b.shelf.Advice), physics.V(x, 270), width, 4, text)
		b.UI.Paragraph(b.App.Home.LevelsFolder(), physics.V(x, 400), width, 3, render.Font{Size: 18, Color: ui.Gold})
	case len(b.listed) == 0:
		b.UI.Canvas.Message("No set fits that.", physics.V(x, 360), text)
	case s.err != nil:
		b.UI.Paragraph(textfile.Printable(lang.Explain(s.err)), physics.V(x, 330), width, 8, text)
	case s.path != "":
		at := int((b.App.Clock-s.since)/previewSeconds) % len(s.set.Names)
		s.set.Preview(at, physics.BoxAt(physics.V(x, 306), physics.V(616, 347)))
		title := render.Font{Size: 24, Bold: true, MaxWidth: width}
		name := textfile.Printable(s.set.Names[at])
		b.UI.Canvas.Message("Level %d of %d   %s", physics.V(x, 508), title, at+1, len(s.set.Names), name)
		b.UI.Canvas.Text(s.set.Caption, physics.V(x, 548), text)
		text.Color = ui.Gold
		b.UI.Canvas.Text(s.bestText(), physics.V(x, 588), text)
	}
}
