package rules

import (
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/minigame"
	"breakout/internal/game"
	"breakout/internal/physics"
)

// A mini-game keeps its own board, and each of its pieces has a brick that stands in for it. So the ball
// and the bots need know nothing of mini-games.

const (
	// levelsAMiniGame is how many levels of a set come before each mini-game.
	levelsAMiniGame = 4
	// FailureTicks is how long the field stays as it was when a mini-game was failed.
	FailureTicks = 2 * Hz
	// nextBallTicks is how long a ball waits on the paddle once the mini-game's clock is running.
	nextBallTicks = 3 * Hz / 4
)

// miniLayouts has an empty level for each mini-game, by its kind.
var miniLayouts = func() (layouts [minigame.Count + 1]level.Level) {
	for kind := range layouts {
		entry := minigame.Kind(kind).Entry()
		layouts[kind] = level.Level{
			Name: string(entry.Title), Hint: string(entry.Lesson), World: entry.World,
			Columns: minigame.Columns, Rows: minigame.Rows, CellSize: minigame.CellSize,
			Bricks: make([]level.Brick, minigame.Cells),
		}
	}
	return layouts
}()

// miniGameAfter returns the mini-game that follows the present level of a set, or None.
func (g *Game) miniGameAfter() minigame.Kind {
	if !g.Start.MiniGames || !g.Mode.HasTally || g.Level%levelsAMiniGame != 0 {
		return minigame.None
	}
	turn := g.Start.Seed%uint64(minigame.Count) + uint64(g.Level/levelsAMiniGame)
	return minigame.Kind(1 + turn%uint64(minigame.Count))
}

func (g *Game) beginMiniGame(kind minigame.Kind) {
	g.MiniGame.Begin(kind, game.Rand(g.Start.Seed+uint64(g.Level)<<32))
	g.layOutLevel()
	g.matchPieces()
	g.happen(game.Event{Kind: MiniGameBegun, Pos: Field.Center(), Subject: kind.Entry().Name})
}

// matchPieces gives each piece its brick. A piece that is not worth hitting gets a solid one.
func (g *Game) matchPieces() {
	for cell, piece := range &g.MiniGame.Pieces {
		var brick level.Brick
		if g.MiniGame.IsTarget(cell) {
			brick.Kind = level.Plain
		} else if piece.Role != "" {
			brick.Kind = level.Solid
		}
		if g.Bricks[cell] != brick {
			g.put(cell, brick)
		}
	}
}

// runMiniGame plays the mini-game's side of a tick. It waits for the first launch.
func (g *Game) runMiniGame() {
	mini := &g.MiniGame
	if !mini.On() || mini.Tick == 0 && g.Phase() == WaitingToLaunch {
		return
	}
	if mini.RoundWon && mini.Kind.Entry().ServesEachRound {
		g.serve()
	}
	ball := &g.Balls[0]
	if ball.Hold == Serving {
		ball.Away++
		if ball.Away >= nextBallTicks {
			ball.Away = 0
			g.launch(ball)
		}
	}
	mini.Step(ball.Box())
	g.matchPieces()
	if mini.Failed {
		g.happen(game.Event{Kind: MiniGameFailed, Pos: Field.Center()})
	}
}

// hitPiece acts on a piece that the ball has hit.
func (g *Game) hitPiece(cell int, velocity physics.Vec) {
	mini := &g.MiniGame
	event := g.brickEvent(PieceHit, cell, velocity)
	event.Subject = string(mini.Pieces[cell].Role)
	rounds := mini.Rounds
	event.Points = g.earn(mini.Hit(cell))
	g.happen(event)
	if mini.Rounds > rounds {
		g.happen(game.Event{Kind: RoundWon, Pos: event.Pos})
	}
	g.matchPieces()
}

// miniGameOutcome is for a mini-game that is played by itself. One round is enough for a win.
func (g *Game) miniGameOutcome() game.Outcome {
	if g.MiniGame.Rounds > 0 {
		return game.Won
	}
	return game.Lost
}
