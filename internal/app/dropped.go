package app

import (
	"io"
	"os"
	"strings"
)

// BeginningOf returns enough of a file to tell its format, or nothing if it is no plain file.
func BeginningOf(path string) []byte {
	const enough = 64 << 10
	info, err := os.Stat(path)
	// Opening a pipe would wait for ever.
	if err != nil || !info.Mode().IsRegular() {
		return nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	data, _ := io.ReadAll(io.LimitReader(file, enough))
	return data
}

// IsReplay reports whether a file is packed by gzip, as a replay is and no level file.
func IsReplay(path string) bool { return strings.HasPrefix(string(BeginningOf(path)), "\x1f\x8b") }

// openDropped gives the file that has been dropped on the window to an editor, or else has it played.
func (a *App) openDropped() {
	path := a.Controls.Dropped
	editor, isEditor := a.Screens.Top().(Owner)
	if isEditor && !IsReplay(path) {
		editor.OpenFile(path)
	} else if a.PlayFile != nil {
		a.PlayFile(path)
	}
}
