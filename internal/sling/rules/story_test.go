package rules

import (
	"testing"

	"breakout/internal/game"
)

const duel = "king 15 at 0.7"

func TestIdleBirdLosesTheDuelInEveryRound(t *testing.T) {
	for round, attack := range map[int]game.EventKind{
		OnThrone:  CabbageThrown,
		InBalloon: CabbageThrown,
		InCart:    KingLunged,
	} {
		g := begin(t, game.Start{Attended: true}, duel)
		g.Turn.Thrown = 5 * (round - 1)
		g.beginRound(round)
		events := hold(g, game.Input{}, 180*Hz)
		if events[attack] < Hearts || events[HeartLost] != Hearts || g.Phase != Failed {
			t.Errorf("round %d: %v", round, events)
		}
		g.Step(game.Input{Fire: true})
		if g.Duel.Round != round || g.Duel.Hearts != Hearts || g.Turn.Thrown != 5*(round-1) {
			t.Errorf("round %d is tried again as %+v", round, g.Duel)
		}
	}
}

func TestThrowingDodgesTheCabbage(t *testing.T) {
	g := stage(t, duel)
	until(t, g, CabbageThrown)
	g.Step(throw(170, 1))
	until(t, g, BirdLoaded)
	if g.Duel.Hearts != Hearts || g.Duel.Cabbage.InTheAir() {
		t.Errorf("got %+v", g.Duel)
	}
}

func TestShieldStopsAFlatThrowAndNotALob(t *testing.T) {
	for degrees, want := range map[float64]game.EventKind{15: ShieldHit, 67: KingHit} {
		g := stage(t, duel)
		g.beginRound(InCart)
		hold(g, game.Input{}, rageTicks)
		g.Step(throw(degrees, 1))
		if events := hold(g, game.Input{}, 5*Hz); events[want] == 0 || events[ShieldHit]*events[KingHit] > 0 {
			t.Errorf("at %v°: %v", degrees, events)
		}
	}
}

// Each rocket takes aim at the eagle, so one who keeps still is hit by all.
const rockets = "flight 40\nrocket 1 6\nplume 1 6\ncheckpoint 5\nrocket 10 2\nrocket 14 9\nrocket 18 6"

func TestFlightGoesBackToItsCheckpoint(t *testing.T) {
	g := begin(t, game.Start{Attended: true}, rockets)
	events := hold(g, game.Input{}, 30*Hz)
	if events["eagle-hit"] != 4 || events["plume-taken"] != 1 || g.Phase != Failed {
		t.Fatalf("got %v", events)
	}
	g.Step(game.Input{Fire: true})
	if g.Flight.Ticks != 5*Hz || g.Flight.Hearts != Hearts || g.Score != 2500 {
		t.Errorf("it goes on as %+v", g.Flight)
	}
}

func TestRollIsSafe(t *testing.T) {
	g := stage(t, rockets)
	events := hold(g, game.Input{Assists: game.AutoFire}, 41*Hz)
	if events["eagle-rolled"] != 4 || events["eagle-hit"] != 0 || g.Outcome != game.Won {
		t.Errorf("got %v", events)
	}
}
