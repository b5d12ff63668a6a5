// Package console deals with the terminal that the program was started from, or the lack of one.
package console

import (
	"os"
	"slices"

	"golang.org/x/term"
)

// Unwatched reports whether an error on stderr would reach nobody, as after a click on an icon.
// A script that collects stderr counts as watching: it must never be kept waiting by a message box.
func Unwatched() bool {
	isTerminal := func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }
	if slices.ContainsFunc([]*os.File{os.Stdin, os.Stdout, os.Stderr}, isTerminal) {
		return false
	}
	stderr, err := os.Stderr.Stat()
	return err != nil || stderr.Mode()&os.ModeCharDevice != 0 || isSessionLog(stderr)
}
