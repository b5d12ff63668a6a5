package app

import (
	"path/filepath"
	"strings"

	"breakout/internal/store"
)

// Tell shows the player a notice for a few seconds.
func (a *App) Tell(text string) { a.Report(store.Notice{Text: text}) }

// Report shows a notice's text, and logs it with its detail.
func (a *App) Report(notice store.Notice) {
	a.notices.waiting = append(a.notices.waiting, notice)
	if a.Log != nil {
		a.Log(notice.String())
	}
}

// TellOfFile shows what happened to a file, such as "cannot be opened". The message reads
// "path:line: cause" or "path: cause", and only the log gets that path.
func (a *App) TellOfFile(path, happened, message string) {
	cause := strings.TrimPrefix(message, path+":")
	if cause != message && !strings.HasPrefix(cause, " ") {
		cause = "line " + cause
	}
	text := "“" + filepath.Base(path) + "” " + happened + ": " + strings.TrimSpace(cause)
	a.Report(store.Notice{Text: text, Detail: path})
}

func (a *App) collectNotices() {
	for _, notice := range a.Home.Notices() {
		a.Report(notice)
	}
}
