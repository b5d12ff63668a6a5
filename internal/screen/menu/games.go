package menu

import (
	"math/rand/v2"
	"time"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/screen"
	"breakout/internal/screen/options"
	"breakout/internal/ui"
)

// chooseGame is the page with a card for each game.
func chooseGame(house *screen.House) screen.Screen {
	const gap = 24
	var demos []*demo
	page := newPage(house, "Choose a game", func(p *screen.Page) {
		count := float64(len(house.Cabinets))
		width := min(668, (render.Width-2*gap)/count-gap)
		demos = nil
		for i, cabinet := range house.Cabinets {
			d := newDemo(house, cabinet)
			demos = append(demos, d)
			center := physics.V(screen.Middle+(float64(i)-(count-1)/2)*(width+gap), 358)
			p.Menu.Add(center, physics.V(width, (width-28)*9/16+116), ui.Item{
				Label: cabinet.About.Title, Paint: d.drawCard, Choose: func() { p.Push(playMenu(house, cabinet)) },
			})
		}
		p.Menu.Add(physics.V(screen.Middle, screen.Footer), physics.V(520, 56), ui.Item{
			Label: "Switch profile", Choose: func() { p.Replace(profiles(house)) },
			Paint: func(box physics.Box, focused bool) { drawPlayer(p, box, focused) },
		})
		p.Corner = p.Link("Settings", "gear", options.Settings)
	})
	for i, cabinet := range house.Cabinets {
		if cabinet.Rules.Name == house.Profile.Progress.LastGame {
			page.Menu.Focus = i
		}
	}
	page.Watch = func(elapsed time.Duration) bool {
		for _, d := range demos {
			d.advance(elapsed)
		}
		return false
	}
	return page
}

func drawPlayer(p *screen.Page, box physics.Box, focused bool) {
	y, name, action := box.Center().Y, ui.Heading, ui.Label
	name.Align, name.MaxWidth, action.Align = render.Left, 280, render.Right
	p.Key(box.Grow(physics.V(0, -2)), focused)
	p.Canvas.Draw(avatar(p.House, p.Profile.Account), physics.V(box.Min.X+36, y), render.Style{})
	p.Canvas.Text(p.Profile.Name, physics.V(box.Min.X+72, y), name)
	p.Canvas.Text("Switch profile", physics.V(box.Max.X-18, y), action)
}

// ownCourse loads the levels that come with a mode. A test holds that they all load.
func ownCourse(cabinet *screen.Cabinet, mode string) *replay.Course {
	files, err := assets.Levels(cabinet.Rules.Name, mode)
	if err != nil {
		panic(err)
	}
	course, err := replay.NewCourse(cabinet.Rules, mode, files)
	if err != nil {
		panic(err)
	}
	return course
}

// demo is the bot playing in silence on a game's card.
type demo struct {
	kit     ui.Kit
	cabinet *screen.Cabinet
	levels  game.Levels
	game    game.Game
	bot     game.Bot
	view    screen.View
	clock   physics.Clock
}

func newDemo(house *screen.House, cabinet *screen.Cabinet) *demo {
	d := &demo{kit: *house.Kit, cabinet: cabinet, levels: ownCourse(cabinet, cabinet.About.DemoMode).Levels}
	d.kit.Speaker, d.kit.Spectating, d.kit.ShowAim = &audio.Speaker{}, true, false
	d.begin()
	return d
}

func (d *demo) begin() {
	d.game = d.levels.Begin(game.Start{Seed: rand.Uint64(), Level: 1 + rand.IntN(d.levels.Count()), Alone: true})
	d.bot, d.view = d.cabinet.NewBot(d.game), d.cabinet.NewView(&d.kit, d.game)
}

func (d *demo) advance(elapsed time.Duration) {
	for range d.clock.Advance(d.view.Animate(elapsed), d.cabinet.Rules.Hz) {
		d.game.Step(d.bot.Input())
		if d.view.Observe(); d.game.Status().Outcome != game.Unfinished {
			d.begin()
		}
	}
}

func (d *demo) drawCard(box physics.Box, focused bool) {
	const margin = 14
	canvas, title, caption := d.kit.Canvas, ui.Figure, ui.Body
	caption.Color = ui.Mist
	d.kit.Panel(box, 0)
	picture := box.Grow(physics.V(-margin, -margin))
	picture.Max.Y = picture.Min.Y + picture.Size().X*9/16
	canvas.Inset(picture, func() { d.view.Draw(d.clock.Between()) })
	if focused {
		title.Color = ui.Gold
		canvas.Frame(d.kit.Art.Sprite("focus-ring"), box.Grow(physics.V(6, 6)), render.Style{})
	}
	canvas.Text(d.cabinet.About.Title, physics.V(box.Center().X, picture.Max.Y+34), title)
	canvas.Text(d.cabinet.About.Caption, physics.V(box.Center().X, picture.Max.Y+72), caption)
}
