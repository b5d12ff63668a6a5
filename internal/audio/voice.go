package audio

import "math"

// voice is one sound being played.
type voice struct {
	sound *Sound
	// position and step count samples in 32.32 fixed point. The step sets the pitch.
	position, step uint64
	left, right    float32
	// level falls from 1 to 0 by fade each chunk, once hold chunks have passed.
	level, fade float32
	hold        int
}

func newVoice(sound *Sound, style Style) voice {
	// Equal-power panning: left² + right² stays the same, and with it the loudness.
	angle := (min(max(style.Pan, -1), 1) + 1) * math.Pi / 4
	gain := math.Pow(10, style.Decibels/20) / FullScale
	return voice{
		sound: sound,
		step:  uint64(math.Exp2(min(max(style.Semitones, -60), 60)/12) * (1 << 32)),
		left:  float32(gain * math.Cos(angle)),
		right: float32(gain * math.Sin(angle)),
		level: 1,
		hold:  math.MaxInt,
	}
}

// release lets the voice sound on for hold seconds, then fade out over fade seconds. Stopping a
// wave at once would click.
func (v *voice) release(hold, fade float64) {
	const chunksPerSecond = SampleRate / chunkFrames
	v.hold = int(hold * chunksPerSecond)
	v.fade = max(v.fade, float32(1/max(fade*chunksPerSecond, 1)))
}

func (v *voice) fading() bool { return v.hold == 0 }

// addTo mixes the voice's next chunk into out, and reports whether more is to come.
func (v *voice) addTo(out *chunk) bool {
	level := v.level
	if v.fading() {
		v.level = max(level-v.fade, 0)
	} else {
		v.hold--
	}
	slope := (v.level - level) / chunkFrames
	s := stretch{v.position, v.step, frame{v.left * level, v.right * level}, frame{v.left * slope, v.right * slope}}
	v.position += chunkFrames * v.step
	if int(v.position>>32)+1 >= len(v.sound.Samples) {
		s.addTo(out, v.sound.Samples)
		return false
	}
	s.addWholeTo(out, v.sound.Samples)
	return v.level > 0
}
