package play

import (
	"fmt"
	"time"

	"breakout/internal/app"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

const (
	// seekSeconds is how far left and right move a replay.
	seekSeconds = 5
	// restSeconds is how long the end of each run stays on the screen.
	restSeconds = 2
)

var (
	watchSpeeds  = []float64{1, 2, 4, 0.25, 0.5}
	watchPicture = physics.BoxAt(physics.V(app.Middle, 307), physics.V(1056, 594))
	seekBar      = physics.BoxAt(physics.V(app.Middle, 630), physics.V(1056, 36))
)

// Watch shows a recording, with the means to pause, hurry and seek.
type Watch struct {
	app.Still
	app      *app.App
	playback *Playback
	menu     ui.Menu
	speed    float64
	paused   bool
	// rested counts the ticks for which a run's last moment has been shown.
	rested int
	needs  app.FrameNeeds
}

// NewWatch starts to show a playback.
func NewWatch(application *app.App, playback *Playback) *Watch {
	w := &Watch{app: application, playback: playback, speed: 1}
	w.menu.Items = []ui.Item{
		{Label: "Seek", Box: seekBar, Paint: w.drawSeekBar, Choose: w.chooseBar, Adjust: func(step int) {
			w.seek(playback.Position() + step*seekSeconds*playback.playlist.Rules.Hz)
		}},
	}
	share := func() { application.Screens.Push(newSharePage(application, playback, playback.Position())) }
	w.menu.Row(physics.V(app.Middle, 684), physics.V(256, 52),
		ui.Item{Label: "Back", Choose: application.Screens.Pop},
		ui.Item{Label: "Pause", Choose: w.togglePause},
		ui.Item{Label: "Speed", Choose: func() { w.speed = ui.Cycle(watchSpeeds, w.speed, 1) }},
		ui.Item{Label: "Share", Choose: share})
	w.label()
	return w
}

func (w *Watch) label() {
	w.menu.Items[2].Label = "Pause"
	w.menu.Items[3].Text = lang.Text("Speed ×%s", fmt.Sprint(w.speed))
	if w.paused || w.ended() {
		w.menu.Items[2].Label = "Play##a replay"
	}
}

func (w *Watch) ended() bool { return w.playback.Position() == w.playback.Length }

func (w *Watch) togglePause() {
	w.paused = !w.paused
	if w.ended() {
		w.paused = false
		w.seek(0)
	}
}

func (w *Watch) chooseBar() {
	if !w.app.Controls.Clicked {
		w.togglePause()
	}
}

func (w *Watch) seek(position int) {
	w.playback.Seek(position)
	w.rested = 0
}

// Update works the controls.
func (w *Watch) Update(elapsed time.Duration) {
	controls := w.app.Controls
	if controls.Pressed(keymap.Back) || w.playback.Err != nil {
		w.app.Screens.Pop()
		return
	}
	if controls.Pressed(keymap.Pause) {
		w.togglePause()
	}
	if controls.Clicked && seekBar.Contains(controls.Pointer) || controls.PointerMoved && controls.Touching(seekBar) {
		track := seekTrack()
		w.seek(int(ui.Progress(controls.Pointer.X, track.Min.X, track.Max.X) * float64(w.playback.Length)))
	}
	w.menu.Update(w.app.UI, w.app.Controls, elapsed.Seconds())
	w.label()
	w.needs = app.FrameNeeds{Hz: w.playback.playlist.Rules.Hz, Hushed: w.paused, Busy: !w.paused && !w.ended()}
	if !w.paused {
		// A fast replay must not look like a stall to the clock.
		w.needs.GameTime = w.playback.View.Animate(min(time.Duration(float64(elapsed)*w.speed), physics.Stall))
	}
}

// Choices returns the controls.
func (w *Watch) Choices() *ui.Menu { return &w.menu }

// Needs asks for ticks unless the replay is paused.
func (w *Watch) Needs() app.FrameNeeds { return w.needs }

// Tick plays the next recorded tick. After each run it waits, so that the ending can be seen.
func (w *Watch) Tick() {
	if w.playback.RunDone() && w.rested < restSeconds*w.needs.Hz {
		w.rested++
	} else if w.playback.Step() {
		w.rested = 0
	}
}

// Draw draws the game, a little smaller, over its controls.
func (w *Watch) Draw(between float64) {
	if w.playback.RunDone() {
		between = 1
	}
	w.app.UI.Veil(1)
	w.app.UI.Canvas.Inset(watchPicture, func() { w.playback.View.Draw(between) })
	w.app.UseSkin(w.Look())
	w.menu.Draw(w.app.UI)
}

// Look returns the look of the game's menus.
func (w *Watch) Look() app.Look { return w.playback.module.About.Look }

// DrawUnder draws the replay's moment under a page.
func (w *Watch) DrawUnder() bool {
	w.playback.View.Draw(1)
	return true
}

func seekTrack() physics.Box { return seekBar.Grow(physics.V(-84, -11)) }

func (w *Watch) drawSeekBar(box physics.Box, focused bool) {
	track := seekTrack()
	share := float64(w.playback.Position()) / float64(max(w.playback.Length, 1))
	w.app.UI.Key(box, focused)
	w.app.UI.Bar(track, share, ui.Gold)
	w.app.UI.Canvas.Draw(w.app.UI.Art.Sprite("knob"), physics.V(track.Min.X+share*track.Size().X, track.Center().Y),
		render.Style{})
	hz := float64(w.playback.playlist.Rules.Hz)
	w.app.UI.Canvas.Text(ui.Minutes(float64(w.playback.Position())/hz), physics.V(box.Min.X+42, box.Center().Y),
		ui.Body)
	w.app.UI.Canvas.Text(ui.Minutes(float64(w.playback.Length)/hz), physics.V(box.Max.X-42, box.Center().Y), ui.Body)
}
