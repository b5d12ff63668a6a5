package browser

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/lang"
	"breakout/internal/textfile"
)

// source is a file that may hold levels.
type source struct {
	path string
	// origin tells the player where it was found.
	origin string
	// id, and the number of its levels, are set when they are first needed.
	id     string
	levels int
}

func (s *source) name() string { return textfile.Printable(filepath.Base(s.path)) }

// find lists the player's own files, then those that they have opened, then another program's.
func find(application *app.App, module *app.GameModule, shelf Shelf) (sources []*source) {
	seen := map[string]bool{}
	add := func(paths []string, origin string) {
		for _, path := range paths {
			real, err := filepath.EvalSymlinks(path)
			real, _ = filepath.Abs(real)
			if err == nil && !seen[real] && holdsLevelsOf(module, application.Games, path) {
				sources = append(sources, &source{path: path, origin: origin})
				seen[real] = true
			}
		}
	}
	if shelf.Only != nil {
		add(shelf.Only, "")
		return sources
	}
	add(pathsIn(application.Home.LevelsFolder()), lang.Text("Yours##a level set"))
	add(application.Profile.Progress.Files, lang.Text("Opened##a level set"))
	for _, folder := range shelf.OtherFolders {
		add(pathsIn(folder), shelf.OtherOrigin)
	}
	return sources
}

// pathsIn returns what is in a folder and not hidden, by name in any letter case.
func pathsIn(folder string) (paths []string) {
	entries, _ := os.ReadDir(folder)
	slices.SortFunc(entries, func(a, b os.DirEntry) int {
		return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
	})
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			paths = append(paths, filepath.Join(folder, entry.Name()))
		}
	}
	return paths
}

// holdsLevelsOf reports whether a file, or a folder as a pack, is for one of some games.
func holdsLevelsOf(module *app.GameModule, games []*app.GameModule, path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.IsDir() && !info.Mode().IsRegular() {
		return false
	}
	if info.IsDir() {
		return len(play.PackFiles(module.Rules, path)) > 0
	}
	// A file that is too damaged to be known by its beginning is still looked for under its own game.
	return module.Rules.HasPackEnding(path) || play.GameOf(games, path) == module
}
