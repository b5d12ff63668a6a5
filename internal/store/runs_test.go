package store

import (
	"os"
	"testing"

	"breakout/internal/input/keymap"
)

func TestStreakGrowsByTheDayAndEndsAtAGap(t *testing.T) {
	profile := Open(
		t.TempDir(),
		Controls{Actions: keymap.NewTable(), IsKey: func(string) bool { return true }},
	).Profile(
		Guest,
	)
	defer profile.home.Flush()
	for _, c := range []struct {
		day  string
		want int
	}{
		{"2026-12-30", 1}, {"2026-12-31", 2}, {"2026-12-31", 2},
		{"2027-01-01", 3}, {"2026-12-31", 3}, {"2027-01-03", 1},
	} {
		profile.NoteDay("bricks", "daily", c.day)
		days := profile.Progress.Streak("bricks", "daily").Days
		if days != c.want {
			t.Errorf("after %s the streak is %d, want %d", c.day, days, c.want)
		}
	}
	streak := profile.Progress.Streak("bricks", "daily")
	if streak.DaysAt("2027-01-04") != 1 || streak.DaysAt("2027-01-05") != 0 {
		t.Errorf("%+v must last for one more day, and no longer", streak)
	}
}

func TestHistoryAndDeedsAreKept(t *testing.T) {
	folder := t.TempDir()
	controls := Controls{Actions: keymap.NewTable(), IsKey: func(string) bool { return true }}
	home := Open(folder, controls)
	for run := range mostRuns + 5 {
		home.Profile(Guest).NoteRun(Run{Score: Score{ID: NewID(), Points: run}, Build: map[string]int{"drill": 2}})
		home.Profile(Guest).NoteDeed("bricks", "crowd")
	}
	home.Flush()
	progress := Open(folder, controls).Profile(Guest).Progress
	newest := progress.History[0]
	if len(progress.History) != mostRuns || newest.Points != mostRuns+4 || newest.Build["drill"] != 2 {
		t.Errorf("%d runs, the newest %+v", len(progress.History), newest)
	}
	if len(progress.Deeds["bricks"]) != 1 || progress.HasDone("bricks", "skewer") ||
		!progress.HasDone("bricks", "crowd") {
		t.Errorf("the deeds are %v", progress.Deeds)
	}
}

func TestFifthFormatOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-5")); err != nil {
		t.Fatal(err)
	}
	progress := open(t, folder).Profile(Guest).Progress
	if !progress.HasDone("bricks", "rank-1") || len(progress.History) != 1 || progress.History[0].Build["twins"] != 2 ||
		progress.Streak("bricks", "daily-expedition").DaysAt("2026-12-27") != 3 {
		t.Errorf("got %+v", progress)
	}
}

func TestSixthFormatOpens(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS("testdata/home-6")); err != nil {
		t.Fatal(err)
	}
	progress := open(t, folder).Profile(Guest).Progress
	scores := progress.Scores(Board{Game: "bricks", Mode: "campaign", Rules: 2, Together: true, Friends: true})
	if progress.Party[1].Handicap != 2 || len(scores) != 1 || scores[0].Name != "Bo" ||
		scores[0].Terms.Difficulty != "hard" || len(progress.Favourites) != 1 ||
		progress.ReachedIn("0123456789abcdef") != 4 {
		t.Errorf("got %+v", progress)
	}
}
