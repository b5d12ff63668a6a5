// Package view is the look and sound of Bricks.
package view

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/bricks/cards"
	"breakout/internal/bricks/minigame"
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
	before, now pose
	// showing says what is on the field.
	showing scene
	// These are readings of the clock.
	levelBegan, launched, over float64

	effects
	hud
	expedition expedition
	party      party
	// clawX is where a mini-game's claw is on the screen, and miniCard is the mini-game's picture.
	clawX        float64
	miniCard     *render.Sprite
	closeUp      closeUp
	pitch        pitch
	words        prompts
	controlNames controlNames
}

// scene is one level or mini-game of one player, or one round of a match.
type scene struct {
	level, player, round int
	miniGame             minigame.Kind
}

func sceneOf(g *rules.Game) scene { return scene{g.Level, g.Player, g.Match.Round, g.MiniGame.Kind} }

// pose is where the things are that move freely.
type pose struct {
	paddleX     [rules.MostSeats]float64
	motionTicks int
	balls       []rules.Ball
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
	if g.Mode.HasPerks {
		v.loadExpedition()
	}
	v.loadParty()
	v.toasts.waiting = make([]toast, 0, mostToasts)
	v.notePose()
	v.noteLevel()
	v.announcement.at = ui.Never
	v.comboChanged = ui.Never
	if g.Tick > 0 {
		v.Jump()
	}
	return v
}

func (v *View) song() string {
	g := v.game
	bossBeaten := g.Layout().Boss != "" && g.Boss.Hits == 0
	switch {
	case g.Phase() == rules.Choosing && (bossBeaten || g.Run.Choice.Cards.Count == 0):
		return "camp"
	case g.Outcome != game.Unfinished || bossBeaten:
		return ""
	}
	return v.theme.song
}

// Jump shows the game as it now is, with nothing left to ease in.
func (v *View) Jump() {
	v.notePose()
	if sceneOf(v.game) != v.showing {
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
	v.notePaddleWidths()
	v.party.ForgetStandings()
	v.heartRise = oneIf(v.game.Heart)
	v.followSpoiler()
	v.noteTally()
	v.noteChoice()
	v.summary = nil
	v.gui.Speaker.PlaySong(v.song())
}

// Observe takes in the tick that has just been played.
func (v *View) Observe() {
	v.notePose()
	for _, event := range v.game.Events() {
		v.show(event)
		v.sound(event)
	}
	if sceneOf(v.game) != v.showing {
		v.noteLevel()
	}
	v.observeFight()
	v.tickTheClock()
	v.watchForTheLastHit()
	v.noteTally()
	v.noteChoice()
	v.tally.Sound(v.gui, v.tallyAge())
	if v.ballsShow() {
		v.leaveTrails()
	}
	if v.game.Outcome == game.Unfinished {
		v.over = ui.Never
	} else if v.over == ui.Never {
		v.over = v.Clock
	}
	// A new game's music begins here, so that its first picture need not wait for the instruments to load.
	v.gui.Speaker.PlaySong(v.song())
}

func (v *View) notePose() {
	v.before, v.now = v.now, v.before
	for seat := range v.game.Seats() {
		v.now.paddleX[seat] = v.game.PaddleOf(seat).X
	}
	v.now.motionTicks = v.game.Progress.MotionTicks
	v.now.balls = append(v.now.balls[:0], v.game.Balls...)
}

func (v *View) noteLevel() {
	v.notePose()
	v.party.turnIsNew = v.game.Player != v.showing.player
	v.showing = sceneOf(v.game)
	v.levelBegan = v.Clock
	v.launched = ui.Never
	v.notePaddleWidths()
	v.theme = themeOf(v.game)
	v.closeUp = closeUp{zoom: 1}
	v.art.backdrop = v.canvas.Atlas(v.theme.backdrop).Sprite("backdrop")
	v.art.boss = loadBossArt(v.canvas, v.game)
	if v.theme.world != "" {
		v.art.frame = v.art.world(v.theme.world)["frame"]
	}
	v.expedition.hand = cards.NewHand(v.canvas, &v.game.Run.Hand)
	if v.game.MiniGame.On() {
		v.miniCard = v.miniArt("card-" + v.game.MiniGame.Kind.Entry().Name)
	}
	v.noteCard()
	if v.card.world != "" {
		// The bricks drop in after the world's title.
		v.levelBegan += titleSeconds
	}
}

// Animate moves the effects on, and returns the time that passes in the game.
func (v *View) Animate(elapsed time.Duration) time.Duration {
	seconds, gameTime := v.Advance(elapsed)
	v.animateEffects(seconds)
	v.animateCloseUp(seconds)
	v.animateClaw(seconds)
	v.toasts.update(seconds)
	v.shownScore = ui.Approach(v.shownScore, float64(v.game.Score), 0.04, seconds)
	return v.closeUp.slowed(gameTime)
}

// Draw draws the whole screen, from back to front.
func (v *View) Draw(between float64) {
	v.drawWorld()
	choosing := v.game.Phase() == rules.Choosing
	if v.game.Outcome != game.Lost && !choosing {
		v.drawField(between)
	}
	v.canvas.Camera = render.Camera{}
	switch {
	case choosing:
		v.drawChoice()
	case v.game.Mode.IsVersus:
		v.drawMatchHUD()
		v.drawMessages()
	default:
		v.drawHUD()
		v.drawMessages()
	}
	v.toasts.draw(v.gui)
}
