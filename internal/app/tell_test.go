package app

import (
	"io/fs"
	"strings"
	"testing"

	"breakout/internal/textfile"
)

func TestPathOfAFileGoesOnlyToTheLog(t *testing.T) {
	const path = "/far/away/a"
	for want, err := range map[string]error{
		"“a” cannot be opened: line 3: too wide":                textfile.LineFault(path, 3, "too wide"),
		"“a” cannot be opened: not a level":                     textfile.FileFault(path, "not a level"),
		"“b.sling” cannot be opened: not a level":               textfile.FileFault(path+"/b.sling", "not a level"),
		"“a” cannot be opened: there is no such file or folder": textfile.FileError(path, fs.ErrNotExist),
		"“a” cannot be opened: file already closed":             textfile.FileError(path, fs.ErrClosed),
	} {
		var logged string
		application := &App{Log: func(line string) { logged = line }}
		application.TellOfFile(path, "“%s” cannot be opened: %s", err)
		if application.notices.waiting[0].Text.Text() != want || !strings.Contains(logged, path) {
			t.Errorf("it shows %v, and logs %q", application.notices.waiting, logged)
		}
	}
}
