package view

import (
	"fmt"
	"math"

	"breakout/internal/app"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/ui"
)

// cheerSeconds is how long the field is left to its fireworks before the tally covers it.
const cheerSeconds = 0.45

// tallyAge returns the seconds for which the tally has been on the screen, or less than 0.
func (v *View) tallyAge() float64 { return float64(v.game.Progress.TallyTicks)/rules.Hz - cheerSeconds }

// noteTally works out what the tally says, once for each level.
func (v *View) noteTally() {
	g := v.game
	if g.Phase() != rules.Tallying {
		v.tally = ui.Tally{}
		return
	}
	if v.tally.Title != "" {
		return
	}
	p := g.Progress
	v.tally = ui.Tally{
		Heading: lang.Text("LEVEL %d CLEARED", g.Level),
		Title:   v.card.name,
		Figures: []ui.TallyFigure{
			{Label: "TIME", Value: clockText(p.Ticks)},
			{Label: "LIVES", Value: lang.Number(g.Status().Lives)},
			{Label: "BEST COMBO", Value: comboText(p.BestCombo)},
			{Label: "POINTS", Value: lang.Number(g.LevelScore())},
		},
	}
	if g.Player > 0 {
		v.tally.Heading = fmt.Sprintf("%s  ·  %s", v.party.Names[g.Player-1], v.tally.Heading)
	}
	if g.Seats() > 1 {
		v.tally.Shares = v.shares()
	}
	if g.LevelSet.ID(g.Level) != "" {
		v.tally.Stars = starReasons(g)
	}
	if !v.audience.Spectating {
		v.tally.Prompt = v.prompts().goOn
	}
}

func comboText(hits int) string { return lang.Count("%d hit|%d hits", hits) }

// clockText rounds up, so that a time which misses the par never reads as the par.
func clockText(ticks int) string { return ui.Minutes(math.Ceil(float64(ticks) / rules.Hz)) }

func starReasons(g *rules.Game) []ui.TallyStar {
	quick := lang.Text("No par to beat")
	if g.Par() > 0 {
		quick = lang.Text("Within %s##a time, such as 1:05", ui.Minutes(float64(g.Par())))
	}
	return []ui.TallyStar{
		{Earned: true, Reason: lang.Text("Cleared")},
		{Earned: g.NoLifeLost(), Reason: lang.Text("No life lost")},
		{Earned: g.WithinPar(), Reason: quick},
	}
}

func (v *View) drawTally() {
	if v.tally.Title != "" && v.tallyAge() >= 0 {
		v.tally.Draw(v.gui, v.tallyAge())
	}
}

// drawSummary sums up the whole game, to either side of its closing message.
func (v *View) drawSummary() {
	g := v.game
	if !g.Mode.HasTally {
		return
	}
	if v.summary == nil {
		cleared := g.Level - g.Start.Level - g.Tally.Warps + int(oneIf(g.Outcome == game.Won))
		v.summary = []ui.TallyFigure{
			{Label: "LEVELS CLEARED", Value: lang.Number(max(cleared, 0))},
			{Label: "BEST COMBO", Value: comboText(g.Tally.BestCombo)},
			{Label: "TIME", Value: ui.Minutes(float64(g.Tick) / rules.Hz)},
			{Label: "STARS", Value: lang.Number(g.Tally.Stars)},
		}
		if g.Mode.HasPerks {
			v.summary[0].Label = "STOPS CLEARED"
			v.summary[3] = ui.TallyFigure{Label: "RANK", Value: lang.Number(g.Rank())}
		} else if g.LevelSet.ID(g.Level) == "" {
			v.summary[3] = ui.TallyFigure{Label: "LIVES LOST", Value: lang.Number(g.Tally.LivesLost)}
		}
	}
	for i, figure := range v.summary {
		figure.Draw(v.gui, physics.V(app.Middle+330*float64(2*(i%2)-1), 200+190*float64(i/2)))
	}
}
