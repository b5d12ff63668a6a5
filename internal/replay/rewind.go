package replay

import "breakout/internal/game"

// RewindSeconds is how far a game can be wound back from the furthest that it has come.
const RewindSeconds = 10

// memory holds a copy of the game for each of the last seconds. A tick between two of them is
// reached by playing on from the earlier one.
type memory struct {
	// copies are in order of time. The room past their end holds spare games to copy into.
	copies   []game.Game
	furthest int
	used     bool
}

// Remember makes rewinding possible. Call it before each Step.
func (r *Recorder) Remember() {
	m := &r.memory
	tick := r.Game.Status().Tick
	hz := r.Playlist.Rules.Hz
	if m.copies == nil {
		for range RewindSeconds + 2 {
			m.copies = append(m.copies, r.Playlist.Levels.Begin(r.Start))
		}
		m.copies = m.copies[:0:len(m.copies)]
	}
	m.furthest = max(m.furthest, tick)
	count := len(m.copies)
	if count > 0 && tick < m.copies[count-1].Status().Tick+hz {
		return
	}
	if count == cap(m.copies) {
		oldest := m.copies[0]
		copy(m.copies, m.copies[1:])
		m.copies[count-1] = oldest
	} else {
		m.copies = m.copies[:count+1]
	}
	m.copies[len(m.copies)-1].CopyFrom(r.Game)
}

// Rewind takes back the last tick, and returns false if it can go no further back.
func (r *Recorder) Rewind() bool {
	m := &r.memory
	now := r.Game.Status().Tick
	m.furthest = max(m.furthest, now)
	if len(m.copies) == 0 || now <= max(m.copies[0].Status().Tick, m.furthest-RewindSeconds*r.Playlist.Rules.Hz) {
		return false
	}
	m.used = true
	r.dropLastTick()
	for m.copies[len(m.copies)-1].Status().Tick >= now {
		m.copies = m.copies[:len(m.copies)-1]
	}
	r.Game.CopyFrom(m.copies[len(m.copies)-1])
	rest, held := r.inputs.skip(r.Game.Status().Tick)
	for span, ticks := range rest.Ticks {
		for range int(ticks) - held {
			r.Game.Step(rest.At(span)...)
		}
		held = 0
	}
	// The mark must outlast a save that is made before the next tick.
	if r.inputs.Spans() > 0 {
		r.inputs.last()[0].Assists |= game.Rewound
	}
	return true
}
