package editor

import (
	"fmt"
	"os"
	"path/filepath"

	"breakout/internal/app/browser"
	"breakout/internal/app/play"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/sling/shelf"
)

func (e *Editor) browse() {
	e.app.Screens.Push(browser.New(e.app, e.module, shelf.New(e.app.UI), "Open a level", e.openChosen))
}

// openChosen closes the browser, and opens what was chosen in it.
func (e *Editor) openChosen(path string) {
	e.app.Screens.Pop()
	e.OpenFile(path)
}

// OpenFile edits another file in place of this one. For a pack, it asks which of its levels.
func (e *Editor) OpenFile(path string) {
	pack := shelf.New(e.app.UI)
	pack.Only = play.PackFiles(e.module.Rules, path)
	if pack.Only != nil {
		e.app.Screens.Push(browser.New(e.app, e.module, pack, "Open a level of the pack", e.openChosen))
		return
	}
	e.files.Guard(func() {
		file, err := model.Open(path)
		if err != nil {
			e.app.TellOfFile(path, "“%s” cannot be opened, and is left as it is: %s", err)
		} else {
			e.files.KeepDraft()
			e.load(file)
		}
	})
}

// openNew begins a level under a name that is free, beside this one.
func (e *Editor) openNew() {
	for number := 2; ; number++ {
		path := filepath.Join(filepath.Dir(e.File.Path), fmt.Sprint("my-siege-", number, level.Ending))
		_, err := os.Lstat(path)
		if err != nil && path != e.File.Path {
			e.OpenFile(path)
			return
		}
	}
}
