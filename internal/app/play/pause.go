package play

import (
	"math"

	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// Play resumes after a count of three, each count this many seconds long.
const countSeconds = 0.5

// pauseButton is where a finger taps to pause, or a mouse that is free clicks.
var pauseButton = physics.BoxAt(physics.V(1192, 664), physics.V(80, 80))

// pause stops a game, shows a menu, and counts down before the game goes on.
type pause struct {
	gui      *ui.Context
	controls *input.Controls
	menu     ui.Menu
	// items returns the items that follow Resume at this moment.
	items func() []ui.Item
	open  bool
	// away is set if the pause came from leaving the window, so that coming back ends it.
	away bool
	// pointerFree is set in a game that does not keep the pointer in its field.
	pointerFree bool
	// countdown is the number of counts still to go.
	countdown float64
}

// layOut builds the menu in the middle of the screen.
func (p *pause) layOut() {
	items := append([]ui.Item{{Label: "Resume", Choose: p.resume}}, p.items()...)
	p.menu = ui.Menu{}
	p.menu.Column(physics.V(render.Width/2, 472-33*float64(len(items))), ui.ButtonSize, items...)
}

func (p *pause) hasFreeMouse() bool { return p.pointerFree && p.controls.Device == input.Mouse }

func (p *pause) stopped() bool { return p.open || p.countdown > 0 }

func (p *pause) update(seconds float64) {
	controls := p.controls
	tapped := controls.Clicked && controls.Device == input.Touch && pauseButton.Contains(controls.Pointer)
	// It acts as the button goes down, before the game can take that press for its own.
	clicked := controls.Touched && p.hasFreeMouse() && !p.open && pauseButton.Contains(controls.TouchedAt)
	asked := controls.Pressed(keymap.Pause) || tapped || clicked
	switch {
	case !p.open && (asked || controls.FocusLost || controls.Unplugged || controls.Dropped != ""):
		p.begin(!asked && controls.FocusLost)
		if p.away && controls.FocusGained {
			p.resume()
		}
	case p.open && (asked || controls.Pressed(keymap.Back) || p.away && controls.FocusGained):
		p.resume()
	case p.open:
		// A player who works the menu is no longer away, and resumes when they say so.
		p.away = p.away && !controls.Clicked && !controls.Pressed(keymap.Confirm)
		p.menu.Update(p.gui, controls, seconds)
	case p.countdown > 0:
		p.count(seconds)
	}
}

func (p *pause) begin(away bool) {
	p.open = true
	p.away = away
	p.countdown = 0
	p.layOut()
	p.controls.StopRepeats()
	p.gui.Sound("ui-pause")
}

func (p *pause) resume() {
	p.clear()
	p.countdown = 3
	p.gui.Sound("ui-count")
}

// clear ends the pause with no countdown.
func (p *pause) clear() {
	p.open = false
	p.countdown = 0
}

func (p *pause) count(seconds float64) {
	before := math.Ceil(p.countdown)
	p.countdown = max(p.countdown-min(seconds, physics.Stall.Seconds())/countSeconds, 0)
	if p.countdown == 0 {
		p.gui.Sound("ui-go")
		p.controls.DropPresses()
	} else if math.Ceil(p.countdown) < before {
		p.gui.Sound("ui-count")
	}
}

func (p *pause) draw() {
	canvas := p.gui.Canvas
	art := p.gui.Art
	switch {
	case p.open:
		p.gui.Veil(0.78)
		top := p.menu.Items[0].Box.Min.Y - 136
		bottom := p.menu.Items[len(p.menu.Items)-1].Box.Max.Y + 30
		p.gui.Panel(physics.Box{Min: physics.V(440, top), Max: physics.V(840, bottom)}, 0)
		title := render.Font{Size: 64, Bold: true, Title: true, MaxWidth: 340}
		canvas.Message("PAUSED", physics.V(render.Width/2, top+60), title)
		p.menu.Draw(p.gui)
	case p.countdown > 0:
		center := physics.V(render.Width/2, 400)
		spent := math.Ceil(p.countdown) - p.countdown
		if !p.gui.ReducedMotion {
			canvas.Draw(art.Sprite("ring"), center, render.Style{
				Tint:  ui.Gold,
				Fade:  spent,
				Scale: physics.V(1, 1).Scale(1.4 + spent),
			})
		}
		// It has no panel, so that the ball shows wherever it is.
		number := render.Font{Size: 72, Bold: true, Title: true, Free: true}
		canvas.Number("", int(math.Ceil(p.countdown)), center, number)
	case p.controls.Device == input.Touch || p.hasFreeMouse():
		canvas.Draw(art.Sprite("pause"), pauseButton.Center(), render.Style{})
	}
}
