package rules

import (
	"breakout/internal/game"
	"breakout/internal/physics/rigid"
	"breakout/internal/sling/level"
)

const (
	// BirdBonus is what each bird that was not needed is worth.
	BirdBonus = 10000
	// A verdict stays for verdictTicks before a press counts. With nobody there, the next level
	// comes after unattendedTicks.
	verdictTicks, unattendedTicks = Hz / 2, 2 * Hz
)

func (g *Game) beginLevel(number int) {
	g.Level = number
	stage := g.Stage()
	g.World.CopyFrom(&stage.world)
	g.Score = g.Banked
	g.StageTicks = 0
	g.StillTicks = 0
	g.Disturbed = false
	g.Ripple = 0
	g.Arrived = false
	g.Things = g.Things[:0]
	g.Turn = Turn{}
	g.Duel = Duel{}
	g.Sling.Grip = Slack
	g.LastID += len(stage.Ties)
	for _, piece := range stage.Cast {
		g.Things = append(g.Things, Thing{ID: g.newID(), Life: piece.Life})
	}
	g.Flight.Begin()
	switch {
	case stage.IsFlight():
		g.enter(Soaring)
	case stage.IsDuel():
		g.beginRound(1)
		g.loadBird()
	default:
		g.loadBird()
		if len(stage.Birds) == 0 {
			g.enter(Judging)
		}
	}
}

// retry starts the stage again. After a defeat, a flight goes on from its last checkpoint and a
// duel from its round.
func (g *Game) retry() {
	failed := g.Phase == Failed
	round := g.Duel.Round
	thrown := g.Turn.Thrown
	if failed && g.Stage().IsFlight() {
		g.Flight.Resume(&g.Stage().Level)
		g.enter(Soaring)
		g.Score = g.Banked + g.Flight.Points
	} else {
		g.beginLevel(g.Level)
		if failed && round > 1 {
			// The throws still count, or a defeat would raise the bonus for needing few.
			g.Turn.Thrown = thrown
			g.beginRound(round)
		}
	}
	g.emitAt(LevelBegun, g.Stage().Rest)
}

// Decided reports whether the stage has its verdict.
func (g *Game) Decided() bool { return g.Phase == Cleared || g.Phase == Failed }

// wait holds a verdict until it is time to go on.
func (g *Game) wait(pressed bool) {
	due := g.PhaseTicks >= unattendedTicks
	if g.Start.Attended {
		due = pressed && g.PhaseTicks >= verdictTicks
	}
	if due && g.Phase == Failed {
		g.retry()
	} else if due {
		g.Banked = g.Score
		g.beginLevel(g.Level + 1)
		g.emitAt(LevelBegun, g.Stage().Rest)
	}
}

func (g *Game) win(bonus int) {
	g.enter(Cleared)
	g.Score += bonus
	g.emit(game.Event{
		Kind:       LevelWon,
		Pos:        g.Stage().Rest,
		Subject:    g.Stage().ID,
		Points:     bonus,
		Stars:      g.Stars(),
		LevelScore: g.LevelScore(),
	})
	if g.Start.Alone || g.Level == g.LevelSet.Count() {
		g.Outcome = game.Won
		g.emitAt(GameWon, g.Stage().Rest)
	}
}

func (g *Game) fail() {
	g.enter(Failed)
	g.emitAt(LevelFailed, g.Stage().Rest)
	if !g.Start.Attended {
		g.Outcome = game.Lost
		g.emitAt(GameLost, g.Stage().Rest)
	}
}

// LevelScore returns the points that have been made on this stage.
func (g *Game) LevelScore() int { return g.Score - g.Banked }

// Stars grades the stage's score.
func (g *Game) Stars() int {
	stars := 3
	for stars > 1 && g.LevelScore() < g.Stage().ScoreFor(stars) {
		stars--
	}
	return stars
}

// ScoreFor returns the least score that earns two stars, which is 70% of the par, or three, which is 90%.
func (s *Stage) ScoreFor(stars int) int {
	par := s.Par
	if par == 0 {
		// A guess at a good run: half of all blocks broken, with half of the birds to spare.
		counts := s.Counts()
		par = level.Pigs[0].Points*counts.Pigs + level.Blocks[0].Points*counts.Blocks/2 + BirdBonus*((counts.Birds-1)/2)
	}
	tenths := 7
	if stars == 3 {
		tenths = 9
	}
	return (tenths*par + 9) / 10
}

// WaitingBirds returns those that are neither thrown nor in the slingshot.
func (g *Game) WaitingBirds() []*level.Kind {
	birds := g.Stage().Birds
	first := g.Turn.Thrown
	if g.Phase == Aiming {
		first++
	}
	return birds[min(first, len(birds)):]
}

// BirdsLeft returns how many have not been thrown.
func (g *Game) BirdsLeft() int { return max(len(g.Stage().Birds)-g.Turn.Thrown, 0) }

// PigsLeft returns how many are still to be popped, the king among them.
func (g *Game) PigsLeft() (count int) {
	for body, piece := range g.Stage().Cast {
		if (piece.Role == level.Pig || piece.Role == level.King) && !g.World.Removed(rigid.Body(body)) {
			count++
		}
	}
	return count
}
