// Package model is the model of Bricks' level editor: a set of levels with its history
// (document.go), the tools that change a level (tools.go), its file (file.go) and the bot's trial
// (trial.go). It knows nothing of the screen.
package model

import (
	"reflect"
	"slices"

	"breakout/internal/bricks/level"
)

// Document is a set of levels that remembers every change to it.
type Document struct {
	// Set is only to be read. A level's bricks are never changed in place, so the history can share them.
	Set level.Set
	// At is the level that is being edited, counted from 0.
	At int

	history []change
	// done is how many of those are in force, and changes how many have ever been made.
	done, changes int
}

// change replaces some levels by others. Every edit is one of these.
type change struct {
	id, from          int
	before, after     []level.Level
	atBefore, atAfter int
}

// Level returns the one that is being edited.
func (d *Document) Level() *level.Level { return &d.Set.Levels[d.At] }

// Version names the state that the document is in. Undoing brings an earlier name back.
func (d *Document) Version() int {
	if d.done == 0 {
		return 0
	}
	return d.history[d.done-1].id
}

// replace puts levels in the place of count others, and goes to one.
func (d *Document) replace(from, count int, levels []level.Level, at int) {
	before := slices.Clone(d.Set.Levels[from : from+count])
	size := len(d.Set.Levels) - count + len(levels)
	if size > level.MaxLevels || reflect.DeepEqual(before, levels) {
		return
	}
	d.changes++
	d.history = append(d.history[:d.done], change{d.changes, from, before, levels, d.At, at})
	d.Redo()
}

// Undo takes back the last change, and reports whether there was one.
func (d *Document) Undo() bool {
	if d.done == 0 {
		return false
	}
	d.done--
	c := d.history[d.done]
	d.Set.Levels = slices.Replace(d.Set.Levels, c.from, c.from+len(c.after), c.before...)
	d.At = c.atBefore
	return true
}

// Redo makes the change that was last undone, and reports whether there was one.
func (d *Document) Redo() bool {
	if d.done == len(d.history) {
		return false
	}
	c := d.history[d.done]
	d.done++
	d.Set.Levels = slices.Replace(d.Set.Levels, c.from, c.from+len(c.before), c.after...)
	d.At = c.atAfter
	return true
}

// Edit changes the level, as one step of the history.
func (d *Document) Edit(change func(*level.Level)) {
	l := clone(d.Level())
	change(&l)
	l.Name = level.CleanName(l.Name)
	l.Author = level.CleanName(l.Author)
	l.Hint = level.CleanName(l.Hint)
	d.replace(d.At, 1, []level.Level{l}, d.At)
}

func clone(l *level.Level) level.Level {
	twin := *l
	twin.Bricks = slices.Clone(l.Bricks)
	return twin
}

// Go goes to a level, or to the nearest that there is.
func (d *Document) Go(at int) { d.At = min(max(at, 0), len(d.Set.Levels)-1) }

// Add puts an empty level by the same author after this one.
func (d *Document) Add() {
	l := level.New()
	l.Author = d.Level().Author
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
