package screen

import (
	"math"
	"time"

	"breakout/internal/audio"
	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Choice is something to play that the title screen offers.
type Choice struct {
	Label, Caption string
	Picture        *render.Sprite
	// Open starts it. When the player has had enough, the screen that it returns goes to back.
	Open func(back Screen) Screen
}

// Title is the first screen: the logo and a card for each thing to play.
type Title struct {
	kit  *ui.Kit
	menu ui.Menu
	next Screen
	age  float64
}

// NewTitle makes the title screen.
func NewTitle(kit *ui.Kit, choices []Choice) *Title {
	t := &Title{kit: kit}
	cardSize, middle := physics.V(328, 268), render.Screen.Center().X
	for i, choice := range choices {
		x := middle + (float64(i)-float64(len(choices)-1)/2)*(cardSize.X+36)
		t.menu.Items = append(t.menu.Items, ui.Item{
			Label: choice.Label, Caption: choice.Caption, Picture: choice.Picture,
			Box: physics.BoxAt(physics.V(x, 400), cardSize), Choose: func() { t.next = choice.Open(t) },
		})
	}
	t.menu.Items = append(t.menu.Items, ui.Item{
		Label: "Quit", Box: physics.BoxAt(physics.V(middle, 596), ui.ButtonSize), Choose: func() { t.next = nil },
	})
	return t
}

// Update works the menu.
func (t *Title) Update(elapsed time.Duration) Screen {
	t.age, t.next = t.age+elapsed.Seconds(), t
	t.kit.Speaker.PlaySong("title")
	t.kit.Speaker.SetVolume(audio.Music, 1)
	t.menu.Update(t.kit, elapsed.Seconds())
	return t.next
}

// Pace asks for no ticks.
func (t *Title) Pace() Pace { return Pace{} }

// Tick is never called, as no game runs here.
func (t *Title) Tick() {}

// Draw draws the screen.
func (t *Title) Draw(float64) {
	canvas, middle := t.kit.Canvas, render.Screen.Center().X
	canvas.Fit(canvas.Atlas("world-night").Sprite("backdrop"), render.Screen, render.Style{})
	drop := 220 * (1 - ui.Overshoot(ui.Progress(t.age, 0, 0.6)))
	canvas.Draw(t.kit.Art.Sprite("logo"), physics.V(middle, 142-drop+4*math.Sin(1.4*t.age)), render.Style{})
	t.menu.Draw(t.kit)
	help := ui.Body
	help.Color, help.Shadow = ui.Mist, true
	canvas.Text(controlsHelp[t.kit.Controls.Device], physics.V(middle, 674), help)
}

var controlsHelp = [...]string{
	input.Keyboard:   "Arrows or A and D move  ·  Space launches  ·  Esc pauses  ·  F11 fills the screen",
	input.Mouse:      "The mouse moves  ·  A click launches  ·  Esc pauses  ·  F11 fills the screen",
	input.Touch:      "Drag to move  ·  Tap to launch",
	input.Controller: "The stick moves  ·  A launches  ·  Start pauses",
}
