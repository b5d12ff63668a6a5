package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteFileReplacesAndLeavesNothingBehind(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a")
	for _, text := range []string{"a long first text", "short"} {
		if err := CheckWritable(path); err != nil {
			t.Fatal(err)
		}
		err := WriteFile(path, []byte(text))
		got, _ := os.ReadFile(path)
		entries, _ := os.ReadDir(filepath.Dir(path))
		if err != nil || string(got) != text || len(entries) != 1 {
			t.Errorf("got %q among %d files, %v", got, len(entries), err)
		}
	}
}

func TestErrorsNameTheFileThatWasAskedFor(t *testing.T) {
	for _, path := range []string{t.TempDir(), filepath.Join(t.TempDir(), "no", "such")} {
		for _, err := range []error{CheckWritable(path), WriteFile(path, nil)} {
			if err == nil || !strings.HasPrefix(err.Error(), path+": ") || strings.Contains(err.Error(), "draft") {
				t.Errorf("got %v", err)
			}
		}
	}
}

func TestWriteFileKeepsPermissions(t *testing.T) {
	for _, mode := range []os.FileMode{0o600, 0o664, 0o755} {
		path := filepath.Join(t.TempDir(), "a")
		write(t, path, "old")
		_ = os.Chmod(path, mode)
		before, _ := os.Stat(path)
		err := WriteFile(path, []byte("new"))
		after, _ := os.Stat(path)
		if err != nil || after.Mode() != before.Mode() {
			t.Errorf("%v became %v: %v", before.Mode(), after.Mode(), err)
		}
	}
}
