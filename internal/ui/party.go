package ui

import (
	"cmp"
	"math"
	"slices"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/textfile"
)

// This file shows the players of a game for several. They count from 0.

// PlayerColors has each player's colour. Each has a shape too, for those who cannot tell colours apart.
var PlayerColors = [game.MostPlayers]render.Color{0x35e0ff, 0xff9f43, 0x6be36b, 0xff7ad9}

var markNames = [game.MostPlayers]string{"mark-1", "mark-2", "mark-3", "mark-4"}

// botNames has what a bot of each skill is called.
var botNames = map[game.Skill]lang.Message{
	game.Novice: "Novice bot", game.Average: "Average bot", game.Expert: "Expert bot", game.Perfect: "Champion bot",
}

// Names has what each player is called.
type Names [game.MostPlayers]string

// NamesOf returns the names of a party. A player who has given none goes by their number.
func NamesOf(party game.Party) (names Names) {
	for i, player := range party {
		names[i] = cmp.Or(lang.Text(botNames[player.Bot]), NameOf(player.Name, player.Profile))
		names[i] = cmp.Or(names[i], lang.Text("Player %d", i+1))
	}
	return names
}

// NameOf returns a player's name for the screen. The guest's profile has one in each language.
func NameOf(name, profileID string) string {
	if profileID == "guest" {
		return lang.Text("Guest")
	}
	return textfile.Printable(name)
}

// Each returns a sentence about each player, from a message with a %s for the name.
func (n Names) Each(message lang.Message) (sentences Names) {
	for i, name := range n {
		sentences[i] = lang.Text(message, name)
	}
	return sentences
}

// SeatArt returns one of the sprites of games for several.
func (gui *Context) SeatArt(name string) *render.Sprite {
	return gui.Canvas.Atlas("seats").Sprite(name)
}

// Mark draws a player's shape, in their colour.
func (gui *Context) Mark(player int, center physics.Vec, side, fade float64) {
	box := physics.BoxAt(physics.V(math.Round(center.X), math.Round(center.Y)), physics.V(side, side))
	gui.Canvas.Fit(gui.SeatArt(markNames[player]), box, render.Style{Fade: fade})
}

// NameTag draws a player's shape and some text in their colour, side by side round a point.
func (gui *Context) NameTag(player int, text string, center physics.Vec, font render.Font) {
	font.Color = PlayerColors[player]
	font.Align = render.Left
	side := math.Round(0.9 * font.Size)
	left := center.X - (gui.Canvas.TextWidth(text, font)+1.3*side)/2
	gui.Mark(player, physics.V(left+side/2, center.Y), side, font.Fade)
	gui.Canvas.Text(text, physics.V(left+1.3*side, center.Y), font)
}

// Announce says something of a player in large letters, on a panel round a point.
func (gui *Context) Announce(player int, text string, center physics.Vec, fade float64) {
	font := Banner
	font.Fade = fade
	font.MaxWidth = 700
	panel := physics.BoxAt(center, physics.V(gui.Canvas.TextWidth(text, font)+130, 96))
	gui.Panel(panel, fade)
	gui.NameTag(player, text, center, font)
}

// Standings is the end of a game for several. The zero value is none.
type Standings struct {
	// Heading stands above the name of the winner.
	Heading string
	verdict string
	// isTeam is set where all have played on one side.
	isTeam bool
	names  Names
	scores game.Scores
	// order has the players from the best.
	order []int
}

// NewStandings ranks the players by their scores.
func NewStandings(heading string, names Names, scores game.Scores) Standings {
	s := Standings{Heading: heading, verdict: lang.Text("A draw"), names: names, scores: scores}
	if scores.Winner() > 0 {
		s.verdict = lang.Text("%s wins", names[scores.Winner()-1])
	}
	s.order = []int{0, 1, 2, 3}[:scores.Count]
	slices.SortStableFunc(s.order, func(a, b int) int { return cmp.Compare(scores.Of[b], scores.Of[a]) })
	return s
}

// NewTeamStandings is NewStandings for players on one side, who win or lose as one.
func NewTeamStandings(won bool, names Names, scores game.Scores) Standings {
	s := NewStandings(lang.Text("POINTS TOGETHER: %d", scores.Of[0]+scores.Of[1]), names, scores)
	s.isTeam = true
	s.verdict = lang.Text("GAME OVER")
	if won {
		s.verdict = lang.Text("YOU WIN!")
	}
	return s
}

// Draw draws the standings as they are at an age, in seconds. The screen adds its buttons below.
func (s *Standings) Draw(gui *Context, age float64) {
	const middle, width = render.Width / 2, 700
	panel := physics.BoxAt(physics.V(middle, 368), physics.V(width+40, 600))
	// Twice, since a panel lets a little of what is behind it through.
	gui.Panel(panel, 0)
	gui.Panel(panel, 0)
	gui.Canvas.Text(s.Heading, physics.V(middle, 106), Label)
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

func (s *Standings) drawRow(gui *Context, player int, box physics.Box) {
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
