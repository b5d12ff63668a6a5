package rules

import (
	"testing"

	"breakout/internal/game"
)

// readyPair returns a game together whose cannons have entered.
func readyPair(t *testing.T) *Game {
	levels, err := Rules.Load(Together, nil)
	if err != nil {
		t.Fatal(err)
	}
	g := levels.Begin(game.Start{Level: 1, Seats: 2}).(*Game)
	until(t, g, quietPair, CannonEntered)
	return g
}

// quietPair plays a tick in which no bomb is dropped, and the second seat does nothing.
func quietPair(g *Game, in game.Input) {
	g.Cannon.Truce = truceTicks
	g.Partner.Cannon.Truce = truceTicks
	g.Step(in, game.Input{})
}

// wreck takes a seat's last life.
func wreck(g *Game, seat int) {
	g.Players[seat].Lives = 1
	g.hurtCannon(seat, Cannon.HitPoints, 0)
	for range 4 * Hz {
		quietPair(g, game.Input{})
	}
}

func TestEachCannonHasItsOwnShotAndScore(t *testing.T) {
	g := readyPair(t)
	for range 20 * Hz {
		g.Cannon.Truce = truceTicks
		g.Partner.Cannon.Truce = truceTicks
		g.Step(game.Input{}, game.Input{Pointing: true, X: 100 * game.One, Fire: g.Tick%2 == 0})
	}
	scores := g.SeatScores()
	if scores.Of[0] != 0 || scores.Of[1] == 0 || scores.Winner() != 2 {
		t.Errorf("the scores are %+v", scores)
	}
}

func TestAPartnerRepairsAWreckOnceInAWave(t *testing.T) {
	g := readyPair(t)
	wreck(g, 1)
	if !g.CanBeRepaired(1) || g.Players[0].Lives != 3 || g.Status().Outcome != game.Unfinished {
		t.Fatalf("the wreck is %+v, and the other has %d lives", g.Partner.Cannon, g.Players[0].Lives)
	}
	g.Cannon.X = g.Partner.Cannon.X
	began := g.Tick
	took := until(t, g, quietPair, CannonRepaired) - began
	if took != RepairTicks || g.Players[1].Lives != 1 {
		t.Errorf("repaired in %d ticks, with %d lives", took, g.Players[1].Lives)
	}
	g.Cannon.X = 20
	wreck(g, 1)
	if g.CanBeRepaired(1) {
		t.Error("it can be repaired twice")
	}
}

func TestTheGameEndsWithTheSecondWreck(t *testing.T) {
	g := readyPair(t)
	wreck(g, 1)
	wreck(g, 0)
	if g.Status().Outcome != game.Lost {
		t.Errorf("the game is %s", g.Status().Outcome)
	}
}
