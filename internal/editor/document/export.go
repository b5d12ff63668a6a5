package document

import (
	"os"

	"breakout/internal/lang"
	"breakout/internal/store"
	"breakout/internal/textfile"
)

// Exported tells how an export went.
type Exported struct {
	// Losses name what the other format cannot hold.
	Losses []lang.Phrase
	// Copy is where the file that was replaced is kept, or "" if there was none.
	Copy string
}

// Export writes levels in another program's format, and keeps a copy of a file that it replaces. Unless
// the source is of that format itself, it refuses to write over the source.
func (s *Source) Export(path string, data []byte, losses []lang.Phrase, sameFormat bool) (Exported, error) {
	own, ownErr := os.Stat(s.Path)
	other, otherErr := os.Stat(path)
	if ownErr == nil && otherErr == nil && os.SameFile(own, other) && !sameFormat {
		return Exported{}, textfile.FileFault(path, "this is the file that is being edited")
	}
	err := CheckWrite(path, data)
	if err != nil {
		return Exported{}, err
	}
	kept, err := store.KeepCopy(path)
	if err != nil {
		return Exported{}, err
	}
	return Exported{Losses: losses, Copy: kept}, store.WriteFile(path, data)
}
