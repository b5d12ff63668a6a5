package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"breakout/internal/bricks/level"
	"breakout/internal/game"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// Ending is that of a file in our own format.
const Ending = ".bricks"

// File is a desk whose document belongs to a file.
type File struct {
	Desk
	Path string

	// onDisk is what the file held when it was last read or written, and saved the version that is in it.
	onDisk []byte
	saved  int
	// foreign is set while saving would change the file's format, or lose a part that could not be read.
	foreign bool
}

// Open reads a level file of any format. One that does not exist yet, or is empty, opens with an empty level.
func Open(path string) (*File, error) {
	f := &File{Path: path}
	f.Brush = level.Sorts[0].Brick
	f.Set = level.Set{Levels: []level.Level{level.New()}}
	data, err := textfile.Read(path, game.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return f, nil
	}
	if err == nil {
		f.Set, err = level.Parse(path, data)
	}
	if f.Set.Format == level.LVL {
		f.Level().Name = level.NameFromFile(path)
	}
	f.onDisk = data
	f.foreign = f.Set.Format != level.Native || len(f.Set.Warnings) > 0
	return f, err
}

// OnDisk returns what the file held when it was last read or written.
func (f *File) OnDisk() []byte { return f.onDisk }

// Changed reports whether there is work that has not been saved.
func (f *File) Changed() bool { return f.Version() != f.saved }

// Recover takes up work that was never saved, as a change that can be undone.
func (f *File) Recover(draft []byte) {
	set, err := level.Parse(f.Path, draft)
	if err == nil {
		f.replace(0, len(f.Set.Levels), set.Levels, 0)
	}
}

// Save writes the set to its file. It refuses where that would lose anything, or is not allowed.
func (f *File) Save() error {
	now, err := os.ReadFile(f.Path)
	switch {
	case f.foreign:
		return errors.New("the original stays as it is")
	case err == nil && !bytes.Equal(now, f.onDisk):
		return errors.New("another program has changed the file")
	}
	return f.SaveAs(f.Path)
}

// SaveAs writes the set in our own format to a file, which becomes its own.
func (f *File) SaveAs(path string) error {
	data := f.Set.EncodeNative()
	err := checkWrite(path, data)
	if err == nil {
		err = store.WriteFile(path, data)
	}
	if err == nil {
		f.Path = path
		f.onDisk = data
		f.saved = f.Version()
		f.foreign = false
		f.Set.Format = level.Native
	}
	return err
}

// checkWrite allows only what can be read again, and nothing over a read-only file.
func checkWrite(path string, data []byte) error {
	info, err := os.Stat(path)
	if err == nil && info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s: the file is read-only", path)
	}
	_, err = level.Parse(path, data)
	if err != nil {
		return err
	} else if len(data) > game.MaxFileSize {
		return fmt.Errorf("%s: it would be larger than the limit of %d MB", path, game.MaxFileSize>>20)
	}
	return nil
}

// Stem returns the file's name without its folder, and without an ending of ours.
func (f *File) Stem() string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(f.Path), Ending), ".lvl")
}
