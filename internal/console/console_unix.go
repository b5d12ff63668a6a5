//go:build unix

package console

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"

	"golang.org/x/sys/unix"
)

// Attach has nothing to do here: a program always inherits its terminal.
func Attach() {}

// Hush runs f with stderr shut. While SDL looks for a display or a sound card, the libraries that
// it tries print a dozen lines of their own, where the player should get one of ours.
func Hush(f func()) {
	null, nullErr := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	saved, dupErr := unix.Dup(unix.Stderr)
	if nullErr == nil && dupErr == nil {
		_ = unix.Dup2(int(null.Fd()), unix.Stderr)
		_ = null.Close()
		defer func() {
			_ = unix.Dup2(saved, unix.Stderr)
			_ = unix.Close(saved)
		}()
	}
	f()
}

// isSessionLog reports whether a file is where a desktop sends what its programs print.
func isSessionLog(file os.FileInfo) bool {
	stat, ok := file.Sys().(*syscall.Stat_t)
	if ok && os.Getenv("JOURNAL_STREAM") == fmt.Sprintf("%d:%d", stat.Dev, stat.Ino) {
		return true
	}
	for _, name := range []string{
		".xsession-errors", ".local/share/sddm/xorg-session.log", ".local/share/sddm/wayland-session.log",
	} {
		log, err := os.Stat(filepath.Join(os.Getenv("HOME"), name))
		if err == nil && os.SameFile(file, log) {
			return true
		}
	}
	return false
}
