package app

import (
	"math"
	"time"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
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
var RowSize = physics.V(640, 56)

// Page is a screen that is a menu: a title over the scenery, some items, and a way back.
type Page struct {
	Still
	App *App
	// UI and Controls are the app's own, which nearly every line of a page needs.
	UI       *ui.Context
	Controls *input.Controls
	Menu     ui.Menu
	Title    string
	// Scenery, if set, draws the background in place of the usual hills.
	Scenery func()
	// Paint, if set, draws what lies behind the items.
	Paint func()
	// Watch, if set, is called each frame before the menu, which it holds off by returning true.
	Watch func(elapsed time.Duration) bool
	// Keys says what keys are for on this page.
	Keys input.Mode
	// NoBack leaves out the Back button.
	NoBack bool
	// Corner, if set, is a button in the bottom right corner.
	Corner ui.Item

	build func(*Page)
}

// NewPage makes a page. build adds its items, and is called again whenever they may be out of date.
func NewPage(application *App, title string, build func(*Page)) *Page {
	return &Page{App: application, UI: application.UI, Controls: application.Controls, Title: title, build: build}
}

// NewMenuPage makes a page that has the menus' music.
func NewMenuPage(application *App, title string, build func(*Page)) *Page {
	return NewPage(application, title, func(p *Page) {
		p.UI.Speaker.PlaySong("title")
		build(p)
	})
}

// Enter builds the items afresh. The focus stays where it was.
func (p *Page) Enter() {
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

// Choices returns the page's menu.
func (p *Page) Choices() *ui.Menu { return &p.Menu }

// Icon returns one of the menus' icons.
func (p *Page) Icon(name string) *render.Sprite { return p.UI.Art.Sprite("icon-" + name) }

// Link returns an item that opens another screen.
func (p *Page) Link(label, icon string, open func(*App) Screen) ui.Item {
	return ui.Item{Label: label, Icon: p.Icon(icon), Choose: func() { p.App.Screens.Push(open(p.App)) }}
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
func (p *Page) Needs() FrameNeeds { return FrameNeeds{Keys: p.Keys} }

// Draw draws the page.
func (p *Page) Draw(float64) {
	if p.Scenery != nil {
		p.Scenery()
	} else {
		p.drawScenery()
	}
	title := ui.Banner
	title.Size = 46
	title.MaxWidth = 1100
	p.UI.Canvas.Text(p.Title, physics.V(Middle, 58-16*p.UI.Arrive(p.App.Screens.shownFor, 0.25)), title)
	if p.Paint != nil {
		p.Paint()
	}
	p.Menu.Draw(p.App.UI)
	hint := p.Menu.Focused().Hint
	if hint != "" {
		p.UI.Note(hint, physics.V(HintX, Footer), 0)
	}
}

func (p *Page) drawScenery() {
	art := p.UI.Canvas.Atlas("menu")
	drift := p.App.Clock
	if p.UI.ReducedMotion {
		drift = 0
	}
	p.UI.Canvas.Fit(p.UI.Canvas.Atlas("world-hills").Sprite("backdrop"), render.Screen, render.Style{})
	// The clouds fade in past the tree, and so seem to come from behind it.
	for i, cloud := range [...]struct {
		sprite   string
		y, speed float64
	}{{"cloud-2", 178, 6}, {"cloud-1", 262, 10}, {"cloud-2", 322, 4}} {
		x := 330 + math.Mod(130+390*float64(i)+cloud.speed*drift, 1080)
		p.UI.Canvas.Draw(art.Sprite(cloud.sprite), physics.V(x, cloud.y),
			render.Style{Fade: 1 - 0.7*ui.Progress(x, 330, 430)})
	}
}

// Ask makes a page that asks before something is lost. The safe answer has the focus.
func Ask(application *App, title, question, yes string, then func()) Screen {
	return NewPage(application, title, func(p *Page) {
		p.Paint = func() {
			p.UI.Panel(physics.BoxAt(physics.V(Middle, 330), physics.V(760, 290)), 0)
			p.UI.Canvas.Draw(p.Icon("warning"), physics.V(Middle, 226), render.Style{})
			p.UI.Paragraph(question, physics.V(Middle, 274), 680, render.Font{Size: 24})
		}
		p.Menu.Add(physics.V(Middle-175, 416), ui.ButtonSize, ui.Item{Label: "Keep it", Choose: p.App.Screens.Pop})
		p.Menu.Add(physics.V(Middle+175, 416), ui.ButtonSize, ui.Item{Label: yes, Choose: func() {
			p.App.Screens.Pop()
			then()
		}})
	})
}
