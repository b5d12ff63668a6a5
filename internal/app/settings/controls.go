package settings

import (
	"math"
	"strings"
	"time"

	"breakout/internal/app"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// captureTime is how long a new key is waited for. Any button may be bound, so none can cancel.
const captureTime = 5 * time.Second

// cell is a place in the table of bindings.
type cell struct {
	action keymap.Action
	place  int
	button bool
}

// bindings is the page on which keys and buttons are remapped.
type bindings struct {
	*app.Page
	// wanted is the cell that waits for a key or button, for the time that is left.
	wanted cell
	left   time.Duration
	// news says what the last change did to other actions.
	news string
	// all has every action, and actions has the ones on the sheet that is showing.
	all, actions keymap.Table
}

var columns = []struct {
	title lang.Message
	x     float64
	cell  cell
}{{"KEY", 550, cell{}}, {"OTHER KEY", 730, cell{place: 1}}, {"CONTROLLER", 910, cell{button: true}}}

func rowY(row int) float64 { return 160 + 39*float64(row) }

// turnSheet shows the other sheet of actions.
func (b *bindings) turnSheet() {
	if b.actions[0].Action == b.all[0].Action {
		b.actions = b.all.Extras()
	} else {
		b.actions = b.all.Basics()
	}
}

func controls(application *app.App) app.Screen {
	all := application.Home.Controls.Actions
	b := &bindings{all: all, actions: all.Basics()}
	b.Page = app.NewPage(application, "Controls", b.build)
	b.Paint = b.paint
	b.Watch = b.capture
	return b.Page
}

func (b *bindings) build(p *app.Page) {
	for row, entry := range b.actions {
		for _, column := range columns {
			c := column.cell
			c.action = entry.Action
			p.Menu.Add(physics.V(column.x, rowY(row)), physics.V(168, 34), ui.Item{
				Text: b.label(c), Small: true, HintText: b.news,
				Choose: func() {
					b.wanted = c
					b.left = captureTime
					b.news = ""
					p.Keys = input.Capturing
					p.Enter()
				},
			})
		}
	}
	p.Menu.Add(physics.V(730, rowY(len(b.all.Basics()))), physics.V(528, 34), ui.Item{
		Label: "More controls",
		Small: true,
		Choose: func() {
			b.turnSheet()
			p.Enter()
			p.Menu.Focus = len(b.actions) * len(columns)
		},
	})
	sensitivity := percent(p.App, "Pointer sensitivity", func(s *store.Settings) *int { return &s.Sensitivity },
		store.SensitivityRange, 25)
	p.Menu.Add(physics.V(610, 608), physics.V(820, 52), sensitivity)
	p.Corner = ui.Item{Label: "Reset##the controls, to the usual ones", Choose: func() {
		p.App.Change(func(s *store.Settings) { s.Keys, s.Buttons = b.all.Defaults() })
		b.news = ""
		p.Enter()
	}}
}

func (b *bindings) label(c cell) string {
	settings := b.App.Settings()
	switch {
	case b.Keys == input.Capturing && c == b.wanted:
		return lang.Text("Press one…##a key or a button")
	case c.button:
		return input.ButtonLabel(settings.Buttons[c.action][0])
	case c.place < len(settings.Keys[c.action]):
		return input.KeyLabel(settings.Keys[c.action][c.place])
	}
	return "–"
}

func (b *bindings) paint() {
	b.UI.Panel(physics.Box{Min: physics.V(200, 102), Max: physics.V(1020, 574)}, 0)
	for _, column := range columns {
		font := ui.Label
		font.MaxWidth = 168
		b.UI.Canvas.Message(column.title, physics.V(column.x, 126), font)
	}
	for row, entry := range b.actions {
		b.UI.Canvas.Message(entry.Label, physics.V(224, rowY(row)),
			render.Font{Size: 22, Bold: true, Align: render.Left, MaxWidth: 232})
	}
	if b.Keys == input.Capturing {
		const wait = "Wait %d second or click to leave it as it is|Wait %d seconds or click to leave it as it is"
		b.DrawHint(lang.Count(wait, int(math.Ceil(b.left.Seconds()))))
	}
}

// capture waits for the new key or button, and holds the menu off meanwhile.
func (b *bindings) capture(elapsed time.Duration) bool {
	if b.Keys != input.Capturing {
		return false
	}
	name := b.Controls.Key
	if b.wanted.button {
		name = b.Controls.Button
	}
	// Esc cancels, except for the two actions that it is a natural key for.
	cancelled := b.Controls.Clicked
	if b.Controls.Key == "Escape" &&
		(b.wanted.button || b.wanted.action != keymap.Pause && b.wanted.action != keymap.Back) {
		name = ""
		cancelled = true
	}
	b.left -= elapsed
	if name != "" && (!b.wanted.button || input.ButtonLabel(name) != "") {
		b.App.Change(func(s *store.Settings) { b.bind(s, name) })
	} else if b.left > 0 && !cancelled {
		return true
	}
	b.UI.Sound("ui-move")
	b.Keys = input.Playing
	b.Enter()
	return true
}

func (b *bindings) bind(s *store.Settings, name string) {
	table := &s.Keys
	if b.wanted.button {
		table = &s.Buttons
	}
	bound, losers, ok := b.all.Bind(*table, b.wanted.action, b.wanted.place, name)
	*table = bound
	var labels []string
	for _, loser := range losers {
		labels = append(labels, lang.Text(loser.Label))
	}
	if !ok {
		b.news = lang.Text("Not changed, as this would have no key: %s", strings.Join(labels, ", "))
	} else if len(losers) > 0 {
		b.news = lang.Text("That was in use, so this has changed too: %s", strings.Join(labels, ", "))
	}
}
