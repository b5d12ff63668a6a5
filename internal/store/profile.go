package store

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"sync"
	"time"

	"breakout/internal/game"
	"breakout/internal/replay"
)

// Profile is one player's data. Read its fields, and change them through its methods.
type Profile struct {
	Account
	Settings Settings
	Progress Progress

	home *Home
	// folder never changes, so the goroutine that writes may read it.
	folder string
	// saves has the games that were left in this run, and nil for a slot known to be empty.
	saves map[string]*replay.Recorder
	// lastSaveName is the file of the latest save.
	lastSaveName string
	// lastSave has the bytes of the latest save. Only the goroutine that writes may touch it.
	lastSave []byte
}

// Profile returns an account's data, reading it if this is the first time.
func (h *Home) Profile(account Account) *Profile {
	if p := h.profiles[account.ID]; p != nil {
		return p
	}
	p := &Profile{Account: account, home: h, folder: "profiles/" + account.ID + "/", saves: map[string]*replay.Recorder{}}
	p.loadSettings()
	p.loadProgress()
	h.profiles[account.ID] = p
	return p
}

func (p *Profile) fileName(name string) string { return p.folder + name }

// Slot is a place for one saved game.
type Slot struct {
	Rules game.Rules
	// Name is of our own making, never a player's: it becomes part of a file's name.
	Name string
}

func (p *Profile) saveFile(slot Slot) file[*replay.Recorder] {
	decode := func(data []byte) (*replay.Recorder, error) { return replay.Resume(slot.Rules, data) }
	name := p.fileName("saves/" + slot.Rules.Name + "-" + slot.Name + ".replay")
	return file[*replay.Recorder]{home: p.home, name: name, holds: "a saved game", limit: replay.MaxSize, decode: decode}
}

// Saved returns the game in a slot, ready to go on, or nil.
func (p *Profile) Saved(slot Slot) *replay.Recorder {
	f := p.saveFile(slot)
	if _, known := p.saves[f.name]; !known {
		p.saves[f.name], _, _ = f.load()
	}
	return p.saves[f.name]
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

// Save puts a game in a slot. What it writes is twin, a copy of that game which nothing may touch
// for as long as the profile is Saving.
func (p *Profile) Save(slot Slot, recorder, twin *replay.Recorder) {
	f := p.saveFile(slot)
	p.saves[f.name] = recorder
	p.lastSaveName = f.name
	// A write first opens the file that it replaces, in case that is damaged or newer. With a long
	// game that is slow, and our own last write is neither.
	resume := f.decode
	f.decode = func(data []byte) (*replay.Recorder, error) {
		if len(data) > 0 && bytes.Equal(data, p.lastSave) {
			return nil, nil
		}
		return resume(data)
	}
	encode := sync.OnceValues(twin.Encode)
	p.home.later(job{file: f.name, whole: true, run: func() error {
		var written []byte
		err := f.update(func(*replay.Recorder, []byte) ([]byte, error) {
			data, err := encode()
			if err != nil {
				return nil, hopeless{err}
			}
			written = data
			return data, nil
		})
		if err == nil {
			p.lastSave = written
		}
		return err
	}})
}

// Saving reports whether the game that was saved last is still to be written.
func (p *Profile) Saving() bool { return p.home.pending(p.lastSaveName) }

// ClearSave empties a slot, once every score so far is on the disk.
func (p *Profile) ClearSave(slot Slot) {
	f := p.saveFile(slot)
	p.saves[f.name] = nil
	p.home.later(job{file: f.name, waitsFor: p.progressFile().name, run: f.delete})
}
