package play

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

const (
	mostCredits = 99
	// The attract mode shows its poster and then a demonstration, in turn.
	posterSeconds, demoSeconds = 9, 20
)

// takeCoin inserts a coin if the player asks to, and the game takes them.
func takeCoin(house *app.House, cabinet *app.Cabinet) {
	if cabinet.About.Coins != nil && house.Controls.Pressed(keymap.Coin) {
		insertCoin(house)
	}
}

func insertCoin(house *app.House) {
	house.Credits = min(house.Credits+1, mostCredits)
	house.Sound("coin")
}

// attract is a coin machine with nobody playing.
type attract struct {
	app.Still
	*app.House
	cabinet *app.Cabinet
	menu    ui.Menu
	seconds float64
	demo    *Demo
}

// Attract makes the screen on which a game that takes coins waits for them.
func Attract(house *app.House, cabinet *app.Cabinet) app.Screen {
	a := &attract{House: house, cabinet: cabinet}
	items := []ui.Item{{Label: "Insert coin", Small: true, Choose: func() { insertCoin(house) }}}
	for _, mode := range cabinet.Rules.Modes {
		items = append(items, ui.Item{Label: cabinet.About.Modes[mode].Name, Small: true, Choose: func() { a.start(mode) }})
	}
	a.menu.Column(physics.V(1130, 330), physics.V(216, 52), append(items, ui.Item{Label: "Back", Small: true, Choose: house.Pop})...)
	return a
}

func (a *attract) start(mode string) {
	if a.Credits < a.cabinet.About.Coins[mode] {
		a.Sound("ui-back")
		a.menu.Focus = 0
		return
	}
	NewGame(a.House, a.cabinet, mode, a.Push)
}

func (a *attract) Enter() {
	a.seconds = 0
	a.demo = nil
	a.Best = a.Profile.Progress.Best[a.cabinet.Rules.Name]
	a.Speaker.PlaySong("")
}

func (a *attract) Choices() *ui.Menu { return &a.menu }

func (a *attract) Pace() app.Pace { return app.Pace{} }

func (a *attract) Update(elapsed time.Duration) {
	takeCoin(a.House, a.cabinet)
	a.seconds += elapsed.Seconds()
	switch {
	case a.Credits > 0 || a.seconds < posterSeconds:
		a.demo = nil
	case a.seconds > posterSeconds+demoSeconds:
		a.seconds = 0
		a.demo = nil
	case a.demo == nil:
		a.demo = NewDemo(a.House, a.cabinet)
	default:
		a.demo.Advance(elapsed)
	}
	if a.Controls.Pressed(keymap.Back) {
		a.Pop()
	} else {
		a.menu.Update(a.Kit, elapsed.Seconds())
	}
}

func (a *attract) Draw(float64) {
	if a.demo != nil {
		a.demo.Draw()
		a.Note("Demonstration  ·  Insert a coin", physics.V(app.Middle, 58), 0)
	} else {
		a.cabinet.About.Poster(a.Kit, a.seconds)
	}
	a.Panel(physics.Box{Min: physics.V(1008, 288), Max: physics.V(1252, 558)}, 0)
	a.menu.Draw(a.Kit)
}
