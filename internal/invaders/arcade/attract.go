package arcade

import (
	"cmp"
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/input/keymap"
	"breakout/internal/invaders/keys"
	"breakout/internal/invaders/rules"
	"breakout/internal/invaders/view"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// The attract mode shows its poster, the top ten and a demonstration, in turn. Each ends at so many seconds.
const posterEnds, recordsEnd, demoEnds = 9, 16, 36

// attract is a coin machine with nobody playing.
type attract struct {
	app.Still
	app     *app.App
	module  *app.GameModule
	menu    ui.Menu
	seconds float64
	demo    *play.Demo
	machine *Machine
	records []view.Record
}

func newAttract(application *app.App, module *app.GameModule, machine *Machine) app.Screen {
	a := &attract{app: application, module: module, machine: machine}
	items := []ui.Item{{Label: "Insert coin", Small: true, Choose: func() { machine.insertCoin(application.UI) }}}
	for _, mode := range module.Rules.ModeNames() {
		items = append(items, ui.Item{
			Label:  module.About.Modes[mode].Name,
			Small:  true,
			Choose: func() { a.start(mode) },
		})
	}
	a.menu.Column(physics.V(1130, 270), physics.V(216, 52),
		append(items, ui.Item{Label: "Back", Small: true, Choose: application.Screens.Pop})...)
	return a
}

func (a *attract) start(mode string) {
	if a.machine.Credits < prices[mode] {
		a.app.UI.Sound("ui-back")
		a.menu.Focus = 0
		return
	}
	play.NewGame(a.app, a.module, mode, a.app.Screens.Push)
}

func (a *attract) Enter() {
	a.seconds = 0
	a.demo = nil
	a.records = topTen(a.app.Profile)
	a.app.UI.Speaker.PlaySong("")
}

func (a *attract) Choices() *ui.Menu { return &a.menu }

func (a *attract) Needs() app.FrameNeeds { return app.FrameNeeds{} }

func (a *attract) Update(elapsed time.Duration) {
	a.machine.Update(a.app)
	a.seconds += elapsed.Seconds()
	switch {
	case a.machine.Credits > 0 || a.seconds < recordsEnd:
		a.demo = nil
	case a.seconds > demoEnds:
		a.seconds = 0
		a.demo = nil
	case a.demo == nil:
		a.demo = play.NewDemo(a.app, a.module)
	default:
		a.demo.Advance(elapsed)
	}
	switch {
	case a.app.Controls.Pressed(keymap.Back):
		a.app.Screens.Pop()
	case a.app.Controls.Pressed(keys.StartOne):
		play.QuickGame(a.app, a.module, rules.OnePlayer, a.app.Screens.Push)
	case a.app.Controls.Pressed(keys.StartTwo):
		play.QuickGame(a.app, a.module, rules.TwoPlayers, a.app.Screens.Push)
	default:
		a.menu.Update(a.app.UI, a.app.Controls, elapsed.Seconds())
	}
}

func (a *attract) Draw(float64) {
	best := a.app.Profile.Progress.HiScore(a.module.Rules.Name)
	switch {
	case a.demo != nil:
		a.demo.Draw()
		a.app.UI.NoteWithin(540, lang.Text("Demonstration  ·  Press 1 or 2 to start"), physics.V(app.Middle, 58), 0)
	case a.seconds >= posterEnds && a.machine.Credits == 0:
		view.DrawRecords(a.app.UI, a.seconds-posterEnds, a.records, best, a.machine.Credits)
	default:
		view.DrawPoster(a.app.UI, a.seconds, best, a.machine.Credits)
	}
	a.app.UseSkin(a.module.About.Look)
	a.app.UI.Panel(physics.Box{Min: physics.V(1008, 228), Max: physics.V(1252, 558)}, 0)
	a.menu.Draw(a.app.UI)
}

// topTen returns the best scores of all the modes, by the player and their friends.
func topTen(profile *store.Profile) (records []view.Record) {
	for _, table := range profile.Progress.Tables {
		if table.Game != rules.Rules.Name {
			continue
		}
		for _, score := range table.Scores {
			name := cmp.Or(textfile.Printable(score.Name), ui.NameOf(profile.Name, profile.ID))
			records = append(records, view.Record{Name: name, Points: score.Points})
		}
	}
	slices.SortStableFunc(records, func(a, b view.Record) int { return cmp.Compare(b.Points, a.Points) })
	return records[:min(len(records), store.TopScores)]
}
