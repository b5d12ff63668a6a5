package main

import (
	"encoding/json"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheAgentOfTheDocsScoresAndKeepsItsLives(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is missing")
	}
	self, _ := os.Executable()
	agent := exec.CommandContext(t.Context(), "python3", "../../docs/agent.py", self)
	agent.Env = append(os.Environ(), "BREAKOUT_TEST_AS_PROGRAM=1")
	said, err := agent.CombinedOutput()
	episodes := regexp.MustCompile(`seed \d: [1-9]\d\d+ points, [5-7] lives`).FindAll(said, -1)
	if err != nil || len(episodes) != 3 {
		t.Errorf("%v: %s", err, said)
	}
}

func TestPictureOfAStateIsAlwaysTheSame(t *testing.T) {
	for _, module := range games {
		var lines string
		var paths []string
		orders := []string{`"ticks":300,"fire":true,"save":"a"`, `"ticks":90,"move":1`, `"load":"a","ticks":0`}
		for i, order := range orders {
			paths = append(paths, filepath.Join(t.TempDir(), "screen.png"))
			quoted, _ := json.Marshal(paths[i])
			lines += "{" + order + `,"picture":` + string(quoted) + "}\n"
		}
		succeed(t, lines, "drive", module.Rules.Name, "--picture-size", "320x180")
		size, err := png.DecodeConfig(strings.NewReader(contents(paths[0])))
		if err != nil || size.Width != 320 || contents(paths[0]) != contents(paths[2]) ||
			contents(paths[0]) == contents(paths[1]) {
			t.Errorf("%s: %+v, %v", module.Rules.Name, size, err)
		}
	}
}

func TestPictureNeverReplacesALevel(t *testing.T) {
	level := tempFile(t, "a.lvl", "2 2")
	quoted, _ := json.Marshal(level)
	got := breakout(t, `{"picture":`+string(quoted)+"}", "drive", "bricks")
	if got.status != 1 || contents(level) != "2 2" {
		t.Errorf("got %+v", got)
	}
}

func TestPictureNeverReplacesAReplay(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.replay")
	succeed(t, "{}", "drive", "bricks", "--record", path)
	before := contents(path)
	quoted, _ := json.Marshal(path)
	got := breakout(t, `{"picture":`+string(quoted)+"}", "drive", "bricks")
	if got.status != 1 || contents(path) != before {
		t.Errorf("got %+v", got)
	}
}

func TestUntilKnowsEveryEventOfItsGame(t *testing.T) {
	declaration := regexp.MustCompile(`game\.EventKind = ("[^"]+")`)
	for _, module := range games {
		folder := "../../internal/" + module.Rules.Name + "/rules/"
		own, _ := filepath.Glob(folder + "*.go")
		below, _ := filepath.Glob(folder + "*/*.go")
		var names []string
		for _, path := range append(own, below...) {
			for _, match := range declaration.FindAllStringSubmatch(contents(path), -1) {
				names = append(names, match[1])
			}
		}
		if len(names) == 0 {
			t.Fatalf("no event is declared in %s", folder)
		}
		succeed(t, `{"until":[`+strings.Join(names, ",")+"]}", "drive", module.Rules.Name)
	}
}
