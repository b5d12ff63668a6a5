// Package document holds what any level editor does apart from its screen: it remembers changes for
// undo, and it reads and writes a file without losing anything.
package document

import (
	"reflect"
	"slices"
)

// History remembers every change to a list of levels, of any type L. A level is never changed in
// place, so the history can share its memory.
type History[L any] struct {
	// At is the level that is being edited, counted from 0.
	At int

	changes []change[L]
	// done is how many of the changes are in force, and made is how many have ever been made.
	done, made int
}

// change replaces some levels by others. Every edit is one of these.
type change[L any] struct {
	id, from          int
	before, after     []L
	atBefore, atAfter int
}

// Version names the state that the levels are in. Undoing brings an earlier name back.
func (h *History[L]) Version() int {
	if h.done == 0 {
		return 0
	}
	return h.changes[h.done-1].id
}

// Replace puts other levels in the place of count levels, and goes to the level at.
func (h *History[L]) Replace(levels *[]L, from, count int, others []L, at int) {
	before := slices.Clone((*levels)[from : from+count])
	if reflect.DeepEqual(before, others) {
		return
	}
	h.made++
	h.changes = append(h.changes[:h.done], change[L]{h.made, from, before, others, h.At, at})
	h.Redo(levels)
}

// Undo takes back the last change, and reports whether there was one.
func (h *History[L]) Undo(levels *[]L) bool {
	if h.done == 0 {
		return false
	}
	h.done--
	c := h.changes[h.done]
	*levels = slices.Replace(*levels, c.from, c.from+len(c.after), c.before...)
	h.At = c.atBefore
	return true
}

// Redo makes the change that was last undone, and reports whether there was one.
func (h *History[L]) Redo(levels *[]L) bool {
	if h.done == len(h.changes) {
		return false
	}
	c := h.changes[h.done]
	h.done++
	*levels = slices.Replace(*levels, c.from, c.from+len(c.before), c.after...)
	h.At = c.atAfter
	return true
}
