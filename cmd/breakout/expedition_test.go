package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func TestDrivenExpeditionWaitsOnlyForAPick(t *testing.T) {
	type state struct {
		game.Status
		rules.Observed
		Objects []game.Object
	}
	// The level is one brick across the whole field.
	level := tempFile(t, "one.lvl", "2")
	orders := strings.Repeat(`{"ticks": 60, "fire": true}`+"\n", 12) + `{"ticks": 5000}
		{"ticks": 500, "pick": 1}`
	printed := succeed(t, orders, "drive", "bricks", "--mode", "expedition", "--paddle", "gunboat", "--levels", level)
	states := jsonLines[state](t, printed)
	waiting, after := states[len(states)-2], states[len(states)-1]
	if len(waiting.Choices) < rules.UsualCards || waiting.Level != 1 || !strings.Contains(printed, `"kind":"coin"`) {
		t.Fatalf("before the pick: %+v", waiting)
	}
	if after.Level != 2 || after.Choices != nil || !slices.Contains(after.Perks, waiting.Choices[0]) {
		t.Errorf("after picking %v: %+v", waiting.Choices[0], after)
	}
}

func TestSolvePlaysAnExpeditionAsOneLineAndEachMiniGameAsOne(t *testing.T) {
	for mode, lines := range map[string]int{"expedition": 1, "minigames": 6} {
		path := filepath.Join(t.TempDir(), "run.replay")
		printed := succeed(t, "", "solve", "bricks", "--mode", mode, "--json", "--record", path)
		results := jsonLines[game.Result](t, printed)
		verified := jsonLines[game.Result](t, succeed(t, "", "replay", path, "--verify", "--json"))
		if len(results) != lines || verified[0] != results[lines-1] {
			t.Errorf("%s: %+v, verified as %+v", mode, results, verified)
		}
	}
}
