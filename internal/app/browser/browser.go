// Package browser is the page that lists the level files of a game that are on this machine.
package browser

import (
	"iter"
	"slices"
	"strings"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/app/play"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// rows is how many sets a page lists.
const rows = 9

// Shelf is what the browser needs to know of one game's level files.
type Shelf struct {
	// Advice is shown while there are none, above the name of the player's own folder.
	Advice lang.Message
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
	Preview play.Preview
}

// The filters say which sets are listed.
const (
	allSets    lang.Message = "All sets"
	favourites lang.Message = "Favourites"
	begunSets  lang.Message = "Begun##level sets"
)

var filters = []lang.Message{allSets, favourites, begunSets}

type browser struct {
	*app.Page
	module  *app.GameModule
	shelf   Shelf
	choose  func(path string)
	sources []*source
	// listed has the sources that pass the search and the filter.
	listed []*source
	search string
	filter lang.Message
	sheet  int
	// saved has the ids of the sets that have a saved game.
	saved map[string]bool
	shown summary
}

// Link returns the menu item that opens the browser, to play a set.
func Link(p *app.Page, module *app.GameModule, shelf Shelf) ui.Item {
	return p.Link("Level sets", "book", func(application *app.App) app.Screen {
		b := newBrowser(application, module, shelf, "Level sets")
		b.choose = b.openSet
		if shelf.Shuffle != nil && len(b.sources) > 0 {
			b.Corner = ui.Item{Label: "Shuffle all", Hint: "Levels from every set, in a new order", Choose: b.shuffle}
		}
		return b.Page
	})
}

// New makes the page. choose gets the set that the player picks.
func New(
	application *app.App, module *app.GameModule, shelf Shelf, title lang.Message, choose func(path string),
) app.Screen {
	b := newBrowser(application, module, shelf, title)
	b.choose = choose
	return b.Page
}

func newBrowser(application *app.App, module *app.GameModule, shelf Shelf, title lang.Message) *browser {
	b := &browser{module: module, shelf: shelf, sources: find(application, module, shelf), filter: allSets}
	b.Page = app.NewMenuPage(application, title, b.build)
	b.Paint = b.paint
	b.Watch = b.watch
	return b
}

func (b *browser) openSet(path string) {
	b.show(path)
	page, err := play.SetPage(b.App, b.module, path, b.shown.set.Preview)
	if err != nil {
		b.App.TellOfFile(path, "“%s” cannot be played: %s", err)
		return
	}
	b.App.Screens.Push(page)
}

func (b *browser) sheets() int { return max((len(b.listed)+rows-1)/rows, 1) }

// onSheet returns the sets on the page that is showing. Their items are the first of the menu.
func (b *browser) onSheet() []*source {
	return b.listed[b.sheet*rows : min((b.sheet+1)*rows, len(b.listed))]
}

func (b *browser) passes(s *source) bool {
	switch {
	case !strings.Contains(strings.ToLower(s.name()), strings.ToLower(b.search)):
		return false
	case b.filter == favourites:
		return play.IsFavourite(b.App.Profile, s.path)
	case b.filter == begunSets:
		return b.saved[b.idOf(s)] || b.reachedIn(s) > 0
	}
	return true
}

func (b *browser) build(p *app.Page) {
	b.shown = summary{}
	b.saved = play.SavedSets(p.App.Profile, b.module.Rules)
	b.listed = slices.DeleteFunc(slices.Clone(b.sources), func(s *source) bool { return !b.passes(s) })
	b.sheet = min(b.sheet, b.sheets()-1)
	for i, s := range b.onSheet() {
		r := b.newRow(s)
		p.Menu.Add(physics.V(290, 185+43*float64(i)), physics.V(520, 39), ui.Item{
			Text: s.name(), Choose: func() { b.choose(s.path) }, Adjust: b.turn,
			Paint: func(box physics.Box, focused bool) { r.draw(p, box, focused) },
		})
	}
	if len(b.sources) == 0 {
		return
	}
	size := physics.V(255, 46)
	search := ui.Item{Label: "Search", Text: b.search, Small: true, Icon: p.Icon("search"), Choose: b.askForSearch}
	filter := ui.Item{Label: "Show", Small: true, Text: lang.Text(b.filter), Choose: b.changeFilter}
	p.Menu.Row(physics.V(290, 133), size, search, filter)
	if b.sheets() > 1 {
		p.Menu.Add(physics.V(290, 592), physics.V(520, 52), ui.Item{
			Label:  "Page",
			Adjust: b.turn,
			Value:  func() string { return lang.Text("%d of %d", b.sheet+1, b.sheets()) },
		})
	}
}

func (b *browser) changeFilter() {
	b.filter = ui.Cycle(filters, b.filter, 1)
	b.sheet = 0
	b.Enter()
	b.Menu.FocusOn("Show")
}

func (b *browser) askForSearch() {
	b.App.Screens.Push(entry.Ask(b.App, entry.Question{
		Title:  lang.Text("Search"),
		Prompt: lang.Text("Type a part of a set's name, or nothing to list them all"),
		Text:   b.search,
		Accept: func(text string) error {
			b.search = strings.TrimSpace(text)
			b.sheet = 0
			b.Menu.Focus = 0
			b.App.Screens.Pop()
			return nil
		},
	}))
}

// turn turns the page, and leaves the focus in its place.
func (b *browser) turn(step int) {
	focused := b.Menu.Focused()
	wasOnASet := b.Menu.Focus < len(b.onSheet())
	b.sheet = (b.sheet + step + b.sheets()) % b.sheets()
	b.Enter()
	if wasOnASet {
		b.Menu.Focus = min(b.Menu.Focus, len(b.onSheet())-1)
	} else {
		b.Menu.FocusOn(focused.ID())
	}
}

// watch follows the wheel, and reads the set that has the focus.
func (b *browser) watch(time.Duration) bool {
	if b.Controls.Wheel != 0 && b.sheets() > 1 {
		b.turn(-int(physics.Clamp(b.Controls.Wheel, -1, 1)))
	}
	sets := b.onSheet()
	path := b.shown.path
	if b.Menu.Focus < len(sets) {
		path = sets[b.Menu.Focus].path
	} else if path == "" && len(sets) > 0 {
		path = sets[0].path
	}
	b.show(path)
	return false
}

// show reads the set at a path, unless it is the one that is showing.
func (b *browser) show(path string) {
	if path != b.shown.path {
		b.shown = b.read(path)
	}
}
