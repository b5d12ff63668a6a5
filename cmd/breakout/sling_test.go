package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"breakout/internal/game"
)

const scienceLevel = `<Level><Birds><Bird type="BirdRed"/><Bird type="BirdBlue"/></Birds><Pig type="BasicSmall" ` +
	`x="4" y="-3.27"/></Level>`

func TestBotWinsEveryLevelOfSling(t *testing.T) {
	for mode, count := range map[string]int{"story": 13, "sieges": 48} {
		results := jsonLines[game.Result](t, succeed(t, "", "solve", "sling", "--mode", mode, "--json"))
		if len(results) != count ||
			slices.ContainsFunc(results, func(r game.Result) bool { return r.Outcome != game.Won }) {
			t.Errorf("%s: got %+v", mode, results)
		}
	}
}

func TestFolderPlaysAsAPackInTheOrderOfItsNames(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"b.SLING": "sling 2\nbirds red red red\npig small 4", "a": scienceLevel, "b.sling.bak": "sling 1",
		"README.txt": "My pack", ".hidden.sling": "",
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	results := jsonLines[game.Result](t, succeed(t, "", "solve", "sling", "--levels", folder, "--json"))
	second := jsonLines[game.Status](t, succeed(t, "", "drive", "sling", "--levels", folder, "--level", "2"))[0]
	if len(results) != 2 || second.Lives != 3 {
		t.Errorf("got %+v, and the second level is %+v", results, second)
	}
	empty := t.TempDir()
	o := breakout(t, "", "solve", "sling", "--levels", empty)
	if o.status != 1 || o.stderr != empty+": there are no levels in this folder\n" {
		t.Errorf("got %+v", o)
	}
}

func TestEditExportsSlingsFilesForScienceBirds(t *testing.T) {
	exported := filepath.Join(t.TempDir(), "out.xml")
	said := succeed(
		t,
		"",
		"edit",
		tempFile(t, "a.txt", "sling 2\nbirds red\npig small 4\nweight 6"),
		"--export",
		exported,
	)
	if said != "left out of the level: 1 × weight\n" || !strings.Contains(succeed(t, "", "check", exported), "1 pigs") {
		t.Errorf("it says %q", said)
	}
}

func TestDriveNamesWaitingBirdsStarsAndTheEndOfATurn(t *testing.T) {
	output := succeed(t, `{"aim": [170, 1], "ticks": 900}`+"\n"+`{"aim": [6, 1], "ticks": 900}`, "drive", "sling",
		"--levels", tempFile(t, "a.xml", scienceLevel))
	lines := strings.Split(output, "\n")
	for i, want := range []string{`"birds":["blue"]`, `"turn-ended"`, `"stars":`} {
		if !strings.Contains(lines[i], want) {
			t.Errorf("no %s in %s", want, lines[i])
		}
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
