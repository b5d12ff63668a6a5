package app

import (
	"path/filepath"
	"regexp"
	"strings"

	"breakout/internal/lang"
	"breakout/internal/store"
)

// Tell shows the player a notice for a few seconds.
func (a *App) Tell(message lang.Message, values ...any) {
	a.Report(store.Notice{Text: lang.Say(message, values...)})
}

// Report shows a notice's text, and logs it with its detail.
func (a *App) Report(notice store.Notice) {
	a.notices.waiting = append(a.notices.waiting, notice)
	if a.Log != nil {
		a.Log(notice.String())
	}
}

var lineAndCause = regexp.MustCompile(`^(\d+): (.*)$`)

// TellOfFile shows what has happened to a file, by a message that takes its name and a cause. The fault reads
// "path:line: cause" or "path: cause", and only the log gets that path.
func (a *App) TellOfFile(path string, happened lang.Message, fault string) {
	rest := strings.TrimPrefix(fault, path+":")
	text := lang.Say(happened, filepath.Base(path), strings.TrimSpace(rest))
	parts := lineAndCause.FindStringSubmatch(rest)
	if parts != nil {
		text = lang.Say(happened, filepath.Base(path), lang.Say("line %s: %s", parts[1], parts[2]))
	}
	a.Report(store.Notice{Text: text, Detail: path})
}

func (a *App) collectNotices() {
	for _, notice := range a.Home.Notices() {
		a.Report(notice)
	}
}
