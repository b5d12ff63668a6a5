package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// In versus, the first seat guards the near end of the field and the second the far end. An arena with
// nothing to clear is a rally for goals, and any other is a race for its bricks.

const (
	// RoundsToWin rounds win a match. Rounds can be drawn, so it ends after mostRounds in any case.
	RoundsToWin, mostRounds = 2, 5
	// GoalsToWin goals win a rally.
	GoalsToWin = 5
	// GoalPoints is what a goal is worth in a race.
	GoalPoints = 500
	// When its time is up, the player who is ahead wins a round.
	rallyTicks, raceTicks = 180 * Hz, 120 * Hz
	// If a race's bricks are gone before shortestRaceTicks, they are laid out again.
	shortestRaceTicks = 60 * Hz
	// IntroTicks is how long a round is shown before it begins.
	IntroTicks = 3 * Hz
	// RestTicks is how long its result is shown.
	RestTicks = 3 * Hz
	// Each return of a rally adds rallyGain to the ball's speed, up to mostRallyGain. So every rally ends.
	rallyGain, mostRallyGain = 36, 1100
	// rutTicks is how long a ball may go without meeting a paddle or a brick.
	rutTicks = 9 * Hz
	// matchPaddleSpeed is the top speed of a paddle with any device, so that a mouse has no edge over keys.
	matchPaddleSpeed = 950
	// MostHandicap is the most steps of help. Each makes a player's paddle wider, and each ball that comes
	// their way slower, by so many percent.
	MostHandicap                               = 3
	handicapWidthPercent, handicapSlowsPercent = 18, 13
)

// Match is how a game of versus stands.
type Match struct {
	// Round counts from 1.
	Round int            `json:"round"`
	Wins  [MostSeats]int `json:"wins"`
	// IsRally is set if this round is for goals. Points then counts those.
	IsRally bool           `json:"is_rally,omitzero"`
	Points  [MostSeats]int `json:"points"`
	// Intro counts down to the start of the round.
	Intro int `json:"intro,omitzero"`
	// TicksLeft is the round's clock. Rest counts from 1 once the round is over.
	TicksLeft int `json:"ticks_left"`
	Rest      int `json:"rest,omitzero"`
}

// Leader returns the seat that is ahead in this round, from 1, or 0 if neither is.
func (m *Match) Leader() int { return game.PairScores(m.Points).Winner() }

func (g *Game) beginMatch() {
	g.Paddle.End = NearEnd
	g.Pair.Paddle.End = FarEnd
	g.beginRound(g.Start.Level)
}

func (g *Game) beginRound(arena int) {
	g.Paddle.X = Field.Center().X
	g.Pair.Paddle.X = Field.Center().X
	g.Match = Match{Round: g.Match.Round + 1, Wins: g.Match.Wins, Intro: IntroTicks, TicksLeft: raceTicks}
	g.beginLevel(arena)
	if g.mustClear > 0 {
		return
	}
	// A rally has one ball, and the players take turns to begin with it.
	g.Match.IsRally = true
	g.Match.TicksLeft = rallyTicks
	g.actFor(int((g.Start.Seed + uint64(g.Match.Round)) % MostSeats))
	g.Balls = append(g.Balls[:0], g.newBall())
}

// stepMatch plays one tick of versus.
func (g *Game) stepMatch() {
	m := &g.Match
	if m.Rest > 0 {
		g.movePaddles()
		g.rest()
		return
	}
	if m.Intro > 0 {
		g.introduceRound()
		return
	}
	g.play()
	g.serveAfterGoals()
	m.TicksLeft--
	if !m.IsRally && g.mustClear == 0 && raceTicks-m.TicksLeft < shortestRaceTicks {
		g.layOutLevel()
		g.happen(game.Event{Kind: WallRebuilt, Pos: Field.Center()})
	}
	decided := g.mustClear == 0
	if m.IsRally {
		decided = max(m.Points[0], m.Points[1]) >= GoalsToWin
	}
	if decided || m.TicksLeft <= 0 {
		g.endRound()
	}
}

// introduceRound plays a tick in which the paddles move and no ball is launched.
func (g *Game) introduceRound() {
	g.Match.Intro--
	for seat := range g.inputs {
		g.inputs[seat].Fire = false
	}
	for i := range g.Balls {
		g.Balls[i].Away = 0
	}
	g.play()
}

// defenderOf returns the seat that guards the end which is nearer to a place.
func defenderOf(place physics.Vec) int {
	if place.Y < Field.Center().Y {
		return 1
	}
	return 0
}

// scoreGoal acts on a ball that has left the field at one end.
func (g *Game) scoreGoal(ball *Ball) {
	defender := defenderOf(ball.Pos)
	g.conceded[defender] = true
	g.actFor(otherSeat(defender))
	event := game.Event{Kind: Goal, Pos: ball.Pos}
	if g.Match.IsRally {
		g.Match.Points[g.Pair.Acting]++
		g.SpeedGained = 0
	} else {
		event.Points = g.earn(GoalPoints)
	}
	g.happen(event)
}

// serveAfterGoals gives a ball to a player who has let one through, unless spare balls are in play.
func (g *Game) serveAfterGoals() {
	wanted := MostSeats
	if g.Match.IsRally {
		wanted = 1
	}
	for seat, conceded := range g.conceded {
		if conceded && len(g.Balls) < wanted {
			g.actFor(seat)
			g.Balls = append(g.Balls, g.newBall())
		}
	}
	clear(g.conceded[:])
}

// quickenRally is called at each return.
func (g *Game) quickenRally() {
	if g.Match.IsRally {
		g.SpeedGained = min(g.SpeedGained+rallyGain, mostRallyGain)
		g.applyStats()
	}
}

// recallBallsInARut brings back any ball that goes to and fro between walls.
func (g *Game) recallBallsInARut() {
	for i := range g.Balls {
		ball := &g.Balls[i]
		if ball.Hold != Flying {
			continue
		}
		ball.Away++
		if ball.Away >= rutTicks {
			g.recall(ball)
		}
	}
}

func (g *Game) endRound() {
	m := &g.Match
	m.Rest = 1
	g.clearFalling()
	if m.Leader() > 0 {
		m.Wins[m.Leader()-1]++
		g.actFor(m.Leader() - 1)
	}
	g.happen(game.Event{Kind: RoundEnded, Pos: Field.Center()})
}

// rest shows the result of a round, and then goes on to the next arena or ends the match.
func (g *Game) rest() {
	m := &g.Match
	m.Rest++
	switch {
	case m.Rest <= RestTicks:
	case max(m.Wins[0], m.Wins[1]) >= RoundsToWin || m.Round >= mostRounds:
		g.leave(game.Won)
	case g.Start.Alone:
		g.beginRound(g.Level)
	default:
		g.beginRound(g.Level%g.LevelSet.Count() + 1)
	}
}

func (g *Game) handicapOf(seat int) int {
	if !g.Mode.IsVersus {
		return 0
	}
	return g.Start.Party[seat].Handicap
}

// Pace returns the share of its speed at which a handicap lets a ball fly.
func (g *Game) Pace(ball Ball) float64 {
	receiver := 0
	if ball.Vel.Y < 0 {
		receiver = 1
	}
	return float64(100-handicapSlowsPercent*g.handicapOf(receiver)) / 100
}

// isInALane reports whether a box reaches into the room that an arena leaves for a paddle.
func (g *Game) isInALane(box physics.Box) bool {
	return g.Mode.IsVersus && (box.Min.Y < level.ArenaMargin-1 || box.Max.Y > Field.Max.Y-level.ArenaMargin+1)
}
