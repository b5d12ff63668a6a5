package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// block makes a file impossible to read or write, for any user, until the returned function is called.
func block(t *testing.T, path string) (unblock func()) {
	t.Helper()
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	must(os.Rename(path, path+".away"))
	must(os.MkdirAll(filepath.Join(path, "full"), 0o700))
	return func() {
		must(os.RemoveAll(path))
		must(os.Rename(path+".away", path))
	}
}

func TestSaveGoesOnlyAfterItsScoreAndFailedWritesAreTriedAgain(t *testing.T) {
	folder := t.TempDir()
	h := open(t, folder)
	p := fill(h, 7)
	unblock := block(t, h.path(p.fileName("progress.json")))
	p.AddScore(board, "", Score{ID: NewID(), Points: 99}, recorderOf(9))
	p.ClearSave(slot)
	p.Count("bricks", Tally{GamesWon: 1}, 99)
	p.ChangeSettings(func(s *Settings) { s.Music = 50 })
	h.Flush()
	h.Flush()
	if got := summary(open(t, folder)); got != "Ann 50 7 0" {
		t.Errorf("while the score cannot be written, the disk has %s", got)
	}

	unblock()
	h.queue.nextRound = time.Time{}
	h.Retry()
	h.writing.Wait()
	again := open(t, folder)
	got := summary(again)
	if got != "Ann 50 -1 2" || again.Profile(p.Account).Progress.Tallies["bricks"][GamesWon] != 1 {
		t.Errorf("afterwards the disk has %s", got)
	}
	if notices := h.Notices(); !strings.HasPrefix(notices[len(notices)-1].Text.String(), "Saving works again") {
		t.Errorf("was told %q", notices)
	}
}

func TestFailedBackupDoesNotCountAGameTwice(t *testing.T) {
	h := open(t, t.TempDir())
	p := fill(h, 7)
	path := h.path(p.fileName("progress.json"))
	unblock := block(t, path+backup)
	p.Count("bricks", Tally{GamesWon: 1}, 0)
	h.Flush()
	h.Flush()
	unblock()
	h.Flush()
	files := filesIn(h.folder)
	if !strings.Contains(files[path], `"games-won": 1`) || files[path+backup] != files[path] {
		t.Errorf("the file is %s, and its backup %s", files[path], files[path+backup])
	}
}

func TestRetryNeverPutsAnOlderSaveOverANewerOne(t *testing.T) {
	h := open(t, t.TempDir())
	p := fill(h, 7)
	unblock := block(t, h.path(p.saveFile(slot).name))
	p.Save(slot, recorderOf(8))
	h.Flush()
	if !p.Saving() {
		t.Error("a failed save has let go of its twin")
	}
	unblock()
	p.Save(slot, recorderOf(9))
	h.Flush()
	if got := summary(open(t, h.folder)); got != "Ann 7 9 1" || p.Saving() {
		t.Errorf("the disk has %s", got)
	}
}

func TestRetryDoesNotBringADeletedProfileBack(t *testing.T) {
	h := open(t, t.TempDir())
	p := fill(h, 7)
	block(t, h.path(p.fileName("progress.json")))
	p.Earn("a", 1, 0)
	h.Delete(p.ID)
	h.Flush()
	h.Flush()
	if left, _ := os.ReadDir(h.path("profiles")); len(left) != 0 {
		t.Errorf("%d folders are left", len(left))
	}
}
