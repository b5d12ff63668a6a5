package browser

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/app"
)

// source is a file that may hold levels.
type source struct {
	path string
	// origin tells the player where it was found.
	origin string
}

// lbreakoutFolders returns where LBreakoutHD and LBreakout2 may keep their sets.
func lbreakoutFolders() (folders []string) {
	roots := filepath.SplitList(cmp.Or(os.Getenv("XDG_DATA_DIRS"), "/usr/local/share:/usr/share"))
	roots = append(roots, "/opt/homebrew/share", os.Getenv("ProgramFiles"), os.Getenv("ProgramFiles(x86)"))
	for _, name := range []string{"lbreakouthd", "lbreakout2"} {
		for _, root := range slices.DeleteFunc(slices.Clone(roots), func(root string) bool { return root == "" }) {
			folders = append(folders, filepath.Join(root, "games", name, "levels"), filepath.Join(root, name, "levels"))
		}
	}
	home, err := os.UserHomeDir()
	if err == nil {
		folders = append(folders, filepath.Join(home, ".lbreakouthd", "levels"),
			filepath.Join(home, ".lgames", "lbreakout2-levels"))
	}
	return folders
}

// find lists the player's own files, then those that they have opened, then LBreakout's.
func find(application *app.App) (sources []source) {
	seen := map[string]bool{}
	add := func(path, origin string) {
		real, err := filepath.EvalSymlinks(path)
		real, _ = filepath.Abs(real)
		info, statErr := os.Stat(path)
		if err == nil && statErr == nil && info.Mode().IsRegular() && !seen[real] {
			sources = append(sources, source{path, origin})
			seen[real] = true
		}
	}
	addFolder := func(folder, origin string) {
		entries, _ := os.ReadDir(folder)
		slices.SortFunc(entries, func(a, b os.DirEntry) int {
			return strings.Compare(strings.ToLower(a.Name()), strings.ToLower(b.Name()))
		})
		for _, entry := range entries {
			if !strings.HasPrefix(entry.Name(), ".") {
				add(filepath.Join(folder, entry.Name()), origin)
			}
		}
	}
	addFolder(application.Home.LevelsFolder(), "Yours")
	for _, path := range application.Profile.Progress.Files {
		add(path, "Opened")
	}
	for _, folder := range lbreakoutFolders() {
		addFolder(folder, "LBreakout")
	}
	return sources
}
