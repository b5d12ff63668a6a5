// Package assets holds the pictures, sounds, music, levels, scenes and translations, built into the program.
// docs/assets.md says how each is made.
package assets

import (
	"embed"
	"errors"
	"io/fs"
	"path"

	"breakout/internal/game"
)

//go:generate go run ../scripts/genart
//go:generate go run ../scripts/gensound

// Files is all that the program needs at run time. The drawings and recipes stay out of it.
//
//go:embed atlases sounds music levels stories languages
var Files embed.FS

// Levels returns the level files that come with a game's mode, in the order of their names.
func Levels(gameName, mode string) ([]game.File, error) {
	folder := path.Join("levels", gameName, mode)
	entries, err := fs.ReadDir(Files, folder)
	if errors.Is(err, fs.ErrNotExist) {
		// Not every game has level files.
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	files := make([]game.File, len(entries))
	for i, entry := range entries {
		files[i].Name = entry.Name()
		files[i].Data, err = Files.ReadFile(path.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}
