package main

import (
	"math/rand/v2"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"breakout/internal/game"
)

func TestBotWinsTheCampaignWithoutTheWarp(t *testing.T) {
	output := succeed(t, "", "solve", "bricks", "--json")
	results := jsonLines[game.Result](t, output)
	for i, r := range results {
		if r.Outcome != game.Won || r.Warped || r.Level != i+1 || r.Seconds > 180 || !r.LivesLost.Given {
			t.Errorf("got %+v", r)
		}
	}
	if len(results) < 50 {
		t.Errorf("only %d levels", len(results))
	}
}

func TestBotWinsMadeUpLevelsAtEachDifficulty(t *testing.T) {
	for day, difficulty := range []string{"kids", "easy", "normal", "hard"} {
		seed := strconv.Itoa(20270101 + day)
		if got := succeed(t, "", "solve", "bricks", "--mode", "endless", "--difficulty", difficulty, "--seed", seed) +
			succeed(t, "", "solve", "bricks", "--mode", "daily", "--seed", seed); strings.Count(got, "won") != 2 ||
			strings.Contains(got, "warp") {
			t.Errorf("%s: %s", difficulty, got)
		}
	}
}

func TestBotWinsASampleOfLBreakoutsLevels(t *testing.T) {
	paths, _ := filepath.Glob("/usr/share/games/lbreakouthd/levels/*")
	if len(paths) == 0 {
		t.Skip("Debian's lbreakouthd-data is not installed")
	}
	levels, warped := 0, 0
	for _, at := range rand.New(rand.NewPCG(1, 1)).Perm(len(paths))[:min(10, len(paths))] {
		output := succeed(t, "", "solve", "bricks", "--json", "--levels", paths[at])
		levels, warped = levels+strings.Count(output, `"won"`), warped+strings.Count(output, `"warped"`)
	}
	if levels < 100 || 100*warped > levels {
		t.Errorf("%d of %d levels took the warp", warped, levels)
	}
}

func TestSealedLevelIsWonByTheWarp(t *testing.T) {
	got := succeed(t, "", "solve", "bricks", "--json", "--levels", tempFile(t, "sealed.lvl", "2 2\n1 1"))
	if !strings.Contains(got, `"lives_lost":0,"warped":true}`) {
		t.Errorf("got %s", got)
	}
}

func TestWorseBotsLoseMoreLives(t *testing.T) {
	before := -1
	for _, skill := range game.Skills {
		lost := 0
		output := breakout(t, "", "solve", "bricks", "--json", "--difficulty", "hard", "--skill", string(skill)).stdout
		for _, result := range jsonLines[game.Result](t, output) {
			lost += result.LivesLost.Value
		}
		if lost <= before {
			t.Errorf("the %s bot lost %d lives, and the better one %d", skill, lost, before)
		}
		before = lost
	}
	for _, wrong := range []string{"solve bricks --skill lucky", "solve invaders --skill lucky"} {
		if o := breakout(t, "", strings.Fields(wrong)...); o.status != 2 {
			t.Errorf("%s: got %+v", wrong, o)
		}
	}
}
