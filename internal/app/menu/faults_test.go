package menu_test

import (
	"fmt"
	"testing"

	brickslevel "breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/replay"
	slinglevel "breakout/internal/sling/level"
	"breakout/internal/textfile"
)

// readFaults reads what a player is told of files that have something wrong with them.
func (r *proofreading) readFaults() {
	_, missing := textfile.Read(r.T.TempDir()+"/1", 1)
	_, noReplay := replay.Decode([]byte("1"))
	faults := []error{missing, noReplay}
	for _, text := range []string{
		"", "2\n2.5", "2 1 2\n1 0 2", "1 0", "bricks 9", "bricks 1\nlevel\npar\nend\n1", "Level:\n1\n2",
		"bricks 2\nlevel\nraft 1,1 2,2 by 99 0 every 2\nend\n1",
	} {
		report, err := brickslevel.Inspect(game.File{Name: "1", Data: []byte(text)})
		if err == nil {
			err = report.Warnings[0]
		}
		faults = append(faults, err)
	}
	for _, text := range []string{"<1", "sling 2\nbirds red", "sling 2\nbridge 1 1 99 1", "sling 2\nrope 1 1 2 2"} {
		level, err := slinglevel.Parse("1", []byte(text))
		if err == nil {
			err = level.Warnings[0]
		}
		faults = append(faults, err)
	}
	for _, fault := range faults {
		r.App.TellOfFile("1", "“%s” cannot be played: %s", fault)
		r.read("fault", func() { r.App.Draw(1) })
		r.wait(8)
	}
}

func TestLossesOfAnExportAreTranslated(t *testing.T) {
	newProofreading(t, "de")
	set, _ := brickslevel.Parse("", []byte("bricks 1\nlevel\npar 9\nbonus heart 1,1\nend"))
	_, losses := set.EncodeLBreakout()
	siege, _ := slinglevel.Parse("", []byte("sling 2\nname A\npig small helmet 4\nhang 2"))
	_, more := siege.EncodeScienceBirds()
	got := lang.Text("%s", lang.List(append(losses, more...)))
	want := "Level 1: seine Vorgabe, der Bonus „Herz“, das Level: 1 × Helm (das Schwein bleibt), 1 × Seil, " +
		"das Level: Name"
	if got != want || fmt.Sprint(losses) != "[level 1: its par, the bonus heart]" {
		t.Errorf("the screen gets %q, and the terminal %q", got, losses)
	}
}
