package app

import (
	"errors"
	"path/filepath"

	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// Tell shows the player a notice for a few seconds.
func (a *App) Tell(message lang.Message, values ...any) {
	a.Report(store.Notice{Text: lang.Say(message, values...)})
}

// Report shows a notice's text, and logs it with its detail.
func (a *App) Report(notice store.Notice) { a.showAndLog(notice, notice.String()) }

func (a *App) showAndLog(notice store.Notice, line string) {
	a.notices.waiting = append(a.notices.waiting, notice)
	if a.Log != nil {
		a.Log(line)
	}
}

// TellOfFile shows what has happened to a file, by a message that takes its name and a cause. Only the log gets
// the whole error, with its path and any details.
func (a *App) TellOfFile(path string, happened lang.Message, err error) {
	fault, isFault := errors.AsType[textfile.Fault](err)
	if isFault && filepath.Dir(fault.File) == filepath.Clean(path) {
		// The fault is in one of a folder's files.
		path = fault.File
	}
	name := filepath.Base(path)
	shown := lang.Say(happened, name, lang.PhraseOf(err))
	logged := lang.Say(happened, name, err.Error())
	a.showAndLog(store.Notice{Text: shown}, logged.String())
}

func (a *App) collectNotices() {
	for _, notice := range a.Home.Notices() {
		a.Report(notice)
	}
}
