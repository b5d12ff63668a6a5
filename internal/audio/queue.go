package audio

import "sync/atomic"

type commandKind int

const (
	playSound commandKind = iota
	playSong
	setVolume
)

// command is one request from the game loop to the sound thread.
type command struct {
	kind   commandKind
	sound  *Sound
	style  Style
	song   *Song
	bus    Bus
	volume float32
}

const (
	queueSize = 256
	// queueReserve is kept free of sound effects, so that a flood of them cannot crowd out a
	// change of music or volume.
	queueReserve = 32
)

// queue is a ring that one thread writes and one other reads, with no lock. Each counter is
// written by one side only, and only after that side has finished with the slot.
type queue struct {
	slots          [queueSize]command
	pushed, popped atomic.Uint32
}

// push adds a command, or drops it if the ring is full: a lost sound is better than a late frame.
func (q *queue) push(c command) {
	room := uint32(queueSize)
	if c.kind == playSound {
		room -= queueReserve
	}
	n := q.pushed.Load()
	if n-q.popped.Load() < room {
		q.slots[n%queueSize] = c
		q.pushed.Store(n + 1)
	}
}

func (q *queue) pop() (command, bool) {
	n := q.popped.Load()
	if n == q.pushed.Load() {
		return command{}, false
	}
	c := q.slots[n%queueSize]
	q.popped.Store(n + 1)
	return c, true
}
