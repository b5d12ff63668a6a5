package app

import (
	"path/filepath"
	"strings"

	"breakout/internal/store"
)

// Tell shows the player a notice for a few seconds.
func (h *App) Tell(text string) { h.Report(store.Notice{Text: text}) }

// Report shows a notice's text, and logs it with its detail.
func (h *App) Report(notice store.Notice) {
	h.notices.waiting = append(h.notices.waiting, notice)
	if h.Log != nil {
		h.Log(notice.String())
	}
}

// TellOfFile shows what happened to a file, such as "cannot be opened". The message reads
// "path:line: cause" or "path: cause", and only the log gets that path.
func (h *App) TellOfFile(path, happened, message string) {
	cause := strings.TrimPrefix(message, path+":")
	if cause != message && !strings.HasPrefix(cause, " ") {
		cause = "line " + cause
	}
	text := "“" + filepath.Base(path) + "” " + happened + ": " + strings.TrimSpace(cause)
	h.Report(store.Notice{Text: text, Detail: path})
}

func (h *App) collectNotices() {
	for _, notice := range h.Home.Notices() {
		h.Report(notice)
	}
}
