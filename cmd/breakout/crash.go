package main

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/store"
)

// crashed answers a panic: it saves what it can, writes a report with the replay so far, and returns
// the error that tells the player where that is. It must be called while the panic's stack is there.
func crashed(application *app.App, cause any) error {
	report := fmt.Appendf(nil, "breakout %s, commit %s, %s/%s\npanic: %v\n\n%s", version,
		cmp.Or(commit, stampedCommit()), runtime.GOOS, runtime.GOARCH, cause, debug.Stack())
	var recording []byte
	for _, s := range application.Screens.All() {
		if playing, ok := s.(*play.Play); ok {
			attempt(func() {
				report = fmt.Appendf(report,
					"\nThe input of the last tick, which may be left out of the replay: %+v\n",
					playing.Recorder.Salvage())
				recording, _ = playing.Recorder.Encode()
			})
		}
	}
	saved := "Your game is saved"
	if !attempt(application.Close) {
		saved = "The last save is kept"
	}
	for _, folder := range []string{store.Folder(), os.TempDir()} {
		name := filepath.Join(folder, "crashes", time.Now().Format("2006-01-02-150405"))
		if folder == "" || os.MkdirAll(filepath.Dir(name), 0o700) != nil ||
			store.WriteFile(name+".txt", report) != nil {
			continue
		}
		if recording != nil && store.WriteFile(name+".replay", recording) == nil {
			return fmt.Errorf("breakout: sorry, it has crashed. %s. "+
				"A report is in %s.txt, with the replay so far beside it", saved, name)
		}
		return fmt.Errorf("breakout: sorry, it has crashed. %s. A report is in %s.txt", saved, name)
	}
	return fmt.Errorf("breakout: sorry, it has crashed, and no report could be written: %v", cause)
}

// attempt reports whether something ran without a panic.
func attempt(do func()) (ok bool) {
	defer func() { ok = recover() == nil }()
	do()
	return true
}
