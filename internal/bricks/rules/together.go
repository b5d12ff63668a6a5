package rules

import "breakout/internal/game"

// Two who play together have a paddle and a ball each, and share their lives, their combo and their perks.

const (
	// PassHits is what a pass adds to the combo.
	PassHits = 2
	// Two balls clear a level sooner than one, so the par is togetherParPercent of the usual.
	togetherParPercent = 60
)

// IsTogether reports whether two play on one side.
func (g *Game) IsTogether() bool { return g.Seats() > 1 && !g.Mode.IsVersus }

// Par returns the seconds within which the level earns its star or its medal, or 0 if it has no par.
func (g *Game) Par() int {
	if g.IsTogether() {
		return (g.Layout().Par*togetherParPercent + 99) / 100
	}
	return g.Layout().Par
}

// Picker returns the seat whose turn it is to pick a perk or a road.
func (g *Game) Picker() int { return g.Pair.Picks % g.Seats() }

// beginTogether puts the paddles side by side.
func (g *Game) beginTogether() {
	g.Paddle.X = Field.Max.X / 3
	g.Pair.Paddle.X = 2 * Field.Max.X / 3
}

// notePass feeds the combo, for a ball that one paddle has sent and the other has returned.
func (g *Game) notePass(ball *Ball) {
	g.noteShare(Share{Passes: 1})
	g.happenAt(BallPassed, ball)
	for range PassHits {
		g.feedCombo()
	}
}

// isBallShort reports whether only one of the two still has a ball.
func (g *Game) isBallShort() bool {
	return g.IsTogether() && len(g.Balls) == 1 && !g.MiniGame.On() && g.Phase() <= InPlay
}

// replaceBall spends a life on a new ball, while the other flies on.
func (g *Game) replaceBall(endless bool) {
	g.actFor(otherSeat(g.Balls[0].Owner))
	goesOn := g.spendLife(endless)
	if !goesOn {
		g.leave(game.Lost)
		return
	}
	g.SpeedGained = 0
	g.applyStats()
	g.resizePaddle(g.fullWidth() - g.actingPaddle().Width)
	g.Balls = append(g.Balls, g.newBall())
}
