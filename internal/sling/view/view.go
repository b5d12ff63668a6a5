// Package view is the look and sound of Sling.
package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/physics/rigid"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

// View shows one game. Times are in seconds, and places in metres unless they say otherwise.
type View struct {
	// hints has each prompt that has been shown, wrapped.
	hints map[string]*ui.Hint
	ui.Feel
	audience app.Audience
	gui      *ui.Context
	game     *rules.Game
	Painter
	// skies has a landscape for each of a flight's later skies.
	skies []cutscene.Landscape

	// bodies has an entry for each piece of the stage's cast.
	bodies []body
	// These two are readings of the clock.
	stageBegan, phaseBegan float64
	phase                  rules.Phase
	shownScore, shownLife  float64

	camera camera
	// Overlay and LookCutShort are set by the controller. LookCutShort ends the first look at a new stage.
	Overlay      Overlay
	LookCutShort bool
	aim          aim
	prompts      prompts
	verdict      verdict
	// best is the player's highest score on this stage, as it was when the try began.
	best int
	effects
}

// body is what the view remembers of a rigid body.
type body struct {
	// before and now are where the last two ticks left it.
	before, now pose
	present     bool
	// struck is when it was last hit.
	struck float64
}

// New makes the view for a game of Sling.
func New(gui *ui.Context, g *rules.Game, audience app.Audience) *View {
	v := &View{audience: audience, gui: gui, game: g, Painter: NewPainter(gui), effects: newEffects()}
	v.hints = map[string]*ui.Hint{}
	gui.Canvas.ExpectManySprites()
	v.aim.twin = g.Twin()
	v.aim.path = make([]physics.Vec, 0, mostDots)
	v.beginStage()
	if g.Tick > 0 {
		v.Jump()
	}
	return v
}

func (v *View) beginStage() {
	first := v.stage != v.game.Stage()
	if first {
		v.Painter = v.For(v.game.Stage())
		v.skies = nil
		for _, sky := range v.stage.Skies {
			v.skies = append(v.skies, cutscene.NewLandscape(v.canvas, sky.Setting))
		}
	}
	if v.audience.LevelBest != nil {
		v.best = v.audience.LevelBest(v.stage.ID)
	}
	v.verdict = verdict{}
	v.kingFell = ui.Never
	v.bodies = v.bodies[:0]
	for range v.stage.Cast {
		v.bodies = append(v.bodies, body{struck: ui.Never})
	}
	v.noteBodies()
	v.debris.Clear()
	v.aim.stale = true
	v.shownLife = v.kingsLife()
	v.shownScore = float64(v.game.LevelScore())
	v.phase = v.game.Phase
	v.phaseBegan = v.Clock
	if first {
		v.stageBegan = v.Clock
		v.chatterDue = v.Clock + lookSeconds
		v.trail = v.trail[:0]
		v.camera = camera{zoom: 1}
		v.camera.framing = v.wantedFraming()
	}
}

// Jump shows the game as it now is, with nothing left to ease in.
func (v *View) Jump() {
	v.beginStage()
	v.stageBegan = ui.Never
	v.phaseBegan = ui.Never
	v.trail = v.trail[:0]
	v.struckSomething = v.game.Disturbed
	v.camera.framing = v.wantedFraming()
}

// Observe takes in the tick that has just been played.
func (v *View) Observe() {
	for _, event := range v.game.Events() {
		if event.Kind == rules.LevelBegun {
			v.beginStage()
		}
		v.show(event)
		v.sound(event)
	}
	v.noteBodies()
	if v.game.Phase != v.phase {
		v.phase = v.game.Phase
		v.phaseBegan = v.Clock
		v.aim.stale = true
	}
	v.leaveTrail()
	v.creak()
}

func (v *View) noteBodies() {
	for i := range v.bodies {
		b := &v.bodies[i]
		id := rigid.Body(i)
		wasPresent := b.present
		b.present = !v.game.World.Removed(id)
		if !b.present {
			continue
		}
		b.before = b.now
		b.now = (pose{v.game.World.Origin(id), v.game.World.Motion(id).Angle})
		if !wasPresent {
			b.before = b.now
		}
	}
}

// Animate moves the effects on, and returns the time that passes in the game.
func (v *View) Animate(elapsed time.Duration) time.Duration {
	seconds, gameTime := v.Advance(elapsed)
	v.animateVerdict()
	v.animateKingsFall(seconds)
	v.chatter()
	v.makeWayForPull(seconds)
	v.moveCamera(seconds)
	v.animateEffects(seconds)
	v.shownScore = ui.Approach(v.shownScore, float64(v.game.LevelScore()), 0.08, seconds)
	v.shownLife = ui.Approach(v.shownLife, v.kingsLife(), 0.15, seconds)
	v.gui.Speaker.PlaySong(v.song())
	return gameTime
}

// Draw draws the whole screen, from back to front.
func (v *View) Draw(between float64) {
	v.Lens = v.lens()
	if v.game.Decided() {
		between = 1
	}
	if v.stage.IsFlight() {
		v.drawFlight(between)
	} else {
		v.drawSiege(between)
	}
	v.debris.DrawThrough(v.canvas, v.artLens())
	v.drawFireballs()
	v.Popups.Draw(v.gui, v.lens())
	v.canvas.Camera = render.Camera{}
	v.drawHUD()
	v.drawVerdict()
}
