package view

import (
	"breakout/internal/invaders/rules"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// party is the view's state for a game of two players, in turn or together.
type party struct {
	ui.Party
	// isOut has what is announced of each player whose last life is lost.
	isOut ui.Names
}

func (v *View) loadParty() {
	p := &v.party
	p.Party = ui.NewParty(v.game, v.game.Start.Party)
	p.isOut = p.Names.Each("%s is out")
}

func (v *View) drawStandings() {
	contest := ui.InTurns
	if v.game.Seats() > 1 {
		contest = ui.Together
	}
	v.party.DrawStandings(v.gui, v.game, contest, v.Clock-v.over)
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
