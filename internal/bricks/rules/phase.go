package rules

import "breakout/internal/game"

// Phase is the part of its life that a level is in.
type Phase int

// The phases. A level goes back and forth between WaitingToLaunch and InPlay until it is cleared.
const (
	// BossEntrance holds the ball on the paddle.
	BossEntrance Phase = iota
	// WaitingToLaunch has every ball on the paddle. The boss and the level's clock stand still.
	WaitingToLaunch
	// InPlay has a ball in flight.
	InPlay
	// OutOfBalls costs a life.
	OutOfBalls
	// BossDeath holds the balls still.
	BossDeath
	// Settling holds them too, while the last coins fall or a mini-game shows how it was failed.
	Settling
	// BetweenRounds shows who has won a round of versus.
	BetweenRounds
	// Cleared has nothing left to break.
	Cleared
	// Tallying shows how the level went, to a person. A program goes straight on.
	Tallying
	// Choosing waits for the player to pick a perk or a road.
	Choosing
)

// Phase returns the phase that the level is in.
func (g *Game) Phase() Phase {
	switch {
	case g.Run.Choice.Ticks > 0:
		return Choosing
	case g.Match.Rest > 0:
		return BetweenRounds
	case g.Progress.TallyTicks > 0:
		return Tallying
	case g.Boss.Fight.Act == Entering:
		return BossEntrance
	case g.Boss.Fight.Act == Dying:
		return BossDeath
	case g.cleared() && (len(g.Coins) > 0 || g.MiniGame.On() && g.Progress.FailedTicks < FailureTicks):
		return Settling
	case g.cleared():
		return Cleared
	case len(g.Balls) == 0:
		return OutOfBalls
	case g.flyingBall() == nil:
		return WaitingToLaunch
	}
	return InPlay
}

// leavePhase ends a tick. It moves the game on from a phase in which the level cannot stay.
func (g *Game) leavePhase(in game.Input) {
	phase := g.Phase()
	switch {
	case in.Pressed(RetryButton) && g.CanRetry():
		g.retryLevel()
	case phase == Tallying:
		g.runTally(in.Fire)
	case phase == Cleared:
		g.finishLevel(false)
	case in.Pressed(WarpButton) && g.Progress.Warp && phase < BossDeath:
		g.finishLevel(true)
	case phase == OutOfBalls:
		g.loseLife(in.Assists&game.EndlessLives != 0)
	case g.isBallShort():
		g.replaceBall(in.Assists&game.EndlessLives != 0)
	}
}

// cleared reports whether the level is won. One that had nothing to clear is shown for a moment first.
func (g *Game) cleared() bool {
	const shownTicks = 2 * Hz
	if g.MiniGame.On() || g.Mode.IsVersus {
		return g.MiniGame.Failed
	}
	return g.left() == 0 && (!g.Mode.ShowsEmptyLevels || g.Progress.Originals > 0 || g.Layout().Boss != "" ||
		g.Progress.Shown >= shownTicks)
}
