package rules

import (
	"os"
	"testing"

	"breakout/internal/game"
	"breakout/internal/replay"
)

func TestReleasedReplayMatchesAndResumesAfterTheStateIsUpgraded(t *testing.T) {
	before := upgrades
	defer func() { upgrades = before }()
	upgrades = append(upgrades, func(game.StoredState) error { return nil })
	later := Rules
	later.Version++

	file, _ := os.ReadFile("../../replay/testdata/bricks-campaign.replay")
	recording, err := replay.Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	playlist, _ := recording.Playlist(later)
	last := recording.Runs[len(recording.Runs)-1]
	verdict, err := playlist.Verify(t.Context(), last)
	if err != nil || verdict.Strays > 0 || !playlist.OlderRules() {
		t.Errorf("got %+v, %v", verdict, err)
	}
	resumed, err := replay.Resume(later, file)
	if err != nil || resumed.Game.Status().Tick != last.Result.Ticks {
		t.Errorf("it does not resume on its tick: %v", err)
	}
}
