package view

import (
	"cmp"
	"slices"
	"time"

	"breakout/internal/app"
	"breakout/internal/bricks/minigame"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// pieceLook is how a piece of a mini-game looks and sounds.
type pieceLook struct {
	// frames are the two sprites that it takes turns with.
	frames [2]string
	color  render.Color
}

var pieceLooks = map[minigame.Role]pieceLook{
	minigame.Bomb:     {[2]string{"bomb-1", "bomb-2"}, 0xff6a2b},
	minigame.Spore:    {[2]string{"spore-1", "spore-2"}, 0x9be34b},
	minigame.Earth:    {[2]string{"earth", "earth"}, 0xb0845a},
	minigame.Rock:     {[2]string{"rock", "rock"}, 0x8892a8},
	minigame.Chest:    {[2]string{"chest-1", "chest-2"}, ui.Gold},
	minigame.Duck:     {[2]string{"duck-1", "duck-2"}, ui.Gold},
	minigame.Owl:      {[2]string{"owl-1", "owl-2"}, danger},
	minigame.LeftPad:  {[2]string{"pad-left", "pad-left"}, 0x3b9dff},
	minigame.RightPad: {[2]string{"pad-right", "pad-right"}, 0xff8a2b},
	minigame.Girder:   {[2]string{"girder", "girder"}, 0x8892a8},
	minigame.Bat:      {[2]string{"bat-1", "bat-2"}, 0xb07bff},
}

// hurrySeconds is when a mini-game's clock turns red and begins to tick.
const hurrySeconds = 5

func (v *View) miniArt(name string) *render.Sprite { return v.canvas.Atlas("minigames").Sprite(name) }

// drawMiniGame draws the pieces, and what else belongs to the mini-game.
func (v *View) drawMiniGame() {
	mini := &v.game.MiniGame
	for cell, piece := range &mini.Pieces {
		if piece.Role != "" {
			v.drawPiece(cell, piece)
		}
	}
	switch mini.Kind {
	case minigame.TinGallery:
		for _, row := range minigame.Lanes {
			v.drawStrip("rail", row)
		}
	case minigame.BatRaid:
		v.drawStrip("fence", minigame.Rows-1)
	case minigame.TheClaw:
		shelf := (minigame.PadRow - 1) * minigame.Columns
		v.canvas.Draw(v.miniArt("prize"), v.ToScreen(minigame.Box(shelf+mini.Prize).Center()), render.Style{})
		v.canvas.Draw(v.miniArt("claw"), physics.V(v.clawX, v.Field().Min.Y+50), render.Style{})
	}
}

// animateClaw slides the claw to its column.
func (v *View) animateClaw(seconds float64) {
	wanted := v.ToScreen(minigame.Box(v.game.MiniGame.Claw).Center()).X
	v.clawX = ui.Approach(cmp.Or(v.clawX, wanted), wanted, 0.06, seconds)
}

func (v *View) drawPiece(cell int, piece minigame.Piece) {
	const moveTicks = rules.Hz / 8
	mini := &v.game.MiniGame
	arrived := ui.Progress(float64(mini.Tick-piece.Since), 0, moveTicks)
	if piece.Since == 0 || mini.Failed {
		arrived = 1
	}
	box := v.boxToScreen(minigame.Box(cell))
	way := minigame.Box(piece.From).Min.Sub(minigame.Box(cell).Min)
	style := render.Style{Fade: (1 - arrived) * oneIf(piece.From == cell)}
	frame := int(3*v.Clock+0.37*float64(cell)) % 2 * int(oneIf(!v.gui.ReducedMotion))
	sprite := v.miniArt(pieceLooks[piece.Role].frames[frame])
	switch piece.Role {
	case minigame.Duck:
		style.Scale = physics.V(float64(minigame.LaneWay(cell/minigame.Columns)), 1)
	case minigame.LeftPad, minigame.RightPad:
		style.Fade = 0.55 * oneIf(!mini.IsTarget(cell))
	case minigame.Bomb:
		fuse := physics.BoxAt(physics.V(box.Center().X, box.Max.Y+8), physics.V(box.Size().X, 10))
		v.gui.Bar(fuse, float64(mini.TimeLeft)/float64(max(mini.TimeLimit, 1)), 0xff8a2b)
	}
	place := snap(box.Center().Add(way.Scale(v.scale() * (1 - arrived))))
	v.canvas.Fit(sprite, physics.BoxAt(place, physics.V(76, 61)), style)
}

// drawStrip repeats a sprite along the bottom of a row.
func (v *View) drawStrip(name string, row int) {
	sprite := v.miniArt(name)
	for column := range minigame.Columns {
		box := v.boxToScreen(minigame.Box(row*minigame.Columns + column))
		box.Min.Y = box.Max.Y - 4
		box.Max.Y = box.Min.Y + sprite.Size().Y
		// It is faint, since the ball flies over it.
		v.canvas.Fit(sprite, box, render.Style{Fade: 0.3})
	}
}

// drawMiniGamePanels shows the time that is left, the goal and the danger, as far as the mini-game has them.
func (v *View) drawMiniGamePanels(top float64) {
	mini := &v.game.MiniGame
	if mini.TimeLimit > 0 {
		top = v.drawGauge(top, "TIME", (mini.TimeLeft+rules.Hz-1)/rules.Hz,
			float64(mini.TimeLeft)/float64(mini.TimeLimit), mini.TimeLeft < hurrySeconds*rules.Hz)
	}
	if mini.Goal > 1 {
		top = v.drawGauge(top, "TO HIT", max(mini.Goal-mini.Hits, 0), float64(mini.Hits)/float64(mini.Goal), false)
	}
	if mini.Kind == minigame.Spores {
		spores := mini.Count(minigame.Spore)
		v.drawGauge(top, "SPORES", spores, float64(spores)/minigame.MostSpores, spores >= minigame.MostSpores-3)
	}
}

func (v *View) drawGauge(top float64, label lang.Message, number int, share float64, alarming bool) float64 {
	font := ui.Figure
	font.Color = ui.Gold
	if alarming {
		font.Color = danger
	}
	below := v.panel(rightColumn, top, 104)
	v.canvas.Message(label, physics.V(rightColumn, top+22), ui.Label)
	v.canvas.Number("", number, physics.V(rightColumn, top+54), font)
	v.gui.Bar(physics.BoxAt(physics.V(rightColumn, top+86), physics.V(132, 12)), share, font.Color)
	return below
}

// showMiniGame answers the events that only a mini-game has.
func (v *View) showMiniGame(event game.Event, place physics.Vec) {
	switch event.Kind {
	case rules.PieceHit:
		v.showPieceHit(event, place)
	case rules.RoundWon:
		v.Freeze(80 * time.Millisecond)
		v.gui.Confetti(&v.Rand, v.confetti, place, 30, 500, 1)
	case rules.MiniGameFailed:
		v.jolt(place, physics.V(0, 10))
		bomb := slices.IndexFunc(
			v.game.MiniGame.Pieces[:],
			func(p minigame.Piece) bool { return p.Role == minigame.Bomb },
		)
		if bomb >= 0 {
			v.explode(v.ToScreen(minigame.Box(bomb).Center()), 4)
			v.gui.Sound("brick-explosive")
		}
	}
}

func (v *View) showPieceHit(event game.Event, place physics.Vec) {
	role := minigame.Role(event.Subject)
	look := pieceLooks[role]
	v.ballHit = v.Clock
	v.sparks(place, 10, 300, look.color)
	if v.game.MiniGame.Pieces[event.Body].Role == "" {
		v.debris.Add(render.Particle{
			Sprite: v.miniArt(look.frames[0]), Pos: place, Vel: event.Dir.WithLen(160), Gravity: 1100,
			Spin: v.Rand.Between(-7, 7), Scale: 1, Grow: -0.8, Life: 0.55,
		})
	}
	switch {
	case role == minigame.Owl:
		v.Popups.Add(ui.Popup{Place: place, Word: "3 seconds lost", Color: danger})
	case event.Points > 0:
		v.Popups.Add(ui.Popup{Place: place, Points: event.Points, Color: ui.Gold, Large: v.game.MiniGame.RoundWon})
	}
}

// tickTheClock sounds each of a mini-game's last seconds.
func (v *View) tickTheClock() {
	left := v.game.MiniGame.TimeLeft
	if left > 0 && left <= hurrySeconds*rules.Hz && left%rules.Hz == 0 {
		v.gui.Sound("mini-tick")
	}
}

// drawFailure says how a mini-game has ended.
func (v *View) drawFailure() {
	mini := &v.game.MiniGame
	center := physics.V(app.Middle, 540+40*v.gui.Arrive(float64(v.game.Progress.FailedTicks)/rules.Hz, 0.3))
	font := ui.Figure
	font.Color = ui.Gold
	v.gui.Panel(physics.BoxAt(center, physics.V(560, 124)), 0)
	v.canvas.Message(mini.Kind.Entry().Failure, center.Sub(physics.V(0, 22)), font)
	v.canvas.Message("Rounds won: %d", center.Add(physics.V(0, 28)), ui.Heading, mini.Rounds)
}

// drawMiniGameEnding sums up a mini-game that was played by itself. The screen adds its buttons below.
func (v *View) drawMiniGameEnding() {
	mini := &v.game.MiniGame
	font := ui.Banner
	font.Color = ui.Gold
	v.gui.Panel(physics.BoxAt(physics.V(app.Middle, 378), physics.V(640, 580)), 0)
	v.canvas.Draw(v.miniCard, physics.V(app.Middle, 200), render.Style{})
	v.canvas.Message("Rounds won: %d", physics.V(app.Middle, 336), ui.Figure, mini.Rounds)
	v.canvas.Message("SCORE", physics.V(app.Middle, 404), ui.Label)
	v.canvas.Number("", v.game.Score, physics.V(app.Middle, 444), font)
}
