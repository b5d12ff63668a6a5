package balance

import (
	"math"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/rules"
	"breakout/internal/game"
)

func TestVersusIsFairAndItsRoundsAreShort(t *testing.T) {
	if !*targets {
		t.Skip("it plays 400 matches; .ci/run and make soak pass -targets")
	}
	files, _ := assets.Levels(rules.Rules.Name, rules.Versus.Name)
	arenas, err := rules.Rules.Load(rules.Versus.Name, files)
	if err != nil {
		t.Fatal(err)
	}
	duels := PlayDuels(arenas, game.Start{Seed: 1}, [2]game.Skill{game.Average, game.Average}, 400)
	for seat := 1; seat <= rules.MostSeats; seat++ {
		if math.Abs(duels.WinShare(seat)-0.5) > 0.05 {
			t.Errorf("seat %d wins %.3f", seat, duels.WinShare(seat))
		}
	}
	if duels.RoundSeconds(0.1) < 60 || duels.RoundSeconds(0.99) > 180 {
		t.Errorf("rounds take %.0f to %.0f seconds", duels.RoundSeconds(0.1), duels.RoundSeconds(0.99))
	}
}
