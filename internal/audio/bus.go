package audio

import "slices"

// Voices is how many sounds a bus plays at once. One more takes the place of the oldest.
const Voices = 64

const (
	// spareVoices hold the stolen voices while they fade out.
	spareVoices = 32
	// copiesOfOneSound is the most of one effect that plays at once. More only turns to mush.
	copiesOfOneSound = 4
	stealSeconds     = 0.008
	// volumeSlew is the most that a bus's volume changes in a chunk: all the way in 0.13 s.
	volumeSlew = 0.01
)

// bus is a pool of voices, oldest first, under one volume control.
type bus struct {
	voices         [Voices + spareVoices]voice
	count          int
	volume, wanted float32
	// used is set once a voice has started. Until then the volume can jump unheard.
	used bool
}

// start adds a voice, stealing one if it must. With every spare slot fading too, the new voice is
// dropped, since no old one could be cut off without a click.
func (b *bus) start(v voice) {
	if b.count == len(b.voices) {
		return
	}
	b.stealBeyond(Voices, nil)
	b.voices[b.count] = v
	b.count++
	b.used = true
}

func (b *bus) setVolume(volume float32) {
	b.wanted = volume
	if !b.used {
		b.volume = volume
	}
}

func (b *bus) makeRoomFor(sound *Sound) { b.stealBeyond(copiesOfOneSound, sound) }

// stealBeyond fades out the oldest voices until fewer than limit are left. With a sound given, it
// looks only at the voices that play that sound.
func (b *bus) stealBeyond(limit int, sound *Sound) {
	for i := range slices.Backward(b.voices[:b.count]) {
		if v := &b.voices[i]; !v.fading() && (sound == nil || v.sound == sound) {
			limit--
			if limit <= 0 {
				v.release(0, stealSeconds)
			}
		}
	}
}

func (b *bus) releaseAll(seconds float64) {
	for i := range b.count {
		b.voices[i].release(0, seconds)
	}
}

// render sums the voices into out and forgets those that have ended.
func (b *bus) render(out *chunk) {
	kept := 0
	for i := range b.count {
		if b.voices[i].addTo(out) {
			b.voices[kept] = b.voices[i]
			kept++
		}
	}
	b.count = kept
}

// addTo adds sound to sum at the bus's volume.
func (b *bus) addTo(sum, sound *chunk) {
	volume := b.volume
	b.volume = min(max(b.wanted, volume-volumeSlew), volume+volumeSlew)
	slope := (b.volume - volume) / chunkFrames
	for i := range sum {
		volume += slope
		sum[i].left += sound[i].left * volume
		sum[i].right += sound[i].right * volume
	}
}
