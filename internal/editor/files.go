// Package editor holds what the screens of level editors share: saving, drafts and the command bar.
package editor

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"time"

	"breakout/internal/app"
	"breakout/internal/app/entry"
	"breakout/internal/editor/document"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// Work is the levels that are being edited, with the file that they belong to.
type Work interface {
	Origin() *document.Source
	// Stem returns the file's name without its folder and its ending.
	Stem() string
	// Version names the state that the levels are in, and Changed reports whether that is not saved.
	Version() int
	Changed() bool
	Save() error
	SaveAs(path string) error
	// Export writes the levels in another program's format.
	Export(path string) (document.Exported, error)
	// Warnings returns what reading the file has found to remark on.
	Warnings() []textfile.Fault
	// Encoder returns a function that writes the levels as they are now.
	Encoder() func() []byte
	// Recover takes up a draft, as a change that can be undone.
	Recover(draft []byte)
}

// Files saves an editor's work, keeps drafts of it, and asks before any is lost.
type Files struct {
	// Message answers the player's last command. The editor shows it, and may set it too.
	Message string

	app  *app.App
	work Work
	// ending is the ending of a new file's name.
	ending string
	// drafted is the version that was last kept as a draft, and draftIn the time until the next may be.
	drafted int
	draftIn time.Duration
	// asking is set while the player is being asked about their changes.
	asking bool
}

// NewFiles begins to look after some work, and brings back any draft of it.
func NewFiles(application *app.App, work Work, ending string) *Files {
	f := &Files{app: application, work: work, ending: ending}
	warnings := work.Warnings()
	for _, warning := range warnings[:min(len(warnings), 2)] {
		application.TellOfFile(f.path(), "“%s” is open, but note: %s", warning)
	}
	f.recoverDraft()
	return f
}

func (f *Files) path() string { return f.work.Origin().Path }

// Enter is called when the editor's screen comes back to the top.
func (f *Files) Enter() { f.asking = false }

// MayClose asks about unsaved work before the window is closed. Asked twice, it gives way.
func (f *Files) MayClose() bool {
	if !f.work.Changed() || f.asking {
		return true
	}
	f.Guard(f.app.Screens.Quit)
	return false
}

// Guard calls then once the player has saved their changes, or has given them up.
func (f *Files) Guard(then func()) {
	if !f.work.Changed() {
		then()
		return
	}
	f.KeepDraft()
	name := textfile.Printable(filepath.Base(f.path()))
	f.app.Screens.Push(app.NewPage(f.app, "Save your changes?", func(p *app.Page) {
		p.Paint = func() {
			p.UI.Panel(physics.BoxAt(physics.V(app.Middle, 330), physics.V(760, 250)), 0)
			p.UI.Paragraph(lang.Text("“%s” has changes that are not saved.", name),
				physics.V(app.Middle, 280), 680, 2, render.Font{Size: 24})
		}
		p.Menu.Add(physics.V(app.Middle-175, 390), ui.ButtonSize, ui.Item{
			Label: "Save",
			Choose: func() {
				p.App.Screens.Pop()
				f.Save(then)
			},
		})
		p.Menu.Add(physics.V(app.Middle+175, 390), ui.ButtonSize, ui.Item{Label: "Discard them", Choose: func() {
			p.App.Screens.Pop()
			f.app.Home.DropDraft(f.path())
			f.drafted = f.work.Version()
			then()
		}})
	}))
	f.asking = true
}

// Save saves the work, under another name if it has to, and then calls then.
func (f *Files) Save(then func()) {
	err := f.work.Save()
	if store.IsDiskFull(err) {
		text := lang.Say("The disk is full, so the file is as it was. " +
			"Your work is still here: make room, and save again.")
		f.app.Report(store.Notice{Text: text, Detail: err.Error()})
		return
	}
	if err != nil {
		f.SaveAs(lang.Text("Save it under another name: %s", lang.PhraseOf(err)), then)
		return
	}
	f.noteSaved(f.path())
	then()
}

func (f *Files) noteSaved(oldPath string) {
	f.app.Home.DropDraft(oldPath)
	f.drafted = f.work.Version()
	f.Message = lang.Text("Saved as %s", f.path())
	f.app.Profile.NoteFile(f.path())
}

// SaveAs asks for a name, saves the work under it, and then calls then.
func (f *Files) SaveAs(prompt string, then func()) {
	oldPath := f.path()
	f.AskForPath(lang.Text("Save as"), prompt, f.work.Stem()+f.ending, f.work.SaveAs, func() {
		f.noteSaved(oldPath)
		then()
	})
}

// AskForPath asks for a file's name, and writes it, after another question if it exists. A bare name
// goes beside the set or, where that cannot be written, in the player's own levels folder.
func (f *Files) AskForPath(title, prompt, suggestion string, write func(path string) error, then func()) {
	const longest = 200
	folder := filepath.Dir(f.path())
	if store.CheckWritable(filepath.Join(folder, suggestion)) != nil {
		folder = cmp.Or(f.app.Home.MakeLevelsFolder(), folder)
	}
	f.app.Screens.Push(entry.Ask(f.app, entry.Question{
		Title:  title,
		Prompt: prompt,
		Text:   suggestion,
		Limit:  longest,
		Accept: func(path string) error {
			path = strings.TrimSpace(path)
			if path == "" {
				return lang.Error("it needs a name")
			} else if !filepath.IsAbs(path) {
				path = filepath.Join(folder, path)
			}
			finish := func() error {
				err := write(path)
				if err != nil {
					return err
				}
				f.app.Screens.Pop()
				then()
				return nil
			}
			_, err := os.Lstat(path)
			if err != nil {
				return finish()
			}
			f.app.Screens.Push(app.Ask(f.app, "Replace the file?",
				lang.Text("There is already a file called “%s”.", textfile.Printable(filepath.Base(path))),
				"Replace it", func() {
					err := finish()
					if err != nil {
						f.app.TellOfFile(path, "“%s” cannot be replaced, and is left as it is: %s", err)
					}
				}))
			return nil
		},
	}))
}

// Tell shows why a command could not be carried out, if it could not.
func (f *Files) Tell(err error) {
	if err != nil {
		f.Message = lang.Explain(err)
	}
}
