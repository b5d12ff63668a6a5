package editor

import (
	"path/filepath"
	"time"

	"breakout/internal/lang"
	"breakout/internal/store"
)

// draftEvery is the most work that a crash can cost.
const draftEvery = time.Second

// recoverDraft brings unsaved work back. If the file has changed since, both are kept, apart.
func (f *Files) recoverDraft() {
	work, outdated := f.app.Home.Draft(f.path(), f.work.Origin().OnDisk)
	if outdated {
		rescued := f.app.Home.RescueDraft(f.path(), f.work.Stem(), f.ending, work)
		f.app.Report(store.Notice{
			Text: lang.Say("This file has changed since your unsaved work on it, and is shown as it is now. "+
				"That work is kept among your level sets, as “%s”.", filepath.Base(rescued)),
			Detail: rescued,
		})
		return
	}
	f.work.Recover(work)
	if f.work.Changed() {
		f.Message = lang.Text("Your unsaved work is back. Undo shows the file as it was saved")
	}
}

// KeepDraft keeps unsaved work for recovery, and lets go of what has been saved.
func (f *Files) KeepDraft() {
	if f.drafted == f.work.Version() {
		return
	}
	f.drafted = f.work.Version()
	f.draftIn = draftEvery
	if !f.work.Changed() {
		f.app.Home.DropDraft(f.path())
		return
	}
	f.app.Home.KeepDraft(f.path(), f.work.Origin().OnDisk, f.work.Encoder())
}

// Update keeps a draft when one is due.
func (f *Files) Update(elapsed time.Duration) {
	f.draftIn -= elapsed
	if f.draftIn <= 0 && !f.app.Home.Busy() {
		f.KeepDraft()
	}
}
