package rules

import (
	"breakout/internal/bricks/minigame"
	"breakout/internal/game"
)

// A tally can be skipped from SkipTallyTicks on, and ends by itself after TallyTicks.
const (
	SkipTallyTicks = 3 * Hz / 4
	TallyTicks     = 6 * Hz
)

// NoLifeLost reports whether the level has cost no life.
func (g *Game) NoLifeLost() bool { return g.Progress.LivesLost == 0 }

// WithinPar reports whether the level's clock is within its par. A level with no par always is.
func (g *Game) WithinPar() bool { return g.Par() == 0 || g.Progress.Ticks <= g.Par()*Hz }

// LevelScore returns the points that this level has earned so far.
func (g *Game) LevelScore() int { return g.Score - g.Progress.StartScore }

// stars grades a level that is won: one for that, one for losing no life, and one for keeping to its par.
func (g *Game) stars(warped bool) int {
	stars := 1
	if g.NoLifeLost() && !warped {
		stars++
	}
	if g.WithinPar() && !warped {
		stars++
	}
	return stars
}

// finishLevel grades a level that is cleared or skipped. It then shows the tally, or goes straight on.
func (g *Game) finishLevel(warped bool) {
	if warped {
		g.Tally.Warps++
		g.happen(game.Event{Kind: Warped, Pos: Field.Center()})
	}
	hadContent := g.Progress.Originals > 0 || g.Layout().Boss != ""
	if g.Mode.AwardsStars && !g.LevelSet.generated() && hadContent {
		g.awardStars(g.stars(warped))
	}
	if !g.Mode.HasTally || g.Mode.HasPerks || !g.Start.Attended || warped || !hadContent {
		g.leaveLevel()
		return
	}
	g.Progress.TallyTicks = 1
	g.Progress.FireHeld = true
	g.clearFalling()
	g.happen(game.Event{Kind: TallyBegun, Pos: Field.Center()})
}

// clearFalling takes away what would otherwise hang in the air while the game waits.
func (g *Game) clearFalling() {
	g.Drops = g.Drops[:0]
	g.Shots = g.Shots[:0]
	g.Coins = g.Coins[:0]
	for seat := range g.Seats() {
		*g.Seat(seat).Pulling = false
		*g.Seat(seat).Hurrying = false
	}
}

func (g *Game) awardStars(stars int) {
	event := game.Event{Kind: StarsEarned, Pos: Field.Center(), Subject: g.LevelSet.ID(g.Level), Stars: stars}
	if g.Mode.HasTally {
		event.LevelScore = g.LevelScore()
		g.Tally.Stars += stars
	}
	g.happen(event)
}

// runTally ends the tally at a new press of fire, or when its time is up.
func (g *Game) runTally(fire bool) {
	p := &g.Progress
	pressed := fire && !p.FireHeld
	p.FireHeld = fire
	p.TallyTicks++
	if pressed && p.TallyTicks > SkipTallyTicks || p.TallyTicks > TallyTicks {
		p.TallyTicks = 0
		g.leaveLevel()
	}
}

// leaveLevel goes on to whatever comes next, or ends the player's game.
func (g *Game) leaveLevel() {
	switch {
	case g.Mode.HasPerks:
		g.leaveStop()
	case g.Mode.OnlyMiniGames:
		g.leave(g.miniGameOutcome())
	case g.Start.Alone || g.Level == g.LevelSet.Count() && !g.Mode.Endless:
		g.leave(game.Won)
	case g.MiniGame.On():
		g.beginLevel(g.Level + 1)
	case g.miniGameAfter() != minigame.None:
		g.happen(game.Event{Kind: LevelWon, Pos: Field.Center()})
		g.beginMiniGame(g.miniGameAfter())
	default:
		g.happen(game.Event{Kind: LevelWon, Pos: Field.Center()})
		g.beginLevel(g.Level + 1)
	}
}

// CanRetry reports whether the player may begin the level again.
func (g *Game) CanRetry() bool { return g.Mode.HasTally && !g.Mode.HasPerks && !g.MiniGame.On() }

// retryLevel takes back the level's points, and any lives that it gave. Lives that were lost stay lost.
func (g *Game) retryLevel() {
	if g.Phase() == Tallying && !g.LevelSet.generated() {
		g.Tally.Stars = max(g.Tally.Stars-g.stars(false), 0)
	}
	g.Score = g.Progress.StartScore
	for seat, share := range g.Pair.Shares {
		g.Pair.Points[seat] -= share.Points
	}
	g.SpareLives = min(g.SpareLives, g.Progress.StartLives)
	g.happen(game.Event{Kind: LevelRetried, Pos: Field.Center()})
	g.beginLevel(g.Level)
}
