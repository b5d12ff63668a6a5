package editor

import (
	"image"

	"breakout/internal/app/browser"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/bricks/shelf"
	shared "breakout/internal/editor"
)

// load takes up a file, with any work on it that was never saved.
func (e *Editor) load(file *model.File) {
	e.File = file
	e.cursor = image.Point{}
	e.showTab(e.tab)
	e.trial.Stop()
	e.files = shared.NewFiles(e.app, file, model.Ending)
}

// Leave keeps what has not been saved. It asks nothing, as the program may have been told to end.
func (e *Editor) Leave() {
	e.trial.Stop()
	e.File.Release()
	e.files.KeepDraft()
}

func (e *Editor) browse() {
	e.app.Screens.Push(browser.New(e.app, e.module, shelf.New(e.app.UI), "Open a set", func(path string) {
		e.app.Screens.Pop()
		e.OpenFile(path)
	}))
}

// OpenFile edits another file in place of this one.
func (e *Editor) OpenFile(path string) {
	e.File.Release()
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

// MayClose asks about unsaved work before the window is closed.
func (e *Editor) MayClose() bool { return e.files.MayClose() }
