package app

import (
	"strings"
	"testing"
)

func TestPathOfAFileGoesOnlyToTheLog(t *testing.T) {
	const path = "/far/away/a.lvl"
	for message, want := range map[string]string{
		path + ":3: too wide":  "“a.lvl” cannot be opened: line 3: too wide",
		path + ": not a level": "“a.lvl” cannot be opened: not a level",
		"out of luck":          "“a.lvl” cannot be opened: out of luck",
	} {
		var logged string
		application := &App{Log: func(line string) { logged = line }}
		application.TellOfFile(path, "“%s” cannot be opened: %s", message)
		if application.notices.waiting[0].Text.Text() != want || !strings.Contains(logged, path) {
			t.Errorf("it shows %v, and logs %q", application.notices.waiting, logged)
		}
	}
}
