package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
)

// faults holds small inputs that are easy to get wrong.
const faults = "testdata/faults/"

func TestReplayWithNoVersionOfItsRulesIsRefused(t *testing.T) {
	o := breakout(t, "", "replay", "--verify", faults+"false-score.replay")
	if o.status != 1 || !strings.Contains(o.stderr, "no version of the rules") {
		t.Errorf("got %+v", o)
	}
}

// checked returns what `check --json` says of a file that it accepts.
func checked(t *testing.T, path string) (report struct {
	Warnings []string
	Levels   []struct {
		Name      string
		Bricks    int
		MustClear int `json:"must_clear"`
	}
}) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, "", "check", "--json", path)), &report); err != nil {
		t.Fatal(err)
	}
	return report
}

func TestGridsWithCommasOpen(t *testing.T) {
	for _, name := range []string{"commas.lvl", "commas-and-size-line.lvl"} {
		if level := checked(t, faults+name).Levels[0]; level.Bricks != 4 || level.MustClear != 3 {
			t.Errorf("%s: got %+v", name, level)
		}
	}
}

func TestEmptyCellKeepsItsColumn(t *testing.T) {
	got := succeed(t, "", "drive", "bricks", "--levels", faults+"empty-cell.lvl")
	if want := succeed(t, "", "drive", "bricks", "--levels", tempFile(t, "a.lvl", "1 0 2\n2 3 4")); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestTitleLineIsRefusedWithWhatAFirstLineMustBe(t *testing.T) {
	for _, command := range []string{"check", "solve sling --levels"} {
		o := breakout(t, "", append(strings.Fields(command), faults+"title-line.sling")...)
		if o.status != 1 || !strings.Contains(o.stderr, ".sling:1: ") || !strings.Contains(o.stderr, `"sling 1"`) {
			t.Errorf("%s: got %+v", command, o)
		}
	}
}

// Version 0.1 made these recordings, of files that are now read or played otherwise.
func TestRecordingsOfTheFirstReadingStillVerify(t *testing.T) {
	paths, _ := filepath.Glob("testdata/first-reading/*.replay")
	if len(paths) != 3 {
		t.Fatalf("found %v", paths)
	}
	for _, path := range paths {
		if said := succeed(t, "", "replay", "--verify", path); !saysVerified(said) {
			t.Errorf("%s: %s", path, said)
		}
	}
}

func TestSealedCornerEndsInEveryMode(t *testing.T) {
	for _, mode := range games[0].Rules.ModeNames() {
		// The mini-games play no level file.
		if mode != "minigames" {
			succeed(t, "", "solve", "bricks", "--mode", mode, "--levels", faults+"sealed-corner.lvl")
		}
	}
}

func TestStrayByteIsNamedWithTheEncodingThatItLeadsTo(t *testing.T) {
	siege := tempFile(t, "a.sling", "sling 1\nname Café\nbirds red\npig small 9\n# \xe9\n")
	for _, path := range []string{faults + "one-stray-byte.bricks", siege} {
		warnings := checked(t, path).Warnings
		if len(warnings) != 1 || !strings.HasPrefix(warnings[0], path+":5: ") ||
			!strings.Contains(warnings[0], "Latin-1") {
			t.Errorf("got %q", warnings)
		}
	}
	clean := checked(t, tempFile(t, "a.bricks", "bricks 1\nlevel Caf\xe9 \xe0 c\xf4t\xe9\n|r\nend"))
	if len(clean.Warnings) > 0 || clean.Levels[0].Name != "Café à côté" {
		t.Errorf("Latin-1 gives %+v", clean)
	}
}

func TestJSONEscapesEveryControlAndKeepsItsValue(t *testing.T) {
	path := faults + "controls-in-name.bricks"
	printed := succeed(t, "", "check", "--json", path)
	if strings.ContainsAny(printed, "\x1b\u009b\u202e") ||
		!strings.HasSuffix(checked(t, path).Levels[0].Name, "\u009b31m \u202eabc") {
		t.Errorf("got %q", printed)
	}
}

func TestScienceBirdsDialectsAreNamed(t *testing.T) {
	warnings := checked(t, faults+"platform-width.xml").Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0], ":2: width of Platform") {
		t.Errorf("got %q", warnings)
	}
	o := breakout(t, "", "check", faults+"numbered-objects.xml")
	if o.status != 1 || !strings.Contains(o.stderr, ":2: a GameObject") {
		t.Errorf("got %+v", o)
	}
}

func TestCheckWarnsOfASceneThatDoesNotExist(t *testing.T) {
	warnings := checked(t, tempFile(t, "a.sling",
		"sling 1\nbefore 6-credits\nafter nowhere\nbirds red\npig small 9")).Warnings
	if len(warnings) != 1 || !strings.Contains(warnings[0], `the scene "nowhere" does not exist`) {
		t.Errorf("got %q", warnings)
	}
}
