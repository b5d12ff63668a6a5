package play

import (
	"os"
	"path/filepath"
	"strings"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/textfile"
)

// mostInPack is the most levels that a folder may hold.
const mostInPack = 500

// ReadLevels reads a level file or, for a game that has packs, the level files of a folder.
func ReadLevels(rules game.Rules, path string) ([]game.File, error) {
	paths := []string{path}
	if isFolder(path) && rules.PackEndings != nil {
		paths = PackFiles(rules, path)
	}
	if len(paths) == 0 {
		return nil, textfile.FileFault(path, "there are no levels in this folder")
	}
	if len(paths) > mostInPack {
		return nil, textfile.FileFault(path, "more than the limit of %d levels", mostInPack)
	}
	var files []game.File
	size := 0
	for _, name := range paths {
		data, err := textfile.Read(name, game.MaxFileSize)
		if err != nil {
			return nil, err
		}
		size += len(data)
		if size > game.MaxFileSize {
			return nil, textfile.TooLarge(path, game.MaxFileSize)
		}
		files = append(files, game.File{Name: name, Data: data})
	}
	return files, nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// PackFiles returns the paths of a game's levels in a folder, in the order of their names. A level is
// known by its ending or its content. Hidden files and backups are left out.
func PackFiles(rules game.Rules, folder string) (paths []string) {
	if rules.PackEndings == nil {
		return nil
	}
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		ending := strings.ToLower(filepath.Ext(path))
		isBackup := strings.HasPrefix(ending, ".bak") || strings.HasSuffix(ending, "~")
		if strings.HasPrefix(entry.Name(), ".") || isBackup || isFolder(path) {
			continue
		}
		if rules.HasPackEnding(path) || rules.Claims(app.BeginningOf(path)) {
			paths = append(paths, path)
		}
	}
	return paths
}

// GameOf returns the game that a level file or a pack is for. A file that is empty or does not exist goes by
// its ending. The first game takes what no other claims.
func GameOf(games []*app.GameModule, path string) *app.GameModule {
	beginning := app.BeginningOf(path)
	for _, module := range games {
		rules := module.Rules
		byEnding := len(beginning) == 0 && rules.HasPackEnding(path)
		if byEnding || rules.Claims != nil && rules.Claims(beginning) || len(PackFiles(rules, path)) > 0 {
			return module
		}
	}
	return games[0]
}
