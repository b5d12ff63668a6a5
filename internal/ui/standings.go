package ui

import (
	"cmp"
	"slices"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
)

// Contest says how the players of a game stand to each other.
type Contest int

// The contests.
const (
	// InTurns has each play a game of their own, for the highest score.
	InTurns Contest = iota
	// Together has all on one side, to win or lose as one.
	Together
	// Match has them play against each other, for rounds.
	Match
)

// standings is the end of a game for several.
type standings struct {
	// heading stands above the verdict, which names the winner.
	heading, verdict string
	isTeam           bool
	names            Names
	scores           game.Scores
	// order has the players from the best.
	order []int
}

// newStandings ranks the players of a game that has ended.
func newStandings(g game.Game, contest Contest, names Names) *standings {
	scores := game.Standings(g)
	s := &standings{isTeam: contest == Together, names: names, scores: scores}
	s.order = []int{0, 1, 2, 3}[:scores.Count]
	slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(scores.Of[b], scores.Of[a]) })
	switch contest {
	case InTurns:
		s.heading = lang.Text("GAME OVER")
	case Together:
		s.heading = lang.Text("POINTS TOGETHER: %d", scores.Of[0]+scores.Of[1])
	case Match:
		s.heading = lang.Text("ROUNDS WON")
	}
	switch {
	case s.isTeam && g.Status().Outcome == game.Won:
		s.verdict = lang.Text("YOU WIN!")
	case s.isTeam:
		s.verdict = lang.Text("GAME OVER")
	case scores.Winner() > 0:
		s.verdict = lang.Text("%s wins", names[scores.Winner()-1])
	default:
		s.verdict = lang.Text("A draw")
	}
	return s
}

// draw draws the standings as they are at an age, in seconds. The screen adds its buttons below.
func (s *standings) draw(gui *Context, age float64) {
	const middle, width = render.Width / 2, 700
	panel := physics.BoxAt(physics.V(middle, 368), physics.V(width+40, 600))
	// Twice, since a panel lets a little of what is behind it through.
	gui.Panel(panel, 0)
	gui.Panel(panel, 0)
	gui.Canvas.Text(s.heading, physics.V(middle, 106), Label)
	verdict := Banner
	verdict.MaxWidth = width - 70
	place := physics.V(middle, 164-30*gui.Arrive(age, 0.4))
	if s.scores.Winner() > 0 && !s.isTeam {
		gui.NameTag(s.scores.Winner()-1, s.verdict, place, verdict)
	} else {
		verdict.Title = true
		gui.Canvas.Text(s.verdict, place, verdict)
	}
	step := min(92, 256/float64(len(s.order)))
	for rank, player := range s.order {
		y := 344 + step*(float64(rank)-float64(len(s.order)-1)/2)
		s.drawRow(gui, player, physics.BoxAt(physics.V(middle, y), physics.V(width-60, step-8)))
	}
}

func (s *standings) drawRow(gui *Context, player int, box physics.Box) {
	at := func(x float64) physics.Vec { return physics.V(box.Min.X+x, box.Center().Y) }
	name := render.Font{Size: 30, Bold: true, Color: PlayerColors[player], Align: render.Left, MaxWidth: 320}
	score := Figure
	score.Align = render.Right
	gui.Key(box, false)
	if s.scores.Winner() == player+1 {
		gui.Canvas.Fit(gui.SeatArt("crown"), physics.BoxAt(at(42), physics.V(52, 40)), render.Style{})
		score.Color = Gold
	}
	gui.Mark(player, at(100), 32, 0)
	gui.Canvas.Text(s.names[player], at(128), name)
	gui.Canvas.Number("", s.scores.Of[player], at(box.Size().X-24), score)
}
