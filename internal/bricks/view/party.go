package view

import (
	"fmt"

	"breakout/internal/app"
	"breakout/internal/bricks/powerup"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// party is the view's state for a game of several players. match.go has what only versus shows.
type party struct {
	ui.Party
	// wonTheRound has what is announced when each player wins a round.
	wonTheRound ui.Names
	// turnIsNew is set if the paddle has changed hands since the last level was shown.
	turnIsNew bool
	paddles   [rules.MostSeats]*render.Sprite
}

func (v *View) loadParty() {
	p := &v.party
	p.Party = ui.NewParty(v.game, v.game.Start.Party)
	if p.Count < 2 {
		return
	}
	p.wonTheRound = p.Names.Each("%s's round")
	for seat := range p.paddles {
		p.paddles[seat] = v.gui.SeatArt(fmt.Sprint("paddle-", seat+1))
	}
}

// drawWhoseTurn names the player who has been given the paddle, until they have launched the ball.
func (v *View) drawWhoseTurn() {
	// A bot launches at once, and is still named for long enough to be read.
	const leastSeconds = 1.2
	if v.game.Player == 0 || !v.party.turnIsNew || v.TitleShows() || v.game.Phase() > rules.InPlay {
		return
	}
	fade := 0.0
	if v.launched != ui.Never || v.game.Phase() == rules.InPlay {
		from := max(v.launched, v.levelBegan+leastSeconds)
		fade = ui.Progress(v.Clock, from, from+0.2)
	}
	if fade < 1 {
		player := v.game.Player - 1
		center := physics.V(app.Middle, 330-40*v.gui.Arrive(v.Clock-v.levelBegan, 0.3))
		v.gui.Announce(player, v.party.YourTurn[player], center, fade)
	}
}

// drawPlayers lists the scores of those who take turns, with the player at the paddle in gold.
func (v *View) drawPlayers(top float64) {
	const rowHeight = 30
	g := v.game
	if len(g.Waiting) == 0 {
		return
	}
	v.panel(rightColumn, top, 14+rowHeight*float64(v.party.Count))
	for player := range v.party.Count {
		y := top + 22 + rowHeight*float64(player)
		font := render.Font{Size: 20, Color: ui.Mist, Align: render.Right}
		if player+1 == g.Player {
			font.Color = ui.Gold
			font.Bold = true
		}
		v.gui.Mark(player, physics.V(rightColumn-58, y), 20, 0)
		v.canvas.Number("", g.Standing(player+1).Score, physics.V(rightColumn+66, y), font)
	}
}

// drawSeatTags shows the name and the points of two who play together, in the field's bottom corners.
func (v *View) drawSeatTags() {
	if !v.game.IsTogether() || v.game.Outcome != game.Unfinished {
		return
	}
	for seat, x := range [...]float64{app.Middle - 314, app.Middle + 314} {
		name := render.Font{Size: 18, Bold: true, Color: ui.PlayerColors[seat], Align: render.Left, MaxWidth: 136}
		v.gui.Panel(physics.BoxAt(physics.V(x, 701), physics.V(268, 34)), 0)
		v.gui.Mark(seat, physics.V(x-116, 701), 18, 0)
		v.canvas.Text(v.party.Names[seat], physics.V(x-102, 701), name)
		v.canvas.Number("", v.game.Pair.Points[seat], physics.V(x+124, 701), render.Font{Size: 18, Align: render.Right})
	}
}

// shares returns each seat's line in the tally.
func (v *View) shares() (lines []string) {
	for seat, share := range v.game.Pair.Shares {
		lines = append(lines, lang.Text("%s  ·  Bricks %d  ·  Passes %d  ·  Points %d",
			v.party.Names[seat], share.Bricks, share.Passes, share.Points))
	}
	return lines
}

func (v *View) drawStandings() {
	contest := ui.InTurns
	switch {
	case v.game.Mode.IsVersus:
		contest = ui.Match
	case v.game.IsTogether():
		contest = ui.Together
	}
	v.party.DrawStandings(v.gui, v.game, contest, v.Clock-v.over)
}

// showPair answers the events that only a game for two at once has.
func (v *View) showPair(event game.Event, place physics.Vec) {
	color := ui.PlayerColors[event.Seat]
	switch event.Kind {
	case rules.BallPassed:
		v.shockWave(place, 130, color)
		v.Popups.Add(ui.Popup{Place: place.Sub(physics.V(0, 44)), Word: "Pass!", Color: color})
	case rules.Goal:
		v.shockWave(place, 420, color)
		v.sparks(place, 24, 520, color)
		// In a race, goals are many and matter less.
		large := v.game.Match.IsRally
		// A goal is at the edge of the field, so its word goes twice the usual way towards the middle.
		nearTheEdge := v.besideBall(place)
		v.Popups.Add(ui.Popup{Place: v.besideBall(nearTheEdge), Word: "Goal!", Color: color, Large: large})
	case rules.AttackSent:
		target := v.ToScreen(event.Pos.Add(event.Dir))
		look := powerLooks[powerup.Named(event.Subject)]
		v.strike(place, target)
		v.sparks(target, 14, 340, danger)
		v.Popups.Add(ui.Popup{Place: v.besideBall(target), Word: look.label, Color: danger})
	case rules.WallRebuilt:
		v.levelBegan = v.Clock
		v.Popups.Add(ui.Popup{Place: place, Word: "More bricks!", Color: ui.Gold, Large: true})
	case rules.RoundEnded:
		v.gui.Confetti(&v.Rand, v.confetti, place, 60, 800, 1.6)
	}
}
