package audio

// Ceiling is the largest sample that the mixer puts out: 1 dB under full scale.
const Ceiling = 0.891

// limiterRecovery is how much the gain may grow in a chunk: 6 dB in about 0.1 s.
const limiterRecovery = 1.01

// limiter turns loud passages down so that nothing clips. It holds the sound back by one chunk,
// so it sees each peak coming and has glided down by the time the peak arrives.
type limiter struct {
	held chunk
	// allowed is the largest gain that keeps held under the ceiling.
	allowed, gain float32
}

func (l *limiter) process(in, out *chunk) {
	// The margin absorbs rounding in the glide below.
	const target = Ceiling * 0.9999
	peak := float32(target)
	for _, f := range in {
		// Few frames are a new peak, and asking is quicker than max.
		if f.left*f.left > peak*peak || f.right*f.right > peak*peak {
			peak = max(f.left, -f.left, f.right, -f.right)
		}
	}
	allowed := target / peak
	from := l.gain
	l.gain = min(from*limiterRecovery, l.allowed, allowed)
	for i, f := range &l.held {
		gain := from + (l.gain-from)*float32(i+1)/chunkFrames
		out[i].left = f.left * gain
		out[i].right = f.right * gain
	}
	l.held = *in
	l.allowed = allowed
}
