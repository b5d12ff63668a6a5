package rules

import (
	"slices"
	"testing"

	"breakout/internal/game"
	"breakout/internal/physics"
)

// begin starts a game on levels that are given without their header.
func begin(t testing.TB, start game.Start, levels ...string) *Game {
	t.Helper()
	var files []game.File
	for _, text := range levels {
		files = append(files, game.File{Name: "test", Data: []byte("sling 2\n" + text)})
	}
	levelSet, err := load(Story, files)
	if err != nil {
		t.Fatal(err)
	}
	start.Level = 1
	return levelSet.Begin(start).(*Game)
}

func stage(t testing.TB, text string) *Game { return begin(t, game.Start{}, text) }

func throw(degrees, power float64) game.Input {
	return game.Input{Buttons: ThrowButton, Values: [2]game.Fixed{game.Quantise(degrees), game.Quantise(power)}}
}

func point(at physics.Vec, held bool) game.Input {
	return game.Input{Pointing: true, X: game.Quantise(at.X), Y: game.Quantise(at.Y), Fire: held}
}

// hold plays some ticks, and counts their events.
func hold(g *Game, in game.Input, ticks int) map[game.EventKind]int {
	counts := map[game.EventKind]int{}
	for range ticks {
		g.Step(in)
		for _, event := range g.Events() {
			counts[event.Kind]++
		}
	}
	return counts
}

// until plays with no input up to an event, and returns that.
func until(t *testing.T, g *Game, kind game.EventKind) game.Event {
	t.Helper()
	for range 60 * Hz {
		g.Step(game.Input{})
		if at := slices.IndexFunc(g.Events(), func(e game.Event) bool { return e.Kind == kind }); at >= 0 {
			return g.Events()[at]
		}
	}
	t.Fatalf("never: %s; the phase is %s", kind, g.Phase)
	return game.Event{}
}

func objects(g *Game, kind string) []game.Object {
	return slices.DeleteFunc(g.Observation().Objects, func(o game.Object) bool { return o.Kind != kind })
}
