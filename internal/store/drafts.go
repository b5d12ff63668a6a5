package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"breakout/internal/game"
	"breakout/internal/textfile"
)

// LevelsFolder returns where the player's own levels belong, or "" if there is no such place.
func (h *Home) LevelsFolder() string { return h.subfolder("levels") }

// MakeLevelsFolder is LevelsFolder for a caller that is about to write there. That write will tell of any trouble.
func (h *Home) MakeLevelsFolder() string {
	_ = os.MkdirAll(h.LevelsFolder(), 0o700)
	return h.LevelsFolder()
}

// draftName returns where unsaved work on a level file is kept.
func draftName(path string) string {
	whole, _ := filepath.Abs(path)
	hash := sha256.Sum256([]byte(whole))
	return "drafts/" + hex.EncodeToString(hash[:8]) + ".bricks"
}

// baseMark begins a draft's last line, a comment that names the version of the file that it came from.
const baseMark = "\n# A draft of the file whose SHA-256 is "

func hashText(data []byte) string { return fmt.Sprintf("%x\n", sha256.Sum256(data)) }

// KeepDraft keeps unsaved work on a level file. base is what the file held when the work began.
// encode is called later, from another goroutine.
func (h *Home) KeepDraft(path string, base []byte, encode func() []byte) {
	name := draftName(path)
	h.later(job{file: name, whole: true, run: func() error {
		return h.write(name, fmt.Append(encode(), baseMark+hashText(base)))
	}})
}

// DropDraft forgets the unsaved work on a file.
func (h *Home) DropDraft(path string) {
	name := draftName(path)
	h.later(job{file: name, whole: true, run: func() error { return h.remove(name) }})
}

// Draft returns the unsaved work on a file, or nil. current is what the file holds now, and outdated
// tells that the work was done on another version of it.
func (h *Home) Draft(path string, current []byte) (work []byte, outdated bool) {
	h.Flush()
	draftPath := h.path(draftName(path))
	data, _ := textfile.Read(draftPath, game.MaxFileSize+len(baseMark+hashText(nil)))
	work, base, marked := bytes.Cut(data, []byte(baseMark))
	switch {
	case len(work) == 0 || bytes.Equal(work, current):
		return nil, false
	case len(current) == 0:
		return work, false
	case marked:
		return work, string(base) != hashText(current)
	}
	// Version 0.1 wrote no mark.
	return work, modified(path).After(modified(draftPath))
}

// modified returns when a file was last written, or the zero time if that is not known.
func modified(path string) time.Time {
	info, err := os.Stat(path)
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// RescueDraft turns the unsaved work on a file into a set of its own among the player's levels. It
// returns that set's path.
func (h *Home) RescueDraft(path, stem, ending string, work []byte) string {
	rescued := "levels/" + stem + "-unsaved" + ending
	for n := 2; !modified(h.path(rescued)).IsZero(); n++ {
		rescued = fmt.Sprintf("levels/%s-unsaved-%d%s", stem, n, ending)
	}
	name := draftName(path)
	h.later(job{file: name, run: func() error {
		err := h.write(rescued, work)
		if err != nil {
			return err
		}
		return h.remove(name)
	}})
	return h.path(rescued)
}
