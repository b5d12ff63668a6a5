package audio

// stretch says how to play one chunk's worth of a sound. Nearly all the mixer's time is spent here.
type stretch struct {
	// position and step count samples in 32.32 fixed point.
	position, step uint64
	// gain is the gain of the first frame, and slope what each frame adds to it.
	gain, slope frame
}

// addTo mixes the stretch into out, as far as the samples last. Between two samples, it takes the
// straight line from one to the other.
func (s stretch) addTo(out *chunk, samples []int16) {
	for i := range out {
		at := int(s.position >> 32)
		if at+1 >= len(samples) {
			return
		}
		between := float32(uint32(s.position)) * (1.0 / (1 << 32))
		before := float32(samples[at])
		after := float32(samples[at+1])
		sample := before + (after-before)*between
		out[i].left += sample * (s.gain.left + float32(i)*s.slope.left)
		out[i].right += sample * (s.gain.right + float32(i)*s.slope.right)
		s.position += s.step
	}
}
