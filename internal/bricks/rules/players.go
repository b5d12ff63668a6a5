package rules

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
)

// PlayerGame is the game of a player who is not at the paddle.
type PlayerGame struct {
	Player       int           `json:"player"`
	Level        int           `json:"level"`
	Score        int           `json:"score"`
	SpareLives   int           `json:"spare"`
	FirstBrickID int           `json:"first_brick_id"`
	Bricks       []level.Brick `json:"bricks"`
	Boss         Boss          `json:"boss,omitzero"`
	Progress     Progress      `json:"progress,omitzero"`
	// Outcome is how their game has ended, if it has.
	Outcome game.Outcome `json:"outcome"`
}

// playerGame returns the part of the state that belongs to the player at the paddle.
func (s *State) playerGame() PlayerGame {
	return PlayerGame{
		Player:       s.Player,
		Level:        s.Level,
		Score:        s.Score,
		SpareLives:   s.SpareLives,
		FirstBrickID: s.FirstBrickID,
		Bricks:       s.Bricks,
		Boss:         s.Boss,
		Progress:     s.Progress,
		Outcome:      s.Outcome,
	}
}

// Turns returns how many players there are, and whose turn it is, from 1.
func (g *Game) Turns() (players, current int) { return 1 + len(g.Waiting), max(g.Player, 1) }

// Standing returns how a player's own game stands.
func (g *Game) Standing(player int) game.Standing {
	at := g.waitingIndex(player)
	if at < 0 {
		return game.Standing{Score: g.Score, Level: g.Level, Outcome: g.Outcome, Playing: g.Outcome == game.Unfinished}
	}
	p := &g.Waiting[at]
	return game.Standing{Score: p.Score, Level: p.Level, Outcome: p.Outcome, Playing: p.Outcome == game.Unfinished}
}

func (g *Game) waitingIndex(player int) int {
	return slices.IndexFunc(g.Waiting, func(p PlayerGame) bool { return p.Player == player })
}

// beginPlayers gives everybody the first level, and the first player the paddle.
func (g *Game) beginPlayers(count int) {
	for player := 1; player <= count; player++ {
		g.SpareLives = g.Mode.Lives - 1
		if count > 1 {
			g.Player = player
		}
		g.beginLevel(g.Start.Level)
		if player < count {
			g.Waiting = append(g.Waiting, PlayerGame{})
			g.swapWith(&g.Waiting[player-1], game.Unfinished)
		}
	}
	g.passTurn(game.Unfinished)
}

// swapWith leaves the paddle, with an outcome, to a player who was waiting.
func (g *Game) swapWith(waiting *PlayerGame, outcome game.Outcome) {
	next := *waiting
	*waiting = g.playerGame()
	waiting.Outcome = outcome
	g.Player = next.Player
	g.Level = next.Level
	g.Score = next.Score
	g.SpareLives = next.SpareLives
	g.FirstBrickID = next.FirstBrickID
	g.Bricks = next.Bricks
	g.Boss = next.Boss
	g.Progress = next.Progress
}

// passTurn gives the paddle to the next player who is still in, and reports whether there is one.
func (g *Game) passTurn(outcome game.Outcome) bool {
	at := g.waitingIndex(game.NextPlayer(g))
	if at < 0 {
		return false
	}
	g.swapWith(&g.Waiting[at], outcome)
	last := g.Waiting[at]
	g.Waiting = append(slices.Delete(g.Waiting, at, at+1), last)
	g.indexBricks()
	g.resetBallAndPowerUps()
	g.happen(game.Event{Kind: TurnPassed, Pos: Field.Center()})
	return true
}

// loseLife acts on the loss of the last ball.
func (g *Game) loseLife(endless bool) {
	if endless && !g.Mode.CountsLives || g.MiniGame.On() {
		g.serve()
		return
	}
	goesOn := g.spendLife(endless)
	if !goesOn {
		g.leave(game.Lost)
		return
	}
	turnPassed := g.passTurn(game.Unfinished)
	if !turnPassed {
		g.resetBallAndPowerUps()
	}
}

// spendLife counts a lost life, and reports whether there is another.
func (g *Game) spendLife(endless bool) bool {
	g.loseCombo()
	g.Progress.LivesLost += g.oneIfTallied()
	g.Tally.LivesLost += g.oneIfTallied()
	if !endless && g.SpareLives == 0 {
		g.noteDeeds()
		return false
	}
	if !endless {
		g.SpareLives--
	}
	g.happen(game.Event{Kind: LifeLost, Pos: g.actingPaddle().Box().Center()})
	return true
}

// oneIfTallied returns 1 in a mode that keeps a tally, and otherwise 0.
func (g *Game) oneIfTallied() int {
	if g.Mode.CountsLives {
		return 1
	}
	return 0
}

// leave ends a player's game. The last to leave ends it for all, and the best score then stands for it.
func (g *Game) leave(outcome game.Outcome) {
	turnPassed := g.passTurn(outcome)
	if turnPassed {
		return
	}
	// Key frames hold the order in which this leaves the waiting players, so it goes one swap at a time.
	for i := range g.Waiting {
		waiting := &g.Waiting[i]
		if waiting.Score > g.Score {
			bestOutcome := waiting.Outcome
			g.swapWith(waiting, outcome)
			g.indexBricks()
			outcome = bestOutcome
		}
	}
	g.Outcome = outcome
	if outcome == game.Won {
		g.happen(game.Event{Kind: GameWon, Pos: Field.Center()})
	} else {
		g.happen(game.Event{Kind: GameLost, Pos: Field.Center()})
	}
}
