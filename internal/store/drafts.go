package store

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"

	"breakout/internal/game"
	"breakout/internal/textfile"
)

// LevelsFolder returns where the player's own levels belong, or "" if there is no such place.
func (h *Home) LevelsFolder() string {
	if h.folder == "" {
		return ""
	}
	return h.path("levels")
}

// MakeLevelsFolder is LevelsFolder for one who is about to write there. That write will tell of any trouble.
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

// KeepDraft keeps unsaved work on a level file. encode is called later, from another goroutine.
func (h *Home) KeepDraft(path string, encode func() []byte) {
	name := draftName(path)
	h.later(job{file: name, whole: true, run: func() error { return h.write(name, encode()) }})
}

// DropDraft forgets the unsaved work on a file.
func (h *Home) DropDraft(path string) {
	name := draftName(path)
	h.later(job{file: name, whole: true, run: func() error { return h.remove(name) }})
}

// Draft returns the unsaved work on a file, or nil.
func (h *Home) Draft(path string) []byte {
	h.Flush()
	data, _ := textfile.Read(h.path(draftName(path)), game.MaxFileSize)
	return data
}
