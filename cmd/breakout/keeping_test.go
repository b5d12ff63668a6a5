package main

import (
	"os"
	"strings"
	"testing"
)

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestExportKeepsEachFileThatItReplaces(t *testing.T) {
	source, target := tempFile(t, "a.lvl", "2 2"), tempFile(t, "Set", "precious")
	said := succeed(t, "", "edit", source, "--export", target)
	exported := contents(target)
	succeed(t, "", "edit", source, "--export", target)
	if !strings.Contains(said, "kept as "+target+".bak") || contents(target+".bak") != "precious" ||
		contents(target+".bak-2") != exported {
		t.Errorf("it said %q, and kept %q", said, contents(target+".bak"))
	}
}

func TestRecordRefusesLevelFilesAndOnlyThose(t *testing.T) {
	earlier := tempFile(t, "earlier.lvl", "")
	succeed(t, "", "drive", "bricks", "--record", earlier)
	for path, refused := range map[string]bool{
		tempFile(t, "a.bricks", "bricks 1\nlevel\n|r\nend\n"):    true,
		tempFile(t, "no-ending", "2 2\n"):                        true,
		tempFile(t, "mistake.SLING", "sling 1\nnonsense\n"):      true,
		tempFile(t, "notes.txt", "what I thought of the game\n"): false,
		earlier: false,
	} {
		before := contents(path)
		o := breakout(t, "{}\n", "drive", "invaders", "--record", path)
		if (o.status == 1) != refused || (contents(path) == before) != refused {
			t.Errorf("%s: got %+v", path, o)
		}
	}
}
