// Package play holds the screens that show a game: one in a player's hands, and a replay.
package play

import (
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/seating"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// Setup says what to play.
type Setup struct {
	Module *app.GameModule
	// Recorder is the game: a new one, or a saved one that starts paused.
	Recorder *replay.Recorder
	Resumed  bool
	// PartyIsSet keeps the players of a new game from being asked who they are.
	PartyIsSet bool
	// Slot is where it is saved.
	Slot store.Slot
	// TrialKey, if set, makes it a trial: nothing of it is kept, and that key or Pause leaves it.
	TrialKey string
	// QuitLabel names the way out.
	QuitLabel lang.Message
	// Done, if set, gets each game when the player leaves it.
	Done func(*replay.Recorder)
}

// Play is a game in the hands of a player.
type Play struct {
	app.Still
	app *app.App
	Setup

	view       app.View
	controller app.Controller
	autosaver  *autosaver
	pause      *pause
	seats      seats
	endMenu    ui.Menu
	endGuard   ui.EndGuard
	// rewinding is set while the player holds the game going backwards, and rewound if it went.
	rewinding, rewound bool
	needs              app.FrameNeeds
	// introduced is the last level whose interlude has been shown. The one after the last level
	// stands for the ending.
	introduced int
	// language is the one in which the view has been made.
	language *lang.Language
}

// New makes the screen for a game.
func New(application *app.App, setup Setup) *Play {
	p := &Play{app: application, Setup: setup}
	p.pause = &pause{gui: application.UI, controls: application.Controls, items: p.pauseItems}
	if !p.needsSeating() {
		p.seats = seats{taken: true, seating: seating.ForOnePerson(setup.Recorder.Start)}
		p.open()
	}
	return p
}

// open shows the game for the first time.
func (p *Play) open() {
	p.begin()
	if p.Resumed {
		p.pause.layOut()
		p.pause.open = !p.controller.Waiting()
		p.introduced = p.Recorder.Game.Status().Level
	}
}

// messageY returns where a message in the middle of the screen stands: at its usual height, or lower.
func (p *Play) messageY(usual float64) float64 {
	if p.Module.About.LowMessages {
		return 576
	}
	return usual
}

func (p *Play) begin() {
	if !p.Resumed {
		p.Module.Extension.GameBegun(p.Recorder.Playlist.Header.Mode)
	}
	p.makeView()
	p.autosaver = newAutosaver(p.app, p.Setup)
	p.app.Controls.Seating = p.seats.seating
	p.seatBots()
	p.endGuard = ui.EndGuard{}
	p.endMenu = ui.Menu{}
	p.pause.clear()
	p.app.Controls.DropPresses()
	if p.app.Controls.Device != input.Mouse {
		p.controller.Resume()
	}
}

// makeView makes the view and the controller, which keep some of their words.
func (p *Play) makeView() {
	p.language = lang.Current()
	audience := app.Audience{Best: p.app.Profile.Progress.HiScore(p.Module.Rules.Name)}
	board, _ := boardOf(p.Recorder.Playlist)
	if board.Set == "" {
		audience.LevelBest = func(id string) int {
			return p.app.Profile.Progress.LevelBest[store.StarKey(board.Game, id)]
		}
		audience.Lacks = func(deed string) bool { return !p.app.Profile.Progress.HasDone(board.Game, deed) }
	}
	p.view = p.Module.NewView(p.app.UI, p.Recorder.Game, audience)
	p.controller = p.Module.NewController(p.app.Controls, p.Recorder.Game, p.view)
}

// showInterlude opens what comes before a level or after the game, if that is due.
func (p *Play) showInterlude() bool {
	status := p.Recorder.Game.Status()
	if status.Outcome == game.Won {
		status.Level++
	}
	if status.Level <= p.introduced {
		return false
	}
	p.introduced = status.Level
	interlude := p.Module.Extension.Interlude(p.app, p.Recorder.Game)
	if interlude != nil {
		p.autosaver.leave()
		p.app.Screens.Push(interlude)
	}
	return interlude != nil
}

// Leave saves the game as it stands.
func (p *Play) Leave() {
	// A controller may have been plugged in again since the game began.
	p.seats.seating = p.app.Controls.Seating
	p.app.Controls.Seating = input.Seating{}
	if !p.seats.taken {
		return
	}
	p.autosaver.leave()
	if p.Done != nil {
		p.Done(p.Recorder)
	}
}

// Update runs whichever is in charge: the pause, the game or the menu at its end.
func (p *Play) Update(elapsed time.Duration) {
	p.needs = app.FrameNeeds{Hz: p.Module.Rules.Hz, LowNotices: p.Module.About.LowMessages}
	if p.TrialKey != "" {
		p.needs.Keys = input.Editing
		if slices.Contains(p.app.Controls.Chords, p.TrialKey) || p.app.Controls.Pressed(keymap.Pause) {
			p.app.Screens.Pop()
			return
		}
	}
	p.followLanguage()
	if p.showInterlude() {
		return
	}
	p.autosaver.update(elapsed)
	p.updateRewind()
	p.Module.Extension.Update(p.app)
	if p.Recorder.Over() {
		p.updateEnd(elapsed.Seconds())
	} else {
		p.endGuard = ui.EndGuard{}
		p.endMenu = ui.Menu{}
		p.updatePause(elapsed.Seconds())
	}
	p.needs.Hushed = p.pause.open
	p.needs.Busy = !p.pause.open && !p.Recorder.Over()
	if p.pause.stopped() {
		return
	}
	// A slower game gets less time and the same ticks, so its rules and its replay stay as they are.
	p.needs.GameTime = p.view.Animate(elapsed * time.Duration(p.app.Profile.Settings.Speed) / 100)
	if elapsed > physics.Stall {
		p.needs.GameTime = elapsed
	}
	if !p.Recorder.Over() {
		p.needs.PointerArea = p.controller.PointerArea()
		p.controller.Update(elapsed.Seconds())
	}
}

func (p *Play) updatePause(seconds float64) {
	counting := p.pause.countdown > 0
	p.pause.pointerFree = p.controller.PointerArea() == physics.Box{}
	p.pause.update(seconds)
	if p.app.Controls.Unplugged && seating.NeedsJoining(p.Recorder.Start) {
		p.app.Tell("A controller is unplugged. Plug it in again, and it gets its seat back.")
	}
	if p.controller.Waiting() {
		// There is nothing to get ready for.
		p.pause.countdown = 0
	}
	if counting && !p.pause.stopped() {
		p.controller.Resume()
	}
	if p.pause.stopped() {
		p.controller.Pause()
	}
}

// Choices returns the pause menu or the one at the end, if either is showing.
func (p *Play) Choices() *ui.Menu {
	switch {
	case p.pause.open:
		return &p.pause.menu
	case p.Recorder.Over() && p.endGuard.Open:
		return &p.endMenu
	}
	return nil
}

// View returns the look of the game that is being played.
func (p *Play) View() app.View { return p.view }

// Needs asks for ticks unless the game is paused.
func (p *Play) Needs() app.FrameNeeds { return p.needs }

// Tick plays one tick with each seat's input, or takes some back.
func (p *Play) Tick() {
	if p.rewinding {
		p.rewind()
		return
	}
	before := p.Recorder.Game.Status()
	assists := assistsIn(&p.app.Profile.Settings)
	var room [game.MostSeats]game.Input
	inputs := room[:p.Recorder.Start.SeatCount()]
	for seat := range inputs {
		inputs[seat] = p.inputOf(seat, assists)
	}
	if p.app.Profile.Settings.Rewind {
		p.Recorder.Remember()
	}
	p.Recorder.Step(inputs...)
	p.view.Observe()
	if before.Outcome == game.Unfinished {
		p.autosaver.observe()
	}
	if p.Recorder.Game.Status().Level != before.Level {
		// Fire that is still held from the last level must not start the next.
		p.app.Controls.DropPresses()
	}
}

// Look returns the look of the game's menus.
func (p *Play) Look() app.Look { return p.Module.About.Look }

// DrawUnder draws the game under a page, once it has begun.
func (p *Play) DrawUnder() bool {
	if p.view != nil {
		p.followLanguage()
		p.view.Draw(1)
	}
	return p.view != nil
}

func (p *Play) followLanguage() {
	if p.language != lang.Current() {
		p.makeView()
	}
}

// Draw draws the game, and any menu over it.
func (p *Play) Draw(between float64) {
	p.view.Draw(between)
	p.app.UI.Canvas.Camera = render.Camera{}
	p.app.UseSkin(p.Look())
	p.drawRewind()
	if p.app.Meter.On {
		drawHitBoxes(p.app.UI, p.view, p.Recorder.Game)
	}
	if !p.Recorder.Over() {
		p.pause.draw()
		notes, hasNotes := p.view.(app.PauseNotes)
		if hasNotes && p.pause.open {
			notes.DrawBesidePause()
		}
	} else if p.Choices() != nil {
		verdict := ui.Body
		verdict.Color = ui.Mist
		p.app.UI.Canvas.Text(p.autosaver.verdict, physics.V(app.Middle, 492), verdict)
		p.endMenu.Draw(p.app.UI)
	}
}
