package screen

import (
	"time"

	"breakout/internal/input"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/replay"
	"breakout/internal/ui"
)

// endGuardSeconds keeps a last frantic press from skipping the message at the end of a game.
const endGuardSeconds = 0.4

// Play is a game in the hands of a player.
type Play struct {
	kit     *ui.Kit
	begin   func() *replay.Take
	newView NewView
	back    Screen

	take    *replay.Take
	view    View
	toField func(physics.Vec) physics.Vec
	pause   *pause
	endMenu *ui.Menu
	overFor float64 // seconds since the game ended
	pace    Pace
	next    Screen
}

// NewPlay starts a game. It calls begin for that and for each restart. Leaving leads to back,
// which may be nil.
func NewPlay(kit *ui.Kit, hz int, begin func() *replay.Take, newView NewView, back Screen) *Play {
	p := &Play{kit: kit, begin: begin, newView: newView, back: back, pace: Pace{Hz: hz}}
	leave := ui.Item{Label: "Quit", Choose: func() { p.next = p.back }}
	if back != nil {
		leave.Label = "Main menu"
	}
	p.pause = newPause(kit, ui.Item{Label: "Restart", Choose: p.restart}, leave)
	p.endMenu = ui.Column(physics.V(render.Width/2, 520), ui.Item{Label: "Play again", Choose: p.restart}, leave)
	p.restart()
	return p
}

func (p *Play) restart() {
	p.take, p.overFor = p.begin(), 0
	p.view = p.newView(p.kit, p.take.Game)
	p.toField = p.view.ToField
	p.pause.clear()
	p.endMenu.Reset()
}

// Update runs whichever is in charge: the pause, the game or the menu at its end.
func (p *Play) Update(elapsed time.Duration) Screen {
	p.next, p.pace = p, Pace{Hz: p.pace.Hz}
	if !p.take.Over() {
		p.pause.update(elapsed.Seconds())
	} else {
		p.updateEnd(elapsed.Seconds())
	}
	if !p.pause.stopped() {
		p.pace.GameTime = p.view.Animate(elapsed)
	}
	// The pointer shows during the countdown, so the player sees where the paddle will go.
	if !p.pause.stopped() && !p.take.Over() {
		p.pace.PointerPen = p.view.Field()
	}
	return p.next
}

func (p *Play) updateEnd(seconds float64) {
	if p.overFor += seconds; p.overFor < endGuardSeconds {
		return
	}
	if p.kit.Controls.Pressed(input.Back) {
		p.kit.Sound("ui-back")
		p.next = p.back
		return
	}
	p.endMenu.Update(p.kit, seconds)
}

// Pace asks for ticks unless the game is paused.
func (p *Play) Pace() Pace { return p.pace }

// Tick plays one tick with the player's input.
func (p *Play) Tick() {
	level := p.take.Game.Status().Level
	p.take.Step(p.kit.Controls.Tick(p.pace.Hz, p.toField))
	p.view.Observe()
	if p.take.Game.Status().Level != level {
		// Fire that is still held from the last level must not start the next.
		p.kit.Controls.DropPresses()
	}
}

// Draw draws the game, and any menu over it.
func (p *Play) Draw(between float64) {
	p.view.Draw(between)
	if !p.take.Over() {
		p.pause.draw()
	} else if p.overFor >= endGuardSeconds {
		p.endMenu.Draw(p.kit)
	}
}
