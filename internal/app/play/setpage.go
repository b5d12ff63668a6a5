package play

import (
	"path/filepath"
	"slices"

	"breakout/internal/app"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// Preview draws a level of a set, counted from 0.
type Preview func(level int, box physics.Box)

// setPage asks how a set is to be played.
type setPage struct {
	*app.Page
	*levelSet
	preview Preview
	// level is where a new game would begin.
	level int
}

// SetPage makes the page of the level file or the pack at a path.
func SetPage(application *app.App, module *app.GameModule, path string, preview Preview) (app.Screen, error) {
	set, err := loadSet(application, module, path)
	if err != nil {
		return nil, err
	}
	return newSetPage(set, preview), nil
}

func newSetPage(set *levelSet, preview Preview) app.Screen {
	s := &setPage{levelSet: set, preview: preview, level: 1}
	s.Page = app.NewMenuPage(set.app, "", s.build)
	s.Heading = textfile.Printable(filepath.Base(set.path))
	s.OwnLook = set.module.About.Look
	s.Paint = s.paint
	return s.Page
}

func (s *setPage) build(p *app.Page) {
	var items []ui.Item
	saved := p.App.Profile.Saved(s.slot())
	if saved != nil {
		resume := func() { s.resume(saved) }
		items = append(items, ui.Item{Label: "Resume game", HintText: Describe(saved), Choose: resume})
	}
	items = append(items, ui.Item{Label: "New game", Choose: func() {
		p.Menu.Focus = 0
		askBeforeReplacing(p.App, saved, func() { s.begin(s.level) })
	}})
	if s.openLevels() > 1 {
		items = append(items, s.levelItem())
	}
	items = append(items, p.Rebuilding(tableChoices(p.App.Profile, s.module, s.mode()))...)
	items = append(items, s.favouriteItem())
	x := float64(app.Middle)
	if s.preview != nil {
		x = 990
	}
	p.Menu.Column(physics.V(x, 397-33*float64(len(items))), physics.V(500, 56), items...)
}

// openLevels returns how many levels a new game can begin at.
func (s *setPage) openLevels() int {
	count := s.playlist.Levels.Count()
	if s.module.Rules.Mode(s.mode()).IsMatch {
		return count
	}
	reached := s.App.Profile.Progress.ReachedIn(s.id)
	saved := s.App.Profile.Saved(s.slot())
	if saved != nil {
		reached = max(reached, saved.Game.Status().Level)
	}
	return min(max(reached, 1), count)
}

func (s *setPage) levelItem() ui.Item {
	open := s.openLevels()
	return ui.Item{
		Label:  "First level",
		Hint:   "A new game can begin at any level that you have reached",
		Value:  func() string { return lang.Text("%d of %d", s.level, s.playlist.Levels.Count()) },
		Adjust: func(step int) { s.level = (s.level-1+step+open)%open + 1 },
	}
}

func (s *setPage) favouriteItem() ui.Item {
	profile := s.App.Profile
	isOn := func() bool { return IsFavourite(profile, s.path) }
	return ui.Item{Label: "Favourite", On: isOn, Choose: func() { profile.Favour(wholePath(s.path), !isOn()) }}
}

// IsFavourite reports whether the set at a path is one of the player's favourites.
func IsFavourite(profile *store.Profile, path string) bool {
	return slices.Contains(profile.Progress.Favourites, wholePath(path))
}

func wholePath(path string) string {
	whole, _ := filepath.Abs(path)
	return whole
}

func (s *setPage) paint() {
	if s.preview == nil {
		return
	}
	const x = 374
	s.UI.Panel(physics.BoxAt(physics.V(x, 364), physics.V(660, 450)), 0)
	s.preview(s.level-1, physics.BoxAt(physics.V(x, 334), physics.V(616, 347)))
	name := textfile.Printable(s.playlist.Levels.Name(s.level))
	s.UI.Canvas.Text(name, physics.V(x, 548), render.Font{Size: 26, Bold: true})
}
