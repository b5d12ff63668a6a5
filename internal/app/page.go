package app

import (
	"cmp"
	"time"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Middle is the x of the screen's centre, and Footer the y of a page's bottom row of buttons.
const (
	Middle = render.Width / 2
	Footer = 668
	// HintX is the middle of the room between those buttons.
	HintX = 600
)

// RowSize is the size of a row that has a label and a value.
var RowSize = physics.V(720, 56)

// Page is a screen that is a menu: a title over the scenery, some items, and a way back.
type Page struct {
	Still
	App *App
	// UI and Controls are the app's own, which nearly every line of a page needs.
	UI       *ui.Context
	Controls *input.Controls
	Menu     ui.Menu
	Title    lang.Message
	// Heading, if it is set, is shown in place of the title.
	Heading string
	// OwnLook, if it is set, is the look of this page and of those that are opened from it.
	OwnLook Look
	// Scenery, if set, draws the background in place of the look's.
	Scenery func()
	// Paint, if set, draws what lies behind the items.
	Paint func()
	// Watch, if set, is called each frame before the menu, which it holds off by returning true.
	Watch func(elapsed time.Duration) bool
	// Keys says what keys are for on this page.
	Keys input.Mode
	// NoBack leaves out the Back button, and NoHints the hint of the item that has the focus.
	NoBack, NoHints bool
	// Hushed keeps the music low, as the pause has it.
	Hushed bool
	// Corner, if set, is a button in the bottom right corner.
	Corner ui.Item

	build func(*Page)
	// hasMusic is set for a page of the menus, and not for one that may lie over a game.
	hasMusic bool
}

// NewPage makes a page. build adds its items, and is called again whenever they may be out of date.
func NewPage(application *App, title lang.Message, build func(*Page)) *Page {
	return &Page{App: application, UI: application.UI, Controls: application.Controls, Title: title, build: build}
}

// NewMenuPage makes a page that has the menus' music.
func NewMenuPage(application *App, title lang.Message, build func(*Page)) *Page {
	page := NewPage(application, title, build)
	page.hasMusic = true
	return page
}

// Enter builds the items afresh. The focus stays where it was.
func (p *Page) Enter() {
	if p.hasMusic {
		p.UI.Speaker.PlaySong(p.App.Look().Tune)
	}
	p.Menu.Items = nil
	p.build(p)
	if !p.NoBack {
		p.Menu.Add(physics.V(130, Footer), physics.V(200, 56), ui.Item{Label: "Back", Choose: p.App.Screens.Pop})
	}
	if p.Corner.Choose != nil {
		p.Menu.Add(physics.V(1110, Footer), physics.V(280, 56), p.Corner)
	}
	if p.Menu.Focus >= len(p.Menu.Items) {
		p.Menu.Focus = 0
	}
}

// Look returns the page's own look.
func (p *Page) Look() Look { return p.OwnLook }

// Choices returns the page's menu.
func (p *Page) Choices() *ui.Menu { return &p.Menu }

// Icon returns one of the menus' icons.
func (p *Page) Icon(name string) *render.Sprite { return p.UI.Art.Sprite("icon-" + name) }

// Link returns an item that opens another screen.
func (p *Page) Link(label lang.Message, icon string, open func(*App) Screen) ui.Item {
	return ui.Item{Label: label, Icon: p.Icon(icon), Choose: func() { p.App.Screens.Push(open(p.App)) }}
}

// Rebuilding returns some items that have the page built afresh after each change of their values.
func (p *Page) Rebuilding(items []ui.Item) []ui.Item {
	for i, item := range items {
		items[i].Adjust = func(step int) {
			item.Adjust(step)
			p.Enter()
			p.Menu.FocusOn(item.ID())
		}
	}
	return items
}

// Update works the menu.
func (p *Page) Update(elapsed time.Duration) {
	switch {
	case p.Watch != nil && p.Watch(elapsed):
	case p.Controls.Pressed(keymap.Back) && !p.NoBack:
		p.UI.Sound("ui-back")
		p.App.Screens.Pop()
	default:
		p.Menu.Update(p.UI, p.Controls, elapsed.Seconds())
	}
}

// Needs asks for no ticks.
func (p *Page) Needs() FrameNeeds { return FrameNeeds{Keys: p.Keys, Hushed: p.Hushed} }

// Draw draws the page.
func (p *Page) Draw(float64) {
	if p.Scenery != nil {
		p.Scenery()
	} else {
		p.App.drawBackground()
	}
	p.App.UseSkin(p.App.Look())
	title := ui.Title
	title.MaxWidth = 1100
	place := physics.V(Middle, 52-16*p.UI.Arrive(p.App.Screens.shownFor, 0.25))
	p.UI.Canvas.Text(cmp.Or(p.Heading, lang.Text(p.Title)), place, title)
	if p.Paint != nil {
		p.Paint()
	}
	p.Menu.Draw(p.App.UI)
	if !p.NoHints {
		p.DrawHint(p.Menu.Focused().Explanation())
	}
}

// DrawHint draws a line between the buttons at the page's foot.
func (p *Page) DrawHint(text string) {
	if text != "" {
		p.UI.NoteWithin(680, text, physics.V(HintX, Footer), 0)
	}
}

// DrawWarning draws the panel of a page that warns of something, with room for two buttons at WarningRow.
func (p *Page) DrawWarning(text string) {
	p.UI.Panel(physics.BoxAt(physics.V(Middle, 330), physics.V(760, 290)), 0)
	p.UI.Canvas.Draw(p.Icon("warning"), physics.V(Middle, 226), render.Style{})
	p.UI.Paragraph(text, physics.V(Middle, 274), 680, 3, render.Font{Size: 24})
}

// WarningRow is the middle of a warning's buttons.
var WarningRow = physics.V(Middle, 416)

// Ask makes a page that asks before something is lost. The safe answer has the focus.
func Ask(application *App, title lang.Message, question string, yes lang.Message, then func()) Screen {
	agree := func() {
		application.Screens.Pop()
		then()
	}
	return NewPage(application, title, func(p *Page) {
		p.Paint = func() { p.DrawWarning(question) }
		p.Menu.Row(WarningRow, ui.ButtonSize,
			ui.Item{Label: "Keep it", Choose: p.App.Screens.Pop}, ui.Item{Label: yes, Choose: agree})
	})
}
