package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"breakout/internal/lang"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

const (
	// backup ends the name of a file's second copy, which is used if the first is damaged.
	backup = ".bak"
	// largestText is the limit for each file but replays and saves, in bytes.
	largestText = 4 << 20
)

// errNewer marks a file from a later version, which must stay as it is.
var errNewer = replay.ErrNewer

// file is one file in the home, and the way to read it.
type file[T any] struct {
	home *Home
	name string
	// holds says what is in it, in a player's words, such as "Your settings".
	holds  lang.Message
	limit  int
	decode func(data []byte) (T, error)
}

// unreadable marks trouble with the disk, where nothing is known to be wrong with the file.
type unreadable struct{ error }

// read decodes the file, or with an ending its backup. One that is not there gives no data and no error.
func (f file[T]) read(ending string) (value T, data []byte, err error) {
	if f.home.folder == "" {
		return value, nil, nil
	}
	data, err = textfile.Read(f.home.path(f.name+ending), f.limit)
	_, onDisk := errors.AsType[syscall.Errno](err)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) {
		return value, nil, nil
	} else if onDisk {
		return value, nil, unreadable{err}
	}
	if err == nil {
		var decoded T
		decoded, err = f.decode(data)
		if err == nil {
			return decoded, data, nil
		}
	}
	return value, nil, err
}

// inspect returns the file's contents or, if it is damaged or missing, those of its backup. It tells the
// player of any trouble, and fails where the file must not be touched.
func (f file[T]) inspect() (value T, data []byte, damaged bool, err error) {
	value, data, err = f.read("")
	_, onDisk := errors.AsType[unreadable](err)
	switch {
	case err == nil && data == nil:
		return f.inspectMissing()
	case err == nil:
		return value, data, false, nil
	case onDisk:
		f.tell("%s: the file cannot be read. It is left as it is.", err)
		return value, nil, false, err
	case errors.Is(err, errNewer):
		f.tell("%s: the file is from a newer version of the game. "+
			"It is left as it is, and nothing is saved over it.", err)
		return value, nil, false, err
	}
	value, data, _ = f.read(backup)
	if data == nil {
		f.tell("%s: the file is damaged, and there is no good copy. It is set aside, and a new one is begun.", err)
	} else {
		f.tell("%s: the file is damaged. Its last good copy is used.", err)
	}
	return value, data, true, nil
}

// inspectMissing is inspect for a file that is not there. We delete a backup before its file, so one
// that stands alone is of a file that was lost.
func (f file[T]) inspectMissing() (value T, data []byte, damaged bool, err error) {
	value, data, err = f.read(backup)
	_, onDisk := errors.AsType[unreadable](err)
	switch {
	case onDisk || errors.Is(err, errNewer):
		f.tell("%s: the file is missing, and its copy cannot be used. That is left as it is.", err)
		return value, nil, false, err
	case err != nil:
		f.tell("%s: the file is missing, and its copy is damaged. That is set aside, and a new one is begun.", err)
	case data != nil:
		f.tell("%s: the file was missing. Its last good copy is used.", fs.ErrNotExist)
	}
	return value, data, err != nil || data != nil, nil
}

// tell leaves a notice about the file. The text has a %s for what the file holds.
func (f file[T]) tell(text lang.Message, cause error) {
	path := f.home.path(f.name)
	detail := fmt.Sprintf("%s: %.120s", path, strings.TrimPrefix(cause.Error(), path+": "))
	f.home.tell(f.name, Notice{Text: lang.Say(text, f.holds), Detail: detail})
}

// load returns what the file holds, and whether there was anything. It has any damage mended.
func (f file[T]) load() (T, bool, error) {
	value, data, damaged, err := f.inspect()
	f.remember(data)
	if damaged {
		f.home.later(job{file: f.name, run: func() error {
			_, _, err := f.mend()
			return err
		}})
	}
	return value, data != nil, err
}

// remember keeps the bytes of a text file, in case it is deleted. A save is soon written again anyway.
func (f file[T]) remember(data []byte) {
	if data != nil && f.isText() {
		f.home.remember(f.name, data)
	}
}

// mend is inspect for a writer, who holds the lock. A damaged file gets a name of its own, and the
// last good copy takes its place.
func (f file[T]) mend() (T, []byte, error) {
	value, data, damaged, err := f.inspect()
	if !damaged {
		return value, data, err
	}
	if data == nil {
		return value, nil, errors.Join(f.setAside(backup, rename), f.setAside("", rename))
	}
	// A link leaves no moment without the file. Some file systems have none.
	if f.setAside("", os.Link) != nil {
		err := f.setAside("", rename)
		if err != nil {
			return value, nil, err
		}
	}
	return value, data, WriteFile(f.home.path(f.name), data)
}

func (f file[T]) setAside(ending string, move func(from, to string) error) error {
	path := f.home.path(f.name + ending)
	_, err := os.Lstat(path)
	if err != nil {
		return nil
	}
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.damaged-%d", path, n)
		_, err := os.Lstat(aside)
		if err != nil {
			return move(path, aside)
		}
	}
}

// update replaces the file and its backup with what change makes of it. If it fails, the file is as
// it was. The caller holds the lock.
func (f file[T]) update(change func(value T, data []byte) ([]byte, error)) error {
	value, data, err := f.mend()
	if err != nil {
		return err
	}
	data, err = change(value, data)
	if err != nil {
		return err
	}
	err = f.checkReadable(data)
	if err != nil {
		return hopeless{textfile.FileError(f.home.path(f.name), err)}
	}
	err = f.home.write(f.name, data)
	if err != nil {
		return err
	}
	f.remember(data)
	err = WriteFile(f.home.path(f.name+backup), data)
	if err != nil {
		// The change is made and must not be made twice, so only the backup is tried again.
		f.home.later(job{file: f.name + backup, whole: true, run: f.backUp})
	}
	return nil
}

// checkReadable makes sure that we never write what we would refuse to read.
func (f file[T]) checkReadable(data []byte) error {
	if len(data) > f.limit {
		return fmt.Errorf("it would be larger than the limit of %d MB", f.limit>>20)
	}
	if !f.isText() {
		return nil
	}
	_, err := f.decode(data)
	return err
}

// isText reports whether the file is a small one of text, and not a save.
func (f file[T]) isText() bool { return f.limit <= largestText }

// backUp copies the file to its backup, if it is there and sound.
func (f file[T]) backUp() error {
	_, data, _ := f.read("")
	if data == nil {
		return nil
	}
	return WriteFile(f.home.path(f.name+backup), data)
}

// delete removes the file and its backup, unless it must not be touched. The caller holds the lock.
func (f file[T]) delete() error {
	_, _, err := f.mend()
	if err != nil {
		return err
	}
	return f.home.remove(f.name+backup, f.name)
}

// write makes the folder, clears it of the drafts of a writer that was killed, and writes the file.
func (h *Home) write(name string, data []byte) error {
	folder := filepath.Dir(h.path(name))
	err := os.MkdirAll(folder, 0o700)
	if err != nil {
		return err
	}
	drafts, _ := fs.Glob(os.DirFS(folder), draftPattern)
	for _, draft := range drafts {
		_ = os.Remove(filepath.Join(folder, draft))
	}
	return WriteFile(h.path(name), data)
}
