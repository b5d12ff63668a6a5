package main

import (
	"path/filepath"
	"strings"
	"testing"

	"breakout/internal/game"
)

func TestSolveNamesTheWinnerOfAMatch(t *testing.T) {
	path := filepath.Join(t.TempDir(), "match.replay")
	solved := succeed(t, "", "solve", "bricks", "--mode", "versus", "--level", "2", "--skill", "average", "--json",
		"--record", path)
	line := jsonLines[struct {
		Winner int
		Scores []int
	}](t, solved)[0]
	if len(line.Scores) != 2 || line.Winner == 0 || line.Scores[line.Winner-1] <= line.Scores[2-line.Winner] {
		t.Errorf("got %s", solved)
	}
	verified := jsonLines[game.Result](t, succeed(t, "", "replay", "--verify", "--json", path))[0]
	if verified.Hash != jsonLines[game.Result](t, solved)[0].Hash {
		t.Errorf("the replay ends as %+v", verified)
	}
}

func TestDriveMovesEachSeat(t *testing.T) {
	type state struct {
		Scores  []int
		Objects []struct {
			Kind  string
			Owner int
			X     float64
		}
	}
	const orders = `{"ticks":260}` + "\n" + `{"ticks":20,"players":[{"move":1},{"move":-1}]}`
	for _, flags := range []string{"bricks --together", "bricks --mode versus", "invaders --together"} {
		states := jsonLines[state](t, succeed(t, orders, strings.Fields("drive "+flags)...))
		moved := map[int]float64{}
		for i, sign := range []float64{0, -1, 1} {
			for _, object := range states[i].Objects {
				if object.Kind == "paddle" || object.Kind == "cannon" {
					moved[object.Owner] += sign * object.X
				}
			}
		}
		if len(states[2].Scores) != 2 || moved[1] <= 0 || moved[2] >= 0 {
			t.Errorf("%s: the seats moved by %v, and the scores are %v", flags, moved, states[2].Scores)
		}
	}
}

func TestFlagsForTwoAreChecked(t *testing.T) {
	for flags, cause := range map[string]string{
		"solve bricks --mode classic --together":    "cannot be played with --together",
		"solve sling --together":                    "cannot be played with --together",
		"solve bricks --together --players 2":       "give only one",
		"solve bricks --handicap 1":                 "takes no --handicap",
		"solve bricks --mode versus --handicap 4,0": "from 0 to 3",
		"play bricks --together --bot 3":            "no seat 3",
	} {
		got := breakout(t, "", strings.Fields(flags)...)
		if got.status != 2 || !strings.Contains(got.stderr, cause) {
			t.Errorf("%s: %+v", flags, got)
		}
	}
}
