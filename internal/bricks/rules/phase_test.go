package rules

import "testing"

func TestLevelGoesThroughItsPhases(t *testing.T) {
	g := begin(t, "campaign", 1, rows(""))
	for _, step := range []struct {
		act  func()
		want Phase
	}{
		{func() {}, WaitingToLaunch},
		{func() { g.Step(follow(g)) }, InPlay},
		{func() { miss(g) }, WaitingToLaunch},
		{func() { hit(g, 0) }, Cleared},
	} {
		step.act()
		if g.Phase() != step.want {
			t.Fatalf("got phase %d, want %d", g.Phase(), step.want)
		}
	}
}
