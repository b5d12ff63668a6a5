// Package browser is the page that lists the level files of a game that are on this machine.
package browser

import (
	"fmt"
	"iter"
	"path/filepath"
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

const (
	rows = 11
	// previewSeconds is how long each level of a set is shown.
	previewSeconds = 1.5
)

// Shelf is what the browser needs to know of one game's level files.
type Shelf struct {
	// Advice is shown while there are none, above the name of the player's own folder.
	Advice string
	// OtherFolders are where another program, which OtherOrigin names, may keep some.
	OtherFolders []string
	OtherOrigin  string
	// Only, if it is set, has the files to list in place of all those.
	Only []string
	// Read reads one file, or the files of a pack.
	Read func([]game.File) (Set, error)
	// Shuffle, if it is set, returns a level file with the levels of some others in a random order.
	Shuffle func(files iter.Seq[game.File], seed uint64) []byte
}

// Set is some levels, as the browser shows them.
type Set struct {
	// Names has the name of each level, and Caption says something of them all.
	Names   []string
	Caption string
	// Preview draws a level, counted from 0.
	Preview func(level int, box physics.Box)
}

type browser struct {
	*app.Page
	module  *app.GameModule
	shelf   Shelf
	choose  func(path string)
	sources []source
	sheet   int
	shown   summary
}

// summary is what is known of the set that has the focus. Only that one is read.
type summary struct {
	path string
	set  Set
	err  error
	best []store.Score
	// bestIsOlder is set if those scores were made under older rules.
	bestIsOlder bool
	since       float64
}

// Link returns the menu item that opens the browser, to play a set.
func Link(p *app.Page, module *app.GameModule, shelf Shelf) []ui.Item {
	return []ui.Item{p.Link("Level sets", "book", func(application *app.App) app.Screen {
		b := newBrowser(application, module, shelf, "Level sets", func(path string) {
			err := play.Open(application, module, path)
			if err != nil {
				application.TellOfFile(path, "cannot be played", err.Error())
			}
		})
		if shelf.Shuffle != nil && len(b.sources) > 0 {
			b.Corner = ui.Item{Label: "Shuffle all", Hint: "Levels from every set, in a new order", Choose: b.shuffle}
		}
		return b.Page
	})}
}

// New makes the page. choose gets the set that the player picks.
func New(
	application *app.App, module *app.GameModule, shelf Shelf, title string,
	choose func(path string),
) app.Screen {
	return newBrowser(application, module, shelf, title, choose).Page
}

func newBrowser(
	application *app.App, module *app.GameModule, shelf Shelf, title string, choose func(path string),
) *browser {
	b := &browser{
		module:  module,
		shelf:   shelf,
		choose:  choose,
		sources: find(application, module, shelf),
	}
	b.Page = app.NewMenuPage(application, title, b.build)
	b.Paint = b.paint
	b.Watch = b.watch
	return b
}

func (b *browser) sheets() int { return (len(b.sources) + rows - 1) / rows }

func (b *browser) build(p *app.Page) {
	b.shown = summary{}
	for i, s := range b.sources[b.sheet*rows : min((b.sheet+1)*rows, len(b.sources))] {
		name := textfile.Printable(filepath.Base(s.path))
		p.Menu.Add(physics.V(290, 130+42*float64(i)), physics.V(480, 38), ui.Item{
			Label: name, Choose: func() { b.choose(s.path) }, Adjust: b.turn,
			Paint: func(box physics.Box, focused bool) {
				p.UI.Key(box, focused)
				p.UI.Canvas.Text(name, physics.V(box.Min.X+16, box.Center().Y),
					render.Font{Size: 22, Bold: true, Align: render.Left, MaxWidth: 340})
				p.UI.Canvas.Text(s.origin, physics.V(box.Max.X-14, box.Center().Y),
					render.Font{Size: 18, Color: ui.Mist, Align: render.Right})
			},
		})
	}
	if b.sheets() > 1 {
		p.Menu.Add(physics.V(290, 602), physics.V(480, 52), ui.Item{
			Label:  "Page",
			Adjust: b.turn,
			Value:  func() string { return fmt.Sprintf("%d of %d", b.sheet+1, b.sheets()) },
		})
	}
}

// turn turns the page, and leaves the focus in its place.
func (b *browser) turn(step int) {
	onPager := b.Menu.Focused().Value != nil
	b.sheet = (b.sheet + step + b.sheets()) % b.sheets()
	b.Enter()
	if onPager {
		b.Menu.Focus = slices.IndexFunc(b.Menu.Items, func(item ui.Item) bool { return item.Value != nil })
	}
}

func (b *browser) watch(time.Duration) bool {
	if wheel := b.Controls.Wheel; wheel != 0 && b.sheets() > 1 {
		b.turn(-int(physics.Clamp(wheel, -1, 1)))
	}
	at := b.sheet*rows + b.Menu.Focus
	if b.Menu.Focused().Paint == nil {
		at = b.sheet * rows
	}
	if at < len(b.sources) && b.shown.path != b.sources[at].path &&
		(b.Menu.Focused().Paint != nil || b.shown.path == "") {
		b.shown = b.read(b.sources[at].path)
	}
	return false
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

func (b *browser) paint() {
	const x, width = 895, 620
	s := &b.shown
	text := render.Font{Size: 22, MaxWidth: width}
	b.UI.Panel(physics.Box{Min: physics.V(560, 110), Max: physics.V(1230, 628)}, 0)
	switch {
	case len(b.sources) == 0:
		b.UI.Paragraph(b.shelf.Advice, physics.V(x, 290), width, text)
		b.UI.Canvas.Text(b.App.Home.LevelsFolder(), physics.V(x, 400),
			render.Font{Size: 18, Color: ui.Gold, MaxWidth: width})
	case s.err != nil:
		b.UI.Paragraph(textfile.Printable(s.err.Error()), physics.V(x, 330), width, text)
	case s.path != "":
		at := int((b.App.Clock-s.since)/previewSeconds) % len(s.set.Names)
		s.set.Preview(at, physics.BoxAt(physics.V(x, 306), physics.V(616, 347)))
		title := fmt.Sprintf("Level %d of %d   %s", at+1, len(s.set.Names), textfile.Printable(s.set.Names[at]))
		b.UI.Canvas.Text(title, physics.V(x, 508), render.Font{Size: 24, Bold: true, MaxWidth: width})
		b.UI.Canvas.Text(s.set.Caption, physics.V(x, 548), text)
		best := "No score yet"
		text.Color = ui.Gold
		if len(s.best) > 0 {
			best = fmt.Sprintf("Your best: %d, on level %d", s.best[0].Points, s.best[0].Level)
			if s.bestIsOlder {
				best = fmt.Sprintf("Your best, under older rules: %d", s.best[0].Points)
			}
		}
		b.UI.Canvas.Text(best, physics.V(x, 588), text)
	}
}
