package rules

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"breakout/internal/game"
	"breakout/internal/physics/rigid"
)

// restless are the samples that are not built to stand. docs/sling-levels.md says why.
var restless = strings.Fields(
	`aibirds-slopes chain-big chain-exponent deceptive-big evolved-utf8-bom evolved-utf8-small evolved-utf8
	letters-1 letters-2 mcts-utf16be-medium original-3 original-4 original-crlf phyq-negative-scale-y`)

// furthestMove returns how far anything moves in ten untouched seconds.
func furthestMove(g *Game) (furthest float64) {
	hold(g, game.Input{}, 10*Hz)
	for body, piece := range g.Stage().Cast[:len(g.Stage().Pieces)] {
		furthest = max(furthest, g.World.Origin(rigid.Body(body)).Sub(piece.Pos).Len())
	}
	return furthest
}

func TestScienceBirdsSamplesOpenAndStand(t *testing.T) {
	paths, _ := filepath.Glob("../../../../shared/samples/sciencebirds/*.xml")
	if len(paths) == 0 || runtime.GOARCH != "amd64" {
		t.Skip("the samples in ../shared are absent, or too slow for an emulated processor")
	}
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		name := strings.TrimSuffix(filepath.Base(path), ".xml")
		levelSet, err := load(Story, []game.File{{Name: path, Data: data}})
		novel := strings.HasPrefix(name, "novelty")
		if novel != (err != nil) || novel && !strings.Contains(err.Error(), "novel_object_") {
			t.Errorf("%s: %v", name, err)
		}
		if err == nil && !slices.Contains(restless, name) {
			if moved := furthestMove(levelSet.Begin(game.Start{Level: 1}).(*Game)); moved > 0.25 {
				t.Errorf("%s: something moves by %v", name, moved)
			}
		}
	}
}
