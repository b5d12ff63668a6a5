package store

import (
	"errors"
	"io/fs"
	"runtime"
	"syscall"

	"breakout/internal/lang"
)

// Notice is some trouble with the player's data.
type Notice struct {
	// Text is for the screen: what happened, and what was kept.
	Text lang.Phrase
	// Detail is for stderr: the file's path, and the cause.
	Detail string
	// Relief is set where the trouble is over.
	Relief bool
}

// String returns both parts, as one line in English.
func (n Notice) String() string {
	if n.Detail == "" {
		return n.Text.String()
	}
	return n.Text.String() + " (" + n.Detail + ")"
}

// Notices returns what the player has yet to be told.
func (h *Home) Notices() []Notice {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	notices := h.notices
	h.notices = nil
	return notices
}

// tell leaves a notice, but only the first on each subject.
func (h *Home) tell(subject string, notice Notice) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if !h.told[subject] {
		h.told[subject] = true
		h.notices = append(h.notices, notice)
	}
}

// savingSubject is the subject of the notice of a failed write.
const savingSubject = "saving"

// windowsDiskFull is ERROR_DISK_FULL.
const windowsDiskFull = syscall.Errno(112)

// IsDiskFull reports whether a write has failed for lack of room.
func IsDiskFull(err error) bool {
	return errors.Is(err, syscall.ENOSPC) || runtime.GOOS == "windows" && errors.Is(err, windowsDiskFull)
}

// cannotSave words a failed write for the player.
func cannotSave(err error) Notice {
	_, isHopeless := errors.AsType[hopeless](err)
	text := lang.Say("Cannot save. Nothing is lost while the game stays open: it keeps trying.")
	switch {
	case isHopeless:
		text = lang.Say("Cannot save the latest change. What was saved before is kept.")
	case IsDiskFull(err):
		text = lang.Say("Cannot save: the disk is full. Nothing is lost while the game stays open: it keeps trying.")
	case errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS):
		text = lang.Say("Cannot save: the game may not write to its folder. " +
			"Nothing is lost while the game stays open: it keeps trying.")
	}
	return Notice{Text: text, Detail: err.Error()}
}
