// Package model is the model of Sling's level editor: a level with its file and its history (file.go),
// what is selected in it (selection.go), the ways to build (build.go) and the bot's trial (trial.go). It
// knows nothing of the screen.
package model

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/editor/document"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
	"breakout/internal/textfile"
)

// File is a level that is being edited.
type File struct {
	document.Source
	// Selection is what commands act on.
	Selection Selection
	// Snap has places keep to a grid, and pieces land on what is just under them.
	Snap bool

	history document.History[level.Level]
	// levels holds the one level, as the history works on a list. That is always just as its file would be read.
	levels    []level.Level
	warnings  []textfile.Fault
	clipboard level.Level
}

// Open reads a level file of either format. One that does not exist yet, or is empty, opens as a new level.
func Open(path string) (*File, error) {
	source, err := document.Read(path)
	if err != nil {
		return nil, err
	}
	l := level.New()
	l.Birds = []*level.Kind{level.Red, level.Red, level.Red}
	if len(source.OnDisk) > 0 {
		l, err = level.Parse(path, source.OnDisk)
	}
	if err != nil {
		return nil, err
	}
	if l.Seconds > 0 {
		return nil, textfile.FileFault(path, "this is a flight, which is edited as text")
	}
	f := &File{Source: source, Snap: true, warnings: l.Warnings, Selection: NoSelection}
	f.Foreign = l.Format != level.Native || textfile.EncodingWarnings(path, source.OnDisk) != nil
	l, err = asRead(l)
	if err != nil {
		return nil, textfile.FileError(path, err)
	}
	f.levels = []level.Level{l}
	return f, nil
}

// asRead returns a level as its file would be read, or the reason why that would be refused.
func asRead(l level.Level) (level.Level, error) {
	l, err := level.Parse("", l.Encode())
	if err == nil {
		_, err = rules.NewStage(l, "")
	}
	if err != nil {
		// The file's name and line mean nothing here.
		return l, errors.Unwrap(err)
	}
	l.Warnings = nil
	return l, nil
}

// Level returns the level. It is only to be read.
func (f *File) Level() *level.Level { return &f.levels[0] }

// Changing returns a copy of the level with a change made to it.
func (f *File) Changing(change func(*level.Level)) level.Level {
	l := *f.Level()
	l.Birds = slices.Clone(l.Birds)
	l.Pieces = slices.Clone(l.Pieces)
	l.Joints = slices.Clone(l.Joints)
	change(&l)
	return l
}

// Edit changes the level, as one step of the history, unless its file could then not be read.
func (f *File) Edit(change func(*level.Level)) error {
	l, err := asRead(f.Changing(change))
	if err == nil {
		f.history.Replace(&f.levels, 0, 1, []level.Level{l}, 0)
	}
	return err
}

// Undo takes back the last change, and reports whether there was one.
func (f *File) Undo() bool {
	f.Selection = NoSelection
	return f.history.Undo(&f.levels)
}

// Redo makes the change that was last undone, and reports whether there was one.
func (f *File) Redo() bool {
	f.Selection = NoSelection
	return f.history.Redo(&f.levels)
}

// Version names the state that the level is in.
func (f *File) Version() int { return f.history.Version() }

// Changed reports whether there is work that has not been saved.
func (f *File) Changed() bool { return f.Version() != f.SavedVersion }

// Origin returns the file that the level belongs to.
func (f *File) Origin() *document.Source { return &f.Source }

// Warnings returns what reading the file has found to remark on.
func (f *File) Warnings() []textfile.Fault { return f.warnings }

// Encoder returns a function that writes the level as it is now. Another goroutine may call that.
func (f *File) Encoder() func() []byte {
	l := *f.Level()
	return l.Encode
}

// Recover takes up work that was never saved, as a change that can be undone.
func (f *File) Recover(draft []byte) {
	drafted, err := level.Parse(f.Path, draft)
	if err == nil {
		// A draft was a level that could be read, so it is not refused.
		_ = f.Edit(func(l *level.Level) { *l = drafted })
	}
}

// Save writes the level to its file. It refuses where that would lose anything, or is not allowed.
func (f *File) Save() error {
	err := f.CheckOverwrite()
	if err != nil {
		return err
	}
	return f.SaveAs(f.Path)
}

// SaveAs writes the level in our own format to a file, which becomes its own.
func (f *File) SaveAs(path string) error { return f.Write(path, f.Level().Encode(), f.Version()) }

// Export writes the level as a Science Birds file.
func (f *File) Export(path string) (document.Exported, error) {
	data, losses := f.Level().EncodeScienceBirds()
	_, err := level.Parse(path, data)
	if err != nil {
		return document.Exported{}, err
	}
	return f.Source.Export(path, data, losses, strings.HasPrefix(textfile.FirstWord(f.OnDisk), "<"))
}

// Stem returns the file's name without its folder and its ending.
func (f *File) Stem() string { return strings.TrimSuffix(filepath.Base(f.Path), filepath.Ext(f.Path)) }
