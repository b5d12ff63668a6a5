package editor

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/bricks/browser"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// draftEvery is the most work that a crash can cost.
const draftEvery = time.Second

// load takes up a file, with any work on it that was never saved.
func (e *Editor) load(file *model.File) {
	e.File = file
	e.drafted = 0
	e.cursor = image.Point{}
	e.commands = e.allCommands()
	e.trial.stop()
	for _, warning := range file.Set.Warnings[:min(len(file.Set.Warnings), 2)] {
		e.app.TellOfFile(file.Path, "is open, but note", warning)
	}
	e.recoverDraft()
}

// recoverDraft brings unsaved work back. If the file has changed since, both are kept, apart.
func (e *Editor) recoverDraft() {
	work, outdated := e.app.Home.Draft(e.File.Path, e.File.OnDisk())
	if outdated {
		rescued := e.app.Home.RescueDraft(e.File.Path, e.File.Stem(), work)
		e.app.Report(store.Notice{
			Text: "This file has changed since your unsaved work on it, and is shown as it is now. " +
				"That work is kept among your level sets, as “" + filepath.Base(rescued) + "”.",
			Detail: rescued,
		})
		return
	}
	e.File.Recover(work)
	if e.File.Changed() {
		e.message = "Your unsaved work is back. Undo shows the file as it was saved"
	}
}

// keepDraft keeps unsaved work for recovery, and lets go of what has been saved.
func (e *Editor) keepDraft() {
	if e.drafted == e.File.Version() {
		return
	}
	e.drafted = e.File.Version()
	e.draftIn = draftEvery
	if !e.File.Changed() {
		e.app.Home.DropDraft(e.File.Path)
		return
	}
	set := e.File.Set
	set.Levels = slices.Clone(set.Levels)
	e.app.Home.KeepDraft(e.File.Path, e.File.OnDisk(), set.EncodeNative)
}

// Leave keeps what has not been saved. It asks nothing, as the program may have been told to end.
func (e *Editor) Leave() {
	e.trial.stop()
	e.File.Release()
	e.keepDraft()
}

// MayClose asks about unsaved work before the window is closed. Asked twice, it gives way.
func (e *Editor) MayClose() bool {
	if !e.File.Changed() || e.asking {
		return true
	}
	e.guard(e.app.Screens.Quit)
	return false
}

// guard calls then once the player has saved their changes, or has given them up.
func (e *Editor) guard(then func()) {
	if !e.File.Changed() {
		then()
		return
	}
	e.keepDraft()
	e.app.Screens.Push(app.NewPage(e.app, "Save your changes?", func(p *app.Page) {
		p.Paint = func() {
			p.UI.Panel(physics.BoxAt(physics.V(app.Middle, 330), physics.V(760, 250)), 0)
			p.UI.Paragraph(textfile.Printable(filepath.Base(e.File.Path))+" has changes that are not saved.",
				physics.V(app.Middle, 280), 680, render.Font{Size: 24})
		}
		p.Menu.Add(physics.V(app.Middle-175, 390), ui.ButtonSize, ui.Item{
			Label:  "Save",
			Choose: func() { p.App.Screens.Pop(); e.save(then) },
		})
		p.Menu.Add(physics.V(app.Middle+175, 390), ui.ButtonSize, ui.Item{Label: "Discard them", Choose: func() {
			p.App.Screens.Pop()
			e.app.Home.DropDraft(e.File.Path)
			e.drafted = e.File.Version()
			then()
		}})
	}))
	e.asking = true
}

func (e *Editor) save(then func()) {
	err := e.File.Save()
	if store.IsDiskFull(err) {
		text := "The disk is full, so the file is as it was. Your work is still here: make room, and save again."
		e.app.Report(store.Notice{Text: text, Detail: err.Error()})
		return
	}
	if err != nil {
		e.saveAs("Save it under another name: "+strings.TrimPrefix(err.Error(), e.File.Path+": "), then)
		return
	}
	e.noteSaved(e.File.Path)
	then()
}

func (e *Editor) noteSaved(oldPath string) {
	e.app.Home.DropDraft(oldPath)
	e.drafted = e.File.Version()
	e.message = "Saved as " + e.File.Path
	e.app.Profile.NoteFile(e.File.Path)
}

func (e *Editor) saveAs(prompt string, then func()) {
	oldPath := e.File.Path
	e.askForPath("Save as", prompt, e.File.Stem()+model.Ending, e.File.SaveAs, func() {
		e.noteSaved(oldPath)
		then()
	})
}

func (e *Editor) export() {
	var exported model.Exported
	write := func(path string) (err error) {
		exported, err = e.File.Export(path)
		if err == nil {
			e.message = "Exported to " + path
		}
		return err
	}
	e.askForPath("Export for LBreakout", "Under what name?", e.File.Stem(), write, func() {
		if exported.Copy != "" {
			text := "The file that was there is kept beside it, as “" + filepath.Base(exported.Copy) + "”."
			e.app.Report(store.Notice{Text: text, Detail: exported.Copy})
		}
		if len(exported.Losses) > 0 {
			e.app.Screens.Push(lossPage(e.app, exported.Losses))
		}
	})
}

func lossPage(application *app.App, losses []string) app.Screen {
	const mostLines = 14
	if len(losses) > mostLines {
		losses = append(losses[:mostLines-1], fmt.Sprintf("and more in %d other levels", len(losses)-mostLines+1))
	}
	return app.NewPage(application, "LBreakout's format cannot hold", func(p *app.Page) {
		p.Paint = func() {
			p.UI.Panel(physics.Box{Min: physics.V(140, 110), Max: physics.V(1140, 150+34*float64(len(losses)))}, 0)
			for i, loss := range losses {
				p.UI.Canvas.Text(loss, physics.V(170, 147+34*float64(i)),
					render.Font{Size: 22, Align: render.Left, MaxWidth: 940})
			}
		}
	})
}

// askForPath asks for a file's name, and writes it, after another question if it exists. A bare name
// goes beside the set or, where that cannot be written, in the player's own levels folder.
func (e *Editor) askForPath(title, prompt, suggestion string, write func(path string) error, then func()) {
	const longest = 200
	folder := filepath.Dir(e.File.Path)
	if store.CheckWritable(filepath.Join(folder, suggestion)) != nil {
		folder = cmp.Or(e.app.Home.MakeLevelsFolder(), folder)
	}
	e.app.Screens.Push(entry.Ask(e.app, entry.Question{
		Title:  title,
		Prompt: prompt,
		Text:   suggestion,
		Limit:  longest,
		Accept: func(path string) error {
			path = strings.TrimSpace(path)
			if path == "" {
				return errors.New("it needs a name")
			} else if !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			finish := func() error {
				err := write(path)
				if err != nil {
					return errors.New(strings.TrimPrefix(err.Error(), path+": "))
				}
				e.app.Screens.Pop()
				then()
				return nil
			}
			_, err := os.Lstat(path)
			if err != nil {
				return finish()
			}
			e.app.Screens.Push(app.Ask(e.app, "Replace the file?",
				"There is already a file called "+textfile.Printable(filepath.Base(path))+".", "Replace it", func() {
					err := finish()
					if err != nil {
						e.app.TellOfFile(path, "cannot be replaced, and is left as it is", err.Error())
					}
				}))
			return nil
		},
	}))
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
	e.guard(func() {
		file, err := model.Open(path)
		if err != nil {
			e.app.TellOfFile(path, "cannot be opened, and is left as it is", err.Error())
		} else {
			e.keepDraft()
			e.load(file)
		}
	})
}
