package shelf

import (
	"slices"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/level"
	"breakout/internal/game"
)

func TestShuffleHasEveryLevelOnceInAnOrderByItsSeed(t *testing.T) {
	campaign, _ := assets.Levels("bricks", "campaign")
	gauntlet, _ := assets.Levels("bricks", "gauntlet")
	files := slices.Concat(campaign, gauntlet, []game.File{{Name: "broken", Data: []byte("bricks 99")}})
	namesOf := func(seed uint64) (names []string) {
		set, err := level.Parse("shuffle", shuffle(slices.Values(files), seed))
		if err != nil {
			t.Fatal(err)
		}
		for _, l := range set.Levels {
			names = append(names, l.Name)
		}
		return names
	}
	one, other := namesOf(1), namesOf(2)
	if slices.Equal(one, other) {
		t.Error("two seeds give one order")
	}
	slices.Sort(one)
	if len(slices.Compact(one)) != len(campaign)+len(gauntlet) {
		t.Errorf("the levels are %v", one)
	}
}
