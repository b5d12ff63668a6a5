package replay

import (
	"os"
	"path/filepath"
	"testing"

	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
	invadersrules "breakout/internal/invaders/rules"
	slingrules "breakout/internal/sling/rules"
)

// committed has the final hash of each replay in testdata. They must come out on every system,
// and the files must open in every later release: add to them, and never record one again.
var committed = map[string]struct {
	rules game.Rules
	hash  string
}{
	"bricks-campaign.replay":       {bricksrules.Rules, "546fdf354410d855"},
	"bricks-classic.replay":        {bricksrules.Rules, "163b08dee2dae03b"},
	"bricks-driven.replay":         {bricksrules.Rules, "17483844cf924774"},
	"bricks-gauntlet.replay":       {bricksrules.Rules, "6da3422edd72e5fc"},
	"bricks-rules-2.replay":        {bricksrules.Rules, "55488fbf53d1b971"},
	"bricks-pull-and-turbo.replay": {bricksrules.Rules, "22d9d808e7e1260a"},
	"bricks-expedition.replay":     {bricksrules.Rules, "c134b311abf718eb"},
	"bricks-minigames.replay":      {bricksrules.Rules, "71dd9e98d81f90b0"},
	"bricks-together.replay":       {bricksrules.Rules, "e25cca1a94855e87"},
	"bricks-versus.replay":         {bricksrules.Rules, "cb680e0ae99915da"},
	"invaders-together.replay":     {invadersrules.Rules, "94eb60f97035514c"},
	"invaders-two-players.replay":  {invadersrules.Rules, "d6de3888e5ce14c9"},
	"invaders-waves.replay":        {invadersrules.Rules, "c8376d24dd85a4af"},
	"sling-rules-2.replay":         {slingrules.Rules, "1741f2a688fb528f"},
	"sling-story.replay":           {slingrules.Rules, "3265c4fd28d45ed2"},
}

func TestCommittedReplays(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*.replay")
	if len(paths) != len(committed) {
		t.Fatalf("%d replays for %d hashes", len(paths), len(committed))
	}
	// current tells, for each game, whether it has a replay of its present rules.
	current := map[string]bool{}
	for name, want := range committed {
		file, _ := os.ReadFile(filepath.Join("testdata", name))
		recording, err := Decode(file)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		current[want.rules.Name] = current[want.rules.Name] || recording.Rules == want.rules.Version
		playlist, err := recording.Playlist(want.rules)
		var result Verdict
		for i := 0; err == nil && i < len(recording.Runs); i++ {
			result, err = playlist.Verify(t.Context(), recording.Runs[i])
		}
		if err != nil || result.Hash != want.hash || result.Strays > 0 {
			t.Errorf("%s: got %s, %d key frames missed, %v; want %s", name, result.Hash, result.Strays, err, want.hash)
		}
	}
	for name, has := range current {
		if !has {
			t.Errorf("%s needs a committed replay of its present rules", name)
		}
	}
}
