// Package audio is the mixer and the music sequencer. It needs no SDL.
//
// Two threads meet here. The game loop calls Play, PlaySong and SetVolume, which only put a
// command in a queue. The sound device calls Mix, which owns everything else. Neither ever waits
// for the other.
package audio

import "breakout/internal/audio/tune"

// SampleRate is the number of frames in a second of sound.
const SampleRate = 48000

// chunkFrames is how many frames are mixed at a time: 1.3 ms. Notes start, and fades are worked
// out, only between chunks.
const chunkFrames = 64

// frame is one sample for each ear.
type frame struct{ left, right float32 }

// chunk is a short stretch of stereo sound.
type chunk [chunkFrames]frame

// Sound is a recording in one channel at SampleRate, with samples of 16 bits, as its file has them.
type Sound struct{ Samples []int16 }

// FullScale is the sample that stands for a level of 1.
const FullScale = 1 << 15

// Style says how to play a sound. The zero value plays it as recorded, in the middle.
type Style struct {
	// Decibels makes it louder or, below 0, quieter.
	Decibels float64
	// Pan runs from -1, left, to 1, right.
	Pan float64
	// Semitones raises the pitch; 12 is an octave.
	Semitones float64
}

// Bus names a group of voices that share a volume control.
type Bus int

// The buses.
const (
	Effects Bus = iota
	Music
)

// Song is a tune with a sound for each of its tracks.
type Song struct {
	Tune        *tune.Tune
	Instruments []*Sound
}

// Mixer sums sound effects and music into one stereo stream.
type Mixer struct {
	commands  queue
	buses     [2]bus
	sequencer sequencer
	limiter   limiter
	ready     chunk
	unread    int // frames at the end of ready that Mix has yet to hand out
}

// NewMixer returns a silent mixer with both buses at full volume.
func NewMixer() *Mixer {
	m := &Mixer{limiter: limiter{gain: 1, allowed: 1}}
	for i := range m.buses {
		m.buses[i].volume = 1
		m.buses[i].wanted = 1
	}
	return m
}

// Play starts a sound effect.
func (m *Mixer) Play(sound *Sound, style Style) {
	m.commands.push(command{kind: playSound, sound: sound, style: style})
}

// PlaySong fades out the music and starts a song, which repeats. Nil only stops the music.
func (m *Mixer) PlaySong(song *Song) {
	m.commands.push(command{kind: playSong, song: song})
}

// SetVolume moves a bus smoothly to a volume from 0 to 1.
func (m *Mixer) SetVolume(b Bus, volume float64) {
	m.commands.push(command{kind: setVolume, bus: b, volume: float32(volume)})
}

// Mix fills out with the next frames, left and right in turn. It neither allocates nor blocks.
func (m *Mixer) Mix(out []float32) {
	for c, ok := m.commands.pop(); ok; c, ok = m.commands.pop() {
		m.obey(c)
	}
	for i := 0; i+1 < len(out); i += 2 {
		if m.unread == 0 {
			m.mixChunk()
		}
		next := m.ready[chunkFrames-m.unread]
		out[i] = next.left
		out[i+1] = next.right
		m.unread--
	}
}

func (m *Mixer) obey(c command) {
	switch c.kind {
	case playSound:
		m.buses[Effects].makeRoomFor(c.sound)
		m.buses[Effects].start(newVoice(c.sound, c.style))
	case playSong:
		m.sequencer.begin(c.song, &m.buses[Music])
	case setVolume:
		m.buses[c.bus].setVolume(c.volume)
	}
}

func (m *Mixer) mixChunk() {
	var effects, music, sum chunk
	// Music that nobody hears stands still, and costs nothing.
	if b := &m.buses[Music]; b.volume > 0 || b.wanted > 0 {
		m.sequencer.advance(b)
		b.render(&music)
		m.sequencer.echo.apply(&music)
	}
	m.buses[Effects].render(&effects)
	m.buses[Music].addTo(&sum, &music)
	m.buses[Effects].addTo(&sum, &effects)
	m.limiter.process(&sum, &m.ready)
	m.unread = chunkFrames
}
