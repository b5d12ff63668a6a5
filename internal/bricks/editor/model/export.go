package model

import (
	"cmp"
	"fmt"
	"os"

	"breakout/internal/bricks/level"
	"breakout/internal/editor/document"
	"breakout/internal/store"
)

// Exported tells how an export went.
type Exported struct {
	// Losses name what LBreakout's format cannot hold.
	Losses []string
	// Copy is where the file that was replaced is kept, or "" if there was none.
	Copy string
}

// Export writes the set in LBreakout's format.
func (f *File) Export(path string) (Exported, error) {
	own, ownErr := os.Stat(f.Path)
	other, otherErr := os.Stat(path)
	if ownErr == nil && otherErr == nil && os.SameFile(own, other) && f.Set.Format != level.LBreakout {
		return Exported{}, fmt.Errorf("%s: this is the file that is being edited", path)
	}
	data, losses := f.Set.EncodeLBreakout()
	_, err := level.Parse(path, data)
	err = cmp.Or(document.CheckWrite(path, data), err)
	if err != nil {
		return Exported{}, err
	}
	kept, err := store.KeepCopy(path)
	if err != nil {
		return Exported{}, err
	}
	return Exported{Losses: losses, Copy: kept}, store.WriteFile(path, data)
}
