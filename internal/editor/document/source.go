package document

import (
	"bytes"
	"errors"
	"io/fs"
	"os"

	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// Source is the file that some levels came from.
type Source struct {
	Path string
	// OnDisk is what the file held when it was last read or written.
	OnDisk []byte
	// Foreign is set while saving would change the file's format, or lose a part that could not be read.
	Foreign bool
	// SavedVersion is the version of the levels that the file holds.
	SavedVersion int
}

// Read reads a level file. A file that does not exist yet is taken as empty.
func Read(path string) (Source, error) {
	data, err := textfile.Read(path, game.MaxFileSize)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return Source{Path: path, OnDisk: data}, err
}

// CheckOverwrite returns an error if saving over the file would lose anything.
func (s *Source) CheckOverwrite() error {
	now, err := os.ReadFile(s.Path)
	switch {
	case s.Foreign:
		return lang.Error("the original stays as it is")
	case err == nil && !bytes.Equal(now, s.OnDisk):
		return lang.Error("another program has changed the file")
	}
	return nil
}

// Write writes a version of the levels to a file, which becomes their source.
func (s *Source) Write(path string, data []byte, version int) error {
	err := CheckWrite(path, data)
	if err == nil {
		err = store.WriteFile(path, data)
	}
	if err == nil {
		*s = Source{Path: path, OnDisk: data, SavedVersion: version}
	}
	return err
}

// CheckWrite returns an error for a read-only file, and for data that is too large to be read again.
func CheckWrite(path string, data []byte) error {
	info, err := os.Stat(path)
	switch {
	case err == nil && info.Mode().Perm()&0o200 == 0:
		return textfile.FileFault(path, "the file is read-only")
	case len(data) > game.MaxFileSize:
		return textfile.FileFault(path, "it would be larger than the limit of %d MB", game.MaxFileSize>>20)
	}
	return nil
}
