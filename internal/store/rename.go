package store

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// What Windows answers while another program, such as a virus scanner, has a file open.
const (
	windowsAccessDenied     = syscall.Errno(5)
	windowsSharingViolation = syscall.Errno(32)
)

// A file that is in use is tried for about two seconds.
const (
	renameTries = 100
	renamePause = 20 * time.Millisecond
)

// rename is os.Rename that waits for another program to let go of the file.
func rename(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return whileInUse(func() error { return os.Rename(from, to) })
}

// whileInUse repeats an action for as long as Windows says that its file is in use.
func whileInUse(action func() error) error {
	var err error
	for range renameTries {
		err = action()
		if !errors.Is(err, windowsAccessDenied) && !errors.Is(err, windowsSharingViolation) {
			break
		}
		time.Sleep(renamePause)
	}
	return err
}
