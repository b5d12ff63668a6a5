package store

import (
	"fmt"
	"os"
	"strings"
	"testing"
)

func countScores(p *Profile) (count int) {
	for _, table := range p.Progress.Tables {
		count += len(table.Scores)
	}
	return count
}

// nearlyFull returns progress whose file has less room left than one table takes.
func nearlyFull() Progress {
	table := func(n int) Table {
		t := Table{Board: Board{Game: "bricks", Set: fmt.Sprintf("%08d", n)}}
		for range TopScores {
			t.Scores = append(t.Scores, Score{ID: NewID(), Points: 5})
		}
		return t
	}
	one, _ := encodeJSON(Progress{Tables: []Table{table(0)}})
	two, _ := encodeJSON(Progress{Tables: []Table{table(0), table(1)}})
	var progress Progress
	for n := range 1 + (largestText-len(one))/(len(two)-len(one)) {
		progress.Tables = append(progress.Tables, table(n))
	}
	return progress
}

func TestProgressPastItsLimitOverflowsAndLosesNoScore(t *testing.T) {
	folder := t.TempDir()
	data, _ := encodeJSON(nearlyFull())
	_ = os.MkdirAll(folder+"/profiles/guest", 0o700)
	write(t, folder+"/profiles/guest/progress.json", string(data))
	h := open(t, folder)
	p := h.Profile(Guest)
	before, oldest := countScores(p), p.Progress.Tables[0].Board
	p.AddScore(board, strings.Repeat("long name ", 300), Score{ID: NewID(), Points: 9}, recorderOf(1))
	p.AddScore(oldest, "", Score{ID: NewID(), Points: 9}, recorderOf(1))
	h.Flush()

	again := open(t, folder)
	p = again.Profile(Guest)
	if countScores(p) != before+1 || p.Progress.Scores(oldest)[0].Points != 9 ||
		len(again.Notices())+len(h.Notices()) > 0 {
		t.Errorf("%d scores have become %d", before, countScores(p))
	}
	for path, text := range filesIn(folder) {
		if len(text) > largestText {
			t.Errorf("%s has %d bytes", path, len(text))
		}
	}
}

func TestSettingsAreNotWrittenPastTheirLimit(t *testing.T) {
	folder := t.TempDir()
	path, text := folder+"/profiles/guest/settings.toml", "version = 1"+strings.Repeat("\n# note",
		mostSettingsLines-1)+"\n"
	_ = os.MkdirAll(folder+"/profiles/guest", 0o700)
	write(t, path, text)
	h := open(t, folder)
	h.Profile(Guest).ChangeSettings(func(s *Settings) { s.Music = 1 })
	h.Flush()
	if filesIn(folder)[path] != text || len(h.Notices()) != 1 {
		t.Error("the file was changed, or nothing was said")
	}
}
