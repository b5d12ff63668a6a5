// Package minigame holds the rules of the six mini-games. Each is played on a board of pieces, in rounds
// that grow harder until one is failed. Bricks' rules fly the ball, and say which piece it has hit.
package minigame

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// The board covers the top of the field.
const (
	Columns = 12
	Rows    = 8
	Cells   = Columns * Rows
)

// CellSize is in field units.
var CellSize = physics.V(level.FieldWidth/float64(Columns), 54)

// second is the ticks in a second.
const second = 120

// In the first round, a hit is worth hitPoints and the round itself roundPoints. The second pays twice that.
const hitPoints, roundPoints = 100, 1000

// Role says what a piece is. The zero value is an empty cell.
type Role string

// Piece is what one cell holds.
type Piece struct {
	Role Role `json:"role,omitzero"`
	// Since is the tick at which it came into its cell, and From the cell that it came from. A new
	// piece comes from its own cell.
	Since int `json:"since,omitzero"`
	From  int `json:"from,omitzero"`
}

// Game is a mini-game under way. The zero value is none.
type Game struct {
	Kind Kind      `json:"kind"`
	Rand game.Rand `json:"rand"`
	// Tick counts from the first launch.
	Tick int `json:"tick"`
	// Rounds is how many have been won. RoundWon is set from such a win until the next round begins.
	Rounds   int  `json:"rounds"`
	RoundWon bool `json:"round_won,omitzero"`
	Failed   bool `json:"failed,omitzero"`
	// TimeLeft counts down from TimeLimit, in a round that has a limit.
	TimeLeft  int `json:"time_left,omitzero"`
	TimeLimit int `json:"time_limit,omitzero"`
	// Hits counts towards Goal, in a round that has a goal.
	Hits int `json:"hits,omitzero"`
	Goal int `json:"goal,omitzero"`
	// Beat is the ticks between two moves of the pieces.
	Beat int `json:"beat,omitzero"`
	// Claw and Prize are columns, in The Claw.
	Claw   int          `json:"claw,omitzero"`
	Prize  int          `json:"prize,omitzero"`
	Pieces [Cells]Piece `json:"pieces"`

	// ball is where the ball is during a call. No piece may come there.
	ball physics.Box
}

// On reports whether a mini-game is being played.
func (g *Game) On() bool { return g.Kind != None }

// Begin starts a mini-game with its first round.
func (g *Game) Begin(kind Kind, rand game.Rand) {
	*g = Game{Kind: kind, Rand: rand}
	kind.Entry().beginRound(g)
}

// Step plays one tick, with the ball in a place.
func (g *Game) Step(ball physics.Box) {
	entry := g.Kind.Entry()
	g.ball = ball
	g.Tick++
	switch {
	case g.RoundWon:
		g.RoundWon = false
		g.Hits = 0
		entry.beginRound(g)
	case g.Beat > 0 && g.Tick%g.Beat == 0:
		entry.move(g)
	}
	if g.TimeLimit > 0 {
		g.TimeLeft = max(g.TimeLeft-1, 0)
		g.Failed = g.Failed || g.TimeLeft == 0
	}
	g.ball = physics.Box{}
}

// Hit acts on a piece that the ball has hit, and returns the points for that.
func (g *Game) Hit(cell int) (points int) {
	if g.RoundWon || g.Failed {
		return 0
	}
	if g.IsTarget(cell) {
		points = hitPoints * (g.Rounds + 1)
	}
	g.Kind.Entry().hit(g, cell)
	if g.Goal > 0 && g.Hits >= g.Goal {
		g.RoundWon = true
	}
	if g.RoundWon {
		g.Rounds++
		points += roundPoints * g.Rounds
	}
	return points
}

// IsTarget reports whether the piece in a cell is worth hitting.
func (g *Game) IsTarget(cell int) bool {
	switch g.Pieces[cell].Role {
	case "", Owl, Girder:
		return false
	case LeftPad:
		return g.Prize < g.Claw
	case RightPad:
		return g.Prize > g.Claw
	}
	return true
}

// Possible reports whether a stored mini-game is one that play could have led to.
func (g *Game) Possible() bool {
	for _, piece := range g.Pieces {
		known := piece.Role == "" || slices.Contains(Roles, piece.Role)
		if !known || !game.AreCounts(piece.Since, piece.From, Cells-1-piece.From) {
			return false
		}
	}
	const mostRounds = 1000
	moves := g.Kind.Entry().move != nil
	return game.AreCounts(g.Tick, g.Rounds, mostRounds-g.Rounds, g.TimeLeft, g.TimeLimit, g.Hits, g.Goal, g.Beat) &&
		game.AreCounts(g.Claw, Columns-1-g.Claw, g.Prize, Columns-1-g.Prize) && (moves || g.Beat == 0)
}
