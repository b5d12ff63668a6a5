package store

import (
	"os"
	"slices"
	"strings"
	"time"

	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

// Slot is a place for one saved game.
type Slot struct {
	Rules game.Rules
	// Name is of our own making, never a player's: it becomes part of a file's name.
	Name string
}

func (p *Profile) saveFile(slot Slot) file[*replay.Recorder] {
	decode := func(data []byte) (*replay.Recorder, error) { return replay.Resume(slot.Rules, data) }
	name := p.fileName("saves/" + slot.Rules.Name + "-" + slot.Name + ".replay")
	return file[*replay.Recorder]{
		home:   p.home,
		name:   name,
		holds:  "A saved game",
		limit:  replay.MaxSize,
		decode: decode,
	}
}

// Saved returns the game in a slot, ready to go on, or nil.
func (p *Profile) Saved(slot Slot) *replay.Recorder {
	f := p.saveFile(slot)
	if _, known := p.saves[f.name]; !known {
		p.saves[f.name], _, _ = f.load()
	}
	return p.saves[f.name]
}

// HasSave reports whether a slot holds a game. It does not read that, and so is quick.
func (p *Profile) HasSave(slot Slot) bool {
	name := p.saveFile(slot).name
	saved, known := p.saves[name]
	if known {
		return saved != nil
	}
	return p.home.folder != "" && (isTaken(p.home.path(name)) || isTaken(p.home.path(name+backup)))
}

// SlotsByRecency returns the slots of a game that hold a save and whose names begin alike, the
// latest first.
func (p *Profile) SlotsByRecency(rules game.Rules, prefix string) []Slot {
	entries, _ := os.ReadDir(p.home.path(p.fileName("saves")))
	var slots []Slot
	for _, entry := range entries {
		name, ofGame := strings.CutPrefix(entry.Name(), rules.Name+"-")
		// A backup stands in for a save that has been lost.
		name, isSave := strings.CutSuffix(strings.TrimSuffix(name, backup), ".replay")
		if ofGame && isSave && strings.HasPrefix(name, prefix) {
			slots = append(slots, Slot{Rules: rules, Name: name})
		}
	}
	savedAt := func(slot Slot) time.Time { return modified(p.home.path(p.saveFile(slot).name)) }
	slices.SortStableFunc(slots, func(a, b Slot) int { return savedAt(b).Compare(savedAt(a)) })
	return slices.CompactFunc(slots, func(a, b Slot) bool { return a.Name == b.Name })
}

// Save puts a game in a slot. It waits for the last save, if that is still being written.
func (p *Profile) Save(slot Slot, recorder *replay.Recorder) {
	f := p.saveFile(slot)
	if p.home.pending(f.name) {
		p.home.Flush()
	}
	p.saves[f.name] = recorder
	p.lastSaveName = f.name
	twin := recorder.Twin()
	p.home.later(job{file: f.name, whole: true, run: func() error { return writeSave(f, twin) }})
}

// writeSave appends what is new to a save, if the file and its backup are as the game's last save left
// them. Otherwise it writes both whole. The caller holds the lock.
func writeSave(f file[*replay.Recorder], twin *replay.Recorder) error {
	path := f.home.path(f.name)
	last := twin.SaveFile
	if endsWith(path, last.Size, last.Trailer) && endsWith(path+backup, last.Size, last.Trailer) {
		addition, grown := twin.EncodeAddition()
		if addition != nil {
			return appendSave(path, addition, twin, grown)
		}
	}
	data, written, err := twin.EncodeSave()
	if err != nil {
		return hopeless{err}
	}
	err = f.update(func(*replay.Recorder, []byte) ([]byte, error) { return data, nil })
	if err == nil {
		twin.SaveFile = written
	}
	return err
}

func appendSave(path string, addition []byte, twin *replay.Recorder, grown replay.SaveFile) error {
	for _, target := range []string{path, path + backup} {
		err := appendFile(target, addition)
		if err != nil {
			return textfile.FileError(target, err)
		}
	}
	twin.SaveFile = grown
	return nil
}

// Saving reports whether the game that was saved last is still to be written.
func (p *Profile) Saving() bool { return p.home.pending(p.lastSaveName) }

// ClearSave empties a slot, once every score so far is on the disk.
func (p *Profile) ClearSave(slot Slot) {
	f := p.saveFile(slot)
	p.saves[f.name] = nil
	p.home.later(job{file: f.name, waitsFor: p.progressFile().name, run: f.delete})
}
