package editor

import (
	"fmt"
	"image"
	"path/filepath"

	"breakout/internal/app"
	"breakout/internal/bricks/browser"
	"breakout/internal/bricks/editor/model"
	shared "breakout/internal/editor"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// load takes up a file, with any work on it that was never saved.
func (e *Editor) load(file *model.File) {
	e.File = file
	e.cursor = image.Point{}
	e.showTab(e.tab)
	e.trial.stop()
	for _, warning := range file.Set.Warnings[:min(len(file.Set.Warnings), 2)] {
		e.app.TellOfFile(file.Path, "is open, but note", warning)
	}
	e.files = shared.NewFiles(e.app, file, model.Ending)
}

// Leave keeps what has not been saved. It asks nothing, as the program may have been told to end.
func (e *Editor) Leave() {
	e.trial.stop()
	e.File.Release()
	e.files.KeepDraft()
}

func (e *Editor) export() {
	var exported model.Exported
	var name string
	write := func(path string) (err error) {
		exported, err = e.File.Export(path)
		if err == nil {
			e.files.Message = "Exported to " + path
			name = textfile.Printable(filepath.Base(path))
		}
		return err
	}
	e.files.AskForPath("Export for LBreakout", "Under what name?", e.File.Stem(), write, func() {
		if exported.Copy != "" {
			text := "The file that was there is kept beside it, as “" + filepath.Base(exported.Copy) + "”."
			e.app.Report(store.Notice{Text: text, Detail: exported.Copy})
		}
		if len(exported.Losses) > 0 {
			e.app.Screens.Push(lossPage(e.app, name, exported.Losses))
		}
	})
}

// lossPage says that an export has been written, and what it lacks.
func lossPage(application *app.App, name string, losses []string) app.Screen {
	const mostLines = 12
	if len(losses) > mostLines {
		losses = append(losses[:mostLines-1], fmt.Sprintf("and more in %d other levels", len(losses)-mostLines+1))
	}
	intro := "“" + name + "” is written. LBreakout's format cannot hold these, so they are left out:"
	return app.NewPage(application, "Exported", func(p *app.Page) {
		p.Paint = func() {
			font := render.Font{Size: 22, Align: render.Left, MaxWidth: 940}
			p.UI.Panel(physics.Box{Min: physics.V(140, 110), Max: physics.V(1140, 196+34*float64(len(losses)))}, 0)
			for i, loss := range losses {
				p.UI.Canvas.Text(loss, physics.V(170, 193+34*float64(i)), font)
			}
			font.Color = ui.Gold
			p.UI.Canvas.Text(intro, physics.V(170, 147), font)
		}
	})
}

func (e *Editor) browse() {
	e.app.Screens.Push(browser.New(e.app, e.module, "Open a set", func(path string) {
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
			e.app.TellOfFile(path, "cannot be opened, and is left as it is", err.Error())
		} else {
			e.files.KeepDraft()
			e.load(file)
		}
	})
}

// MayClose asks about unsaved work before the window is closed.
func (e *Editor) MayClose() bool { return e.files.MayClose() }
