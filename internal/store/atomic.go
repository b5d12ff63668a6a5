package store

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"breakout/internal/textfile"
)

// draftPattern names a file while it is being written.
const draftPattern = ".draft-*"

// WriteFile replaces a file in one step. Whatever happens, even a power cut, the file holds
// either all of its old bytes or all of the new ones.
func WriteFile(path string, data []byte) error {
	target, special := resolve(path)
	write := replace
	if special {
		write = func(path string, data []byte) error { return os.WriteFile(path, data, 0o644) }
	}
	err := write(target, data)
	if err != nil {
		return textfile.FileError(path, err)
	}
	return nil
}

// KeepCopy copies a file that is about to be replaced to a free name beside it, and returns that
// name. Where there is nothing to keep, it returns "".
func KeepCopy(path string) (string, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return "", nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return "", textfile.FileError(path, err)
	}
	kept := path + ".bak"
	for n := 2; !modified(kept).IsZero(); n++ {
		kept = fmt.Sprintf("%s.bak-%d", path, n)
	}
	err = WriteFile(kept, data)
	if err != nil {
		return "", err
	}
	// Some file systems have no permissions to set.
	_ = os.Chmod(kept, info.Mode().Perm())
	return kept, nil
}

// CheckWritable tells early whether WriteFile could write there, and changes nothing.
func CheckWritable(path string) error {
	info, err := os.Stat(path)
	if err == nil && info.IsDir() {
		return textfile.FileError(path, syscall.EISDIR)
	}
	target, special := resolve(path)
	if special {
		return nil
	}
	draft, err := createDraft(target)
	if err != nil {
		return textfile.FileError(path, err)
	}
	return cmp.Or(draft.Close(), os.Remove(draft.Name()))
}

// resolve follows links. It also tells a device or a pipe, which must be written to and never replaced.
func resolve(path string) (target string, special bool) {
	info, err := os.Stat(path)
	if err == nil && !info.Mode().IsRegular() {
		return path, true
	}
	target, err = filepath.EvalSymlinks(path)
	if err == nil {
		return target, false
	}
	return path, false
}

func createDraft(path string) (*os.File, error) {
	return os.CreateTemp(filepath.Dir(path), draftPattern)
}

// permissionsFor returns the permissions of the file that is being replaced, or the usual permissions.
func permissionsFor(path string) fs.FileMode {
	info, err := os.Stat(path)
	if err != nil {
		return 0o644
	}
	return info.Mode().Perm()
}

func replace(path string, data []byte) error {
	draft, err := createDraft(path)
	if err != nil {
		return err
	}
	// Some file systems have no permissions to set, and the file is as good without.
	_ = draft.Chmod(permissionsFor(path))
	_, err = draft.Write(data)
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err == nil {
		err = rename(draft.Name(), path)
	}
	if err != nil {
		_ = os.Remove(draft.Name())
		return err
	}
	// The new name is only safe once the folder is synced too. Windows cannot, and need not.
	folder, err := os.Open(filepath.Dir(path))
	if err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
	return nil
}
