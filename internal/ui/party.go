package ui

import (
	"cmp"
	"math"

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

// Party is what a view keeps about the players of its game.
type Party struct {
	Count int
	Names Names
	// YourTurn has what is announced when each player's turn begins.
	YourTurn Names
	// standings is worked out when the game has ended.
	standings *standings
}

// NewParty returns the party of a game, which began with some players.
func NewParty(g game.Game, players game.Party) Party {
	names := NamesOf(players)
	return Party{Count: game.Standings(g).Count, Names: names, YourTurn: names.Each("%s's turn")}
}

// DrawStandings draws the result of a game that ended some seconds ago.
func (p *Party) DrawStandings(gui *Context, g game.Game, contest Contest, seconds float64) {
	if p.standings == nil {
		p.standings = newStandings(g, contest, p.Names)
	}
	p.standings.draw(gui, seconds)
}

// ForgetStandings is for a game that has been rewound, and may end in another way.
func (p *Party) ForgetStandings() { p.standings = nil }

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
