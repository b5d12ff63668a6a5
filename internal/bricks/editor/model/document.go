// Package model is the model of Bricks' level editor: a set of levels with its history
// (document.go), the tools that change a level (tools.go), its file (file.go) and the bot's trial
// (trial.go). It knows nothing of the screen.
package model

import (
	"slices"

	"breakout/internal/bricks/level"
	"breakout/internal/editor/document"
)

// Document is a set of levels that remembers every change to it.
type Document struct {
	// Set is only to be read. A level's bricks are never changed in place, so the history can share them.
	Set level.Set
	document.History[level.Level]
}

// Level returns the level that is being edited.
func (d *Document) Level() *level.Level { return &d.Set.Levels[d.At] }

// replace puts levels in the place of count others, and goes to the level at.
func (d *Document) replace(from, count int, levels []level.Level, at int) {
	if len(d.Set.Levels)-count+len(levels) <= level.MaxLevels {
		d.Replace(&d.Set.Levels, from, count, levels, at)
	}
}

// Undo takes back the last change, and reports whether there was one.
func (d *Document) Undo() bool { return d.History.Undo(&d.Set.Levels) }

// Redo makes the change that was last undone, and reports whether there was one.
func (d *Document) Redo() bool { return d.History.Redo(&d.Set.Levels) }

// Edit changes the level, as one step of the history.
func (d *Document) Edit(change func(*level.Level)) {
	l := clone(d.Level())
	change(&l)
	mirrorChanges(d.Level(), &l)
	l.Name = level.CleanName(l.Name)
	l.Author = level.CleanName(l.Author)
	l.Hint = level.CleanName(l.Hint)
	d.replace(d.At, 1, []level.Level{l}, d.At)
}

func clone(l *level.Level) level.Level {
	twin := *l
	twin.Bricks = slices.Clone(l.Bricks)
	twin.Motions = slices.Clone(l.Motions)
	twin.Portals = slices.Clone(l.Portals)
	twin.Wells = slices.Clone(l.Wells)
	return twin
}

// Go goes to a level, or to the nearest that there is.
func (d *Document) Go(at int) { d.At = min(max(at, 0), len(d.Set.Levels)-1) }

// Add puts an empty level by the same author after this one. An arena is followed by an arena.
func (d *Document) Add() {
	l := level.New()
	l.Author = d.Level().Author
	l.Arena = d.Level().Arena
	d.replace(d.At+1, 0, []level.Level{l}, d.At+1)
}

// Duplicate puts a copy of this level after it.
func (d *Document) Duplicate() { d.replace(d.At+1, 0, []level.Level{*d.Level()}, d.At+1) }

// Delete removes this level. The last of all gives way to an empty one.
func (d *Document) Delete() {
	if len(d.Set.Levels) == 1 {
		d.replace(0, 1, []level.Level{level.New()}, 0)
	} else {
		d.replace(d.At, 1, nil, min(d.At, len(d.Set.Levels)-2))
	}
}

// Shift swaps this level with the one before, for a step of -1, or after, for 1.
func (d *Document) Shift(step int) {
	first := min(d.At, d.At+step)
	if first >= 0 && first+1 < len(d.Set.Levels) {
		to := d.At + step
		d.replace(first, 2, []level.Level{d.Set.Levels[first+1], d.Set.Levels[first]}, to)
		d.At = to
	}
}
