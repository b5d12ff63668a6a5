// Package view is the look and sound of Bricks.
package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// View shows one game. Times are in seconds, and places in field units unless they say otherwise.
type View struct {
	ui.Feel
	audience app.Audience
	gui      *ui.Context
	canvas   *render.Canvas
	game     *rules.Game
	theme    theme
	art      art

	// before and now are the moving things as the last two ticks left them.
	before, now   pose
	level, player int
	// These are readings of the clock.
	levelBegan, launched, over float64

	effects
	hud
	combo combo
	words prompts
}

// pose is where the things are that move freely.
type pose struct {
	paddleX float64
	balls   []rules.Ball
}

// New makes the view for a game of Bricks.
func New(gui *ui.Context, g *rules.Game, audience app.Audience) *View {
	v := &View{
		audience: audience,
		gui:      gui,
		canvas:   gui.Canvas,
		game:     g,
		art:      loadArt(gui),
		effects:  newEffects(),
		over:     ui.Never,
	}
	v.notePose()
	v.noteLevel()
	v.announcement.at = ui.Never
	v.starsAt = ui.Never
	if g.Tick > 0 {
		v.Jump()
	}
	gui.Speaker.PlaySong(v.song())
	return v
}

func (v *View) song() string {
	if v.game.Outcome != game.Unfinished {
		return ""
	}
	return v.theme.song
}

// Jump shows the game as it now is, with nothing left to ease in.
func (v *View) Jump() {
	v.notePose()
	if v.game.Level != v.level || v.game.Player != v.player {
		v.noteLevel()
	}
	v.notePose()
	v.levelBegan = ui.Never
	v.launched = ui.Never
	v.over = ui.Never
	if v.game.Outcome != game.Unfinished {
		v.over = v.Clock - 1
	}
	v.shownScore = float64(v.game.Score)
	v.paddleWidth = v.game.Paddle.Width
	v.heartRise = oneIf(v.game.Heart)
	v.followSpoiler()
	v.gui.Speaker.PlaySong(v.song())
}

// Observe takes in the tick that has just been played.
func (v *View) Observe() {
	v.notePose()
	for _, event := range v.game.Events() {
		v.show(event)
		v.sound(event)
	}
	if v.game.Level != v.level || v.game.Player != v.player {
		v.noteLevel()
	}
	if v.game.Outcome == game.Unfinished {
		v.over = ui.Never
		v.leaveTrails()
	} else if v.over == ui.Never {
		v.over = v.Clock
	}
	v.gui.Speaker.PlaySong(v.song())
}

func (v *View) notePose() {
	v.before, v.now = v.now, v.before
	v.now.paddleX = v.game.Paddle.X
	v.now.balls = append(v.now.balls[:0], v.game.Balls...)
}

func (v *View) noteLevel() {
	v.notePose()
	v.level = v.game.Level
	v.levelBegan = v.Clock
	v.launched = ui.Never
	v.player = v.game.Player
	v.paddleWidth = v.game.Paddle.Width
	v.theme = themeOf(v.game)
	v.art.backdrop = v.canvas.Atlas(v.theme.world).Sprite("backdrop")
	v.noteCard()
	boss := v.game.Layout().Boss
	if boss != "" {
		for i, pose := range [...]string{"-1", "-2", "-hit", "-bolt"} {
			v.art.boss[i] = v.canvas.Atlas("bosses").Sprite(boss + pose)
		}
	}
}

// Animate moves the effects on, and returns the time that passes in the game.
func (v *View) Animate(elapsed time.Duration) time.Duration {
	seconds, gameTime := v.Advance(elapsed)
	v.animateEffects(seconds)
	v.shownScore = ui.Approach(v.shownScore, float64(v.game.Score), 0.04, seconds)
	return gameTime
}

// Draw draws the whole screen, from back to front.
func (v *View) Draw(between float64) {
	v.drawWorld()
	if v.game.Outcome != game.Lost {
		v.drawField(between)
	}
	v.canvas.Camera = render.Camera{}
	v.drawHUD()
	v.drawMessages()
}
