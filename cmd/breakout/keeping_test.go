package main

import (
	"os"
	"strings"
	"testing"
)

func contents(path string) string {
	data, _ := os.ReadFile(path)
	return string(data)
}

func TestExportKeepsEachFileThatItReplaces(t *testing.T) {
	source, target := tempFile(t, "a.lvl", "2 2"), tempFile(t, "Set", "precious")
	said := succeed(t, "", "edit", source, "--export", target)
	exported := contents(target)
	succeed(t, "", "edit", source, "--export", target)
	if !strings.Contains(said, "kept as "+target+".bak") || contents(target+".bak") != "precious" || contents(target+".bak-2") != exported {
		t.Errorf("it said %q, and kept %q", said, contents(target+".bak"))
	}
}
