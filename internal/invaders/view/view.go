// Package view is the look and sound of Invaders.
package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// View shows one game. Times are in seconds.
type View struct {
	ui.Feel
	audience app.Audience
	gui      *ui.Context
	canvas   *render.Canvas
	game     *rules.Game
	looks    map[string]look
	// credits is the count of coins in the machine, which the view only reads.
	credits *int
	// over is the clock's reading when the game ended.
	over   float64
	sparks *render.Particles
	party  party
}

// look has the sprites of a kind: two poses, and two of its death.
type look struct {
	kind         *rules.Kind
	poses, death [2]*render.Sprite
}

func (l look) tint() render.Color { return colors[l.kind] }

func loadLooks(art *render.Atlas) map[string]look {
	first := func(names ...string) *render.Sprite {
		for _, name := range names {
			if art.Has(name) {
				return art.Sprite(name)
			}
		}
		return art.Sprite("splash")
	}
	looks := map[string]look{}
	for _, kind := range rules.Kinds {
		name := kind.Name
		looks[name] = look{
			kind, [2]*render.Sprite{art.Sprite(name + "-1"), first(name+"-2", name+"-1")},
			[2]*render.Sprite{first(name+"-death-1", name+"-death"), first(name+"-death-2", name+"-death")},
		}
	}
	return looks
}

// New makes the view for a game of Invaders. The march is all the music that it has.
func New(gui *ui.Context, g *rules.Game, audience app.Audience, credits *int) *View {
	v := &View{
		credits:  credits,
		audience: audience,
		gui:      gui,
		canvas:   gui.Canvas,
		game:     g,
		looks:    loadLooks(gui.Canvas.Atlas("invaders")),
		sparks:   render.NewParticles(512, render.Add),
	}
	v.loadParty()
	v.Jump()
	gui.Speaker.PlaySong("")
	return v
}

// Jump shows the game as it now is.
func (v *View) Jump() {
	v.over = v.Clock - 1
	v.party.ForgetStandings()
}

// Observe takes in the tick that has just been played.
func (v *View) Observe() {
	for _, event := range v.game.Events() {
		v.show(event)
		v.sound(event)
	}
	if v.game.Outcome == game.Unfinished {
		v.over = v.Clock
		v.hum()
	}
}

// Animate moves the effects on. Invaders has pauses enough of its own, so it never holds the game.
func (v *View) Animate(elapsed time.Duration) time.Duration {
	seconds, gameTime := v.Advance(elapsed)
	v.sparks.Update(seconds)
	return gameTime
}

// Field returns the tube of the cabinet.
func (v *View) Field() physics.Box { return tube }

// RestingPointer returns the place of the muzzle of a seat's cannon.
func (v *View) RestingPointer(seat int) physics.Vec {
	return toScreen(physics.V(float64(v.game.CannonOf(seat).X+rules.Muzzle)+0.5, rules.CannonY))
}

// ToField maps a point on the screen into the field.
func (v *View) ToField(point physics.Vec) physics.Vec { return point.Sub(origin).Scale(1.0 / pixel) }

// ToScreen maps a point in the field to the screen.
func (v *View) ToScreen(point physics.Vec) physics.Vec { return toScreen(point) }

// Draw draws the whole screen, from back to front.
func (v *View) Draw(between float64) {
	drawCabinet(v.gui, v.Clock)
	if v.game.Outcome == game.Unfinished {
		v.canvas.Camera.Offset = v.Shake.Offset()
		v.drawField(between)
		v.canvas.Camera = render.Camera{}
	}
	v.drawHUD()
	v.drawMessages()
}
