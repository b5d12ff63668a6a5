package model

import (
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/bricks/level"
	"breakout/internal/editor/document"
)

// Ending ends the name of a file in our own format.
const Ending = ".bricks"

// File is a desk whose document belongs to a file.
type File struct {
	Desk
	document.Source
}

// Open reads a level file of any format. One that does not exist yet, or is empty, opens with an empty level.
func Open(path string) (*File, error) {
	source, err := document.Read(path)
	f := &File{Source: source}
	f.Brush = level.Sorts[0].Brick
	f.Set = level.Set{Levels: []level.Level{level.New()}}
	if err != nil || len(f.OnDisk) == 0 {
		return f, err
	}
	f.Set, err = level.Parse(path, f.OnDisk)
	if f.Set.Format == level.LVL {
		f.Level().Name = level.NameFromFile(path)
	}
	f.Foreign = f.Set.Format != level.Native || len(f.Set.Warnings) > 0
	return f, err
}

// Origin returns the file that the set belongs to.
func (f *File) Origin() *document.Source { return &f.Source }

// Encoder returns a function that writes the set as it is now. Another goroutine may call that.
func (f *File) Encoder() func() []byte {
	set := f.Set
	set.Levels = slices.Clone(set.Levels)
	return set.EncodeNative
}

// Changed reports whether there is work that has not been saved.
func (f *File) Changed() bool { return f.Version() != f.SavedVersion }

// Recover takes up work that was never saved, as a change that can be undone.
func (f *File) Recover(draft []byte) {
	set, err := level.Parse(f.Path, draft)
	if err == nil {
		f.replace(0, len(f.Set.Levels), set.Levels, 0)
	}
}

// Save writes the set to its file. It refuses where that would lose anything, or is not allowed.
func (f *File) Save() error {
	err := f.CheckOverwrite()
	if err != nil {
		return err
	}
	return f.SaveAs(f.Path)
}

// SaveAs writes the set in our own format to a file, which becomes its own.
func (f *File) SaveAs(path string) error {
	data := f.Set.EncodeNative()
	// Only what can be read again is written.
	_, err := level.Parse(path, data)
	if err == nil {
		err = f.Write(path, data, f.Version())
	}
	if err == nil {
		f.Set.Format = level.Native
	}
	return err
}

// Stem returns the file's name without its folder, and without an ending of ours.
func (f *File) Stem() string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(f.Path), Ending), ".lvl")
}
