package balance

import (
	"flag"
	"testing"

	"breakout/assets"
	"breakout/internal/bricks/level"
)

var targets = flag.Bool("targets", false, "play the whole campaign, and hold it to its targets")

func TestCampaignMeetsItsTargets(t *testing.T) {
	const seeds = 20
	if !*targets {
		t.Skip("it takes a minute of processor time; .ci/run and make soak pass -targets")
	}
	files, _ := assets.Levels("bricks", "campaign")
	campaign, levels, err := Measure(files, seeds, func(string) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	moving := 0
	for _, l := range campaign {
		inTime, median := l.Average.InTime(), l.Average.MedianSeconds()
		parMet := l.Expert.WithinPar(l.Layout.Par)
		if inTime < 0.9 || l.Number <= 5 && median >= 60 || parMet < 0.35 || parMet > 0.65 {
			t.Errorf("%s: %.2f in time, a median of %.0f s, and %.2f within par", l.Layout.Name, inTime, median, parMet)
		}
		if l.Layout.Boss == "" && l.Layout.Moves() {
			moving++
		}
	}
	all, median := campaign.Runs(""), campaign.MedianLevel()
	if median < 60 || median > 85 || all.Tail() >= 0.09 || all.Steered() >= 0.15 || moving < 30 {
		t.Errorf("a median of %.0f s, a tail of %.3f, %.3f steered, %d moving",
			median, all.Tail(), all.Steered(), moving)
	}
	before := 0.0
	for _, world := range level.Worlds {
		rate := campaign.Runs(world).LivesPerMinute()
		if rate <= before {
			t.Errorf("the %s costs %.2f lives a minute, after %.2f", world, rate, before)
		}
		before = rate
	}
	if first := campaign.Runs(level.Worlds[0]).LivesPerMinute(); before < 2*first {
		t.Errorf("lives a minute go only from %.2f to %.2f", first, before)
	}
	if finishes := NoviceFinishes(levels, seeds); finishes < 0.9 {
		t.Errorf("a novice finishes the first world in %.2f of games", finishes)
	}
}
