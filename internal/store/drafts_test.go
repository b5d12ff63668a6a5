package store

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestDraftKnowsTheVersionThatItCameFrom(t *testing.T) {
	h := open(t, t.TempDir())
	h.KeepDraft("a.bricks", []byte("first"), func() []byte { return []byte("work\n") })
	for current, want := range map[string]struct {
		work     string
		outdated bool
	}{"first": {"work\n", false}, "second": {"work\n", true}, "": {"work\n", false}, "work\n": {"", false}} {
		work, outdated := h.Draft("a.bricks", []byte(current))
		if string(work) != want.work || outdated != want.outdated {
			t.Errorf("with the file as %q: got %q, outdated: %v", current, work, outdated)
		}
	}
}

func TestDraftOfTheFirstReleaseGoesByItsDate(t *testing.T) {
	h := open(t, t.TempDir())
	path := filepath.Join(t.TempDir(), "a.bricks")
	write(t, path, "saved")
	if err := h.write(draftName(path), []byte("work")); err != nil {
		t.Fatal(err)
	}
	for age, want := range map[time.Duration]bool{time.Hour: false, -time.Hour: true} {
		_ = os.Chtimes(path, time.Time{}, time.Now().Add(-age))
		if work, outdated := h.Draft(path, []byte("saved")); string(work) != "work" || outdated != want {
			t.Errorf("with a file of age %v: got %q, outdated: %v", age, work, outdated)
		}
	}
}
