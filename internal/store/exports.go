package store

import (
	"fmt"
	"os"

	"breakout/internal/textfile"
)

// LanguagesFolder returns where the player's own translations are, or "" if there is no such place.
func (h *Home) LanguagesFolder() string { return h.subfolder("languages") }

// Export writes a replay, a picture or a clip for the player to share, and returns its path. It replaces no
// file: a name that is taken gets a number. The name must be of our own making.
func (h *Home) Export(name, ending string, data []byte) (string, error) {
	if h.folder == "" {
		return "", errNoFolder
	}
	err := os.MkdirAll(h.path("exports"), 0o700)
	if err != nil {
		return "", textfile.FileError(h.path("exports"), err)
	}
	path := h.path("exports/" + name + ending)
	for number := 2; isTaken(path); number++ {
		path = h.path(fmt.Sprintf("exports/%s-%d%s", name, number, ending))
	}
	return path, WriteFile(path, data)
}

func isTaken(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
