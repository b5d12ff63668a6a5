package view

import (
	"breakout/internal/game"
	"breakout/internal/invaders/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// party is the view's state for a game of two players, in turn or together.
type party struct {
	count int
	names ui.Names
	// yourTurn and isOut have what is announced of each player.
	yourTurn, isOut ui.Names
	// standings is worked out when the game has ended.
	standings *ui.Standings
}

func (v *View) loadParty() {
	p := &v.party
	p.count = game.Standings(v.game).Count
	p.names = ui.NamesOf(v.game.Start.Party)
	p.yourTurn = p.names.Each("%s's turn")
	p.isOut = p.names.Each("%s is out")
}

func (v *View) drawStandings() {
	if v.party.standings == nil {
		v.party.standings = new(v.newStandings())
	}
	v.party.standings.Draw(v.gui, v.Clock-v.over)
}

func (v *View) newStandings() ui.Standings {
	scores := game.Standings(v.game)
	if v.game.Seats() > 1 {
		return ui.NewTeamStandings(v.game.Outcome == game.Won, v.party.names, scores)
	}
	return ui.NewStandings(lang.Text("GAME OVER"), v.party.names, scores)
}

// drawWreck draws a cannon that has no lives left, and how far its repair has come.
func (v *View) drawWreck(seat int, center physics.Vec) {
	color := ui.PlayerColors[seat]
	v.canvas.Draw(v.looks[rules.Cannon.Name].death[0], center, render.Style{Tint: color, Fade: 0.35})
	note := lang.Message("Repair in the next wave")
	if v.game.CanBeRepaired(seat) {
		note = "Stand here to repair"
		share := float64(v.game.CannonOf(seat).Repair) / rules.RepairTicks
		v.gui.Bar(physics.BoxAt(center.Sub(physics.V(0, 26)), physics.V(64, 12)), share, color)
	}
	x := physics.Clamp(center.X, tube.Min.X+140, tube.Max.X-140)
	v.canvas.Message(note, physics.V(x, center.Y+44), render.Font{Size: 22, Bold: true, Color: color, MaxWidth: 270})
}
