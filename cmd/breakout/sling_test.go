package main

import (
	"slices"
	"strings"
	"testing"

	"breakout/internal/game"
)

const scienceLevel = `<Level><Birds><Bird type="BirdRed"/><Bird type="BirdBlue"/></Birds><Pig type="BasicSmall" ` +
	`x="4" y="-3.27"/></Level>`

func TestBotWinsEveryStoryLevel(t *testing.T) {
	results := jsonLines[game.Result](t, succeed(t, "", "solve", "sling", "--json"))
	if len(results) != 13 || slices.ContainsFunc(results, func(r game.Result) bool { return r.Outcome != game.Won }) {
		t.Errorf("got %+v", results)
	}
}

func TestCheckTellsSlingsFilesByTheirContent(t *testing.T) {
	file := tempFile(t, "disguised.lvl", scienceLevel)
	got := succeed(t, "", "check", "--json", file)
	if !strings.HasSuffix(got,
		`"format":"sciencebirds","warnings":[],"levels":[{"birds":2,"pigs":1,"blocks":0,"platforms":0,"tnt":0}]}`+
			"\n") {
		t.Errorf("got %s", got)
	}
	o := breakout(t, "", "solve", "bricks", "--levels", file)
	if o.status != 1 || o.stderr != file+": this is a level for sling, not for bricks\n" {
		t.Errorf("got %+v", o)
	}
}

func TestDriveThrowsOneBirdForEachAim(t *testing.T) {
	output := succeed(t, `{"aim": [170, 1], "ticks": 900}`+"\n"+`{"aim": [6, 1], "ticks": 900}`, "drive", "sling",
		"--levels", tempFile(t, "a.xml", scienceLevel))
	states := jsonLines[game.Status](t, output)
	if states[0].Lives != 2 || states[1].Lives != 1 || states[2].Outcome != game.Won ||
		!strings.Contains(output, `"angle":0,"asleep":true`) {
		t.Errorf("got %s", output)
	}
}
