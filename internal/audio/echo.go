package audio

// echoFrames is the longest delay, 1.37 s. A power of two makes the ring's wrap cheap.
const echoFrames = 1 << 16

// echo repeats the music, left and right in turn, which gives it width and a sense of space.
type echo struct {
	ring         [echoFrames]frame
	at, delay    uint
	level        float32
	rumble, tone float32 // the memories of the two filters
	// The next setting waits until the level has glided to 0: a jump in the delay would click.
	nextDelay uint
	nextLevel float32
}

func (e *echo) set(frames int, level float32) {
	e.nextDelay = uint(min(max(frames, 1), echoFrames-1))
	e.nextLevel = level
}

func (e *echo) apply(sound *chunk) {
	// Each filter follows its input by this share a sample. Together they keep about 300 to
	// 3,000 Hz: echoed bass sounds muddy, and echoed treble harsh.
	const rumbleRate, toneRate = 0.04, 0.33
	// tiny keeps a dying echo out of the subnormal numbers, on which processors are slow.
	const tiny = 1e-12
	const glide = 0.005
	wanted := e.nextLevel
	if e.delay != e.nextDelay {
		wanted = 0
		if e.level == 0 {
			e.delay = e.nextDelay
		}
	}
	e.level += min(max(wanted-e.level, -glide), glide)
	for i := range sound {
		old := e.ring[(e.at-e.delay)%echoFrames]
		middle := (sound[i].left+sound[i].right)/2 + tiny
		e.rumble += (middle - e.rumble) * rumbleRate
		e.tone += (middle - e.rumble + old.right*e.level + tiny - e.tone) * toneRate
		now := &e.ring[e.at%echoFrames]
		now.left = e.tone
		now.right = old.left * e.level
		sound[i].left += old.left * e.level
		sound[i].right += old.right * e.level
		e.at++
	}
}
