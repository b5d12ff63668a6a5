package model

import (
	"breakout/internal/bricks/level"
	"breakout/internal/editor/document"
	"breakout/internal/textfile"
)

// Export writes the set in LBreakout's format.
func (f *File) Export(path string) (document.Exported, error) {
	data, losses := f.Set.EncodeLBreakout()
	_, err := level.Parse(path, data)
	if err != nil {
		return document.Exported{}, err
	}
	return f.Source.Export(path, data, losses, f.Set.Format == level.LBreakout)
}

// Warnings returns what reading the file has found to remark on.
func (f *File) Warnings() []textfile.Fault { return f.Set.Warnings }
