// Package shelf tells the level browser where the level sets of Bricks are, and how to show one.
package shelf

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"breakout/internal/app/browser"
	"breakout/internal/bricks/level"
	"breakout/internal/bricks/view"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// New returns Bricks' shelf.
func New(gui *ui.Context) browser.Shelf {
	palette := view.NewPalette(gui.Canvas)
	return browser.Shelf{
		Advice: "There are no sets yet. Drop one on this window, make one in the editor, install LBreakoutHD, " +
			"or put files in this folder:",
		OtherFolders: lbreakoutFolders(),
		OtherOrigin:  "LBreakout",
		Read:         func(files []game.File) (browser.Set, error) { return read(palette, files[0]) },
		Shuffle:      shuffle,
	}
}

func read(palette *view.Palette, file game.File) (browser.Set, error) {
	const mostAuthors = 6
	set, err := level.Parse(file.Name, file.Data)
	shown := browser.Set{Preview: func(at int, box physics.Box) { palette.Preview(&set.Levels[at], box) }}
	var authors []string
	for _, l := range set.Levels {
		shown.Names = append(shown.Names, l.Name)
		if l.Author != "" && len(authors) < mostAuthors && !slices.Contains(authors, l.Author) {
			authors = append(authors, l.Author)
		}
	}
	shown.Caption = lang.Text("By an unnamed author")
	if authors != nil {
		shown.Caption = lang.Text("By %s", textfile.Printable(strings.Join(authors, ", ")))
	}
	return shown, err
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
