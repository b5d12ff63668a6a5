package render

import (
	"time"

	"github.com/veandco/go-sdl2/sdl"
)

// FrameLimiter holds the loop to a frame rate by sleeping. It is always on, since many drivers claim
// vsync and do not wait. Where vsync works, the frames are already late and it sleeps for nothing.
type FrameLimiter struct {
	// Period is the least time from one frame to the next, on average.
	Period    time.Duration
	due, last time.Time
	// sleep is sleepOnThisThread, except in tests.
	sleep func(time.Duration)
}

// Doze sleeps for much longer than a frame. The time does not count as passed.
func (p *FrameLimiter) Doze() {
	time.Sleep(100 * time.Millisecond)
	p.last = time.Time{}
}

// Wait sleeps until the next frame is due, and returns the time since the last one.
func (p *FrameLimiter) Wait() time.Duration {
	p.sleep(time.Until(p.due))
	now := time.Now()
	if p.last.IsZero() {
		p.due = now
		p.last = now
	}
	// Counting from when the frame was due makes up for oversleeping. A late frame is not made up for.
	p.due = p.due.Add(p.Period)
	if p.due.Before(now) {
		p.due = now
	}
	elapsed := now.Sub(p.last)
	p.last = now
	return elapsed
}

// sleepOnThisThread is for the main thread. In time.Sleep, Go has a second thread wait, and wake this one.
func sleepOnThisThread(duration time.Duration) {
	if duration > 0 {
		sdl.Delay(uint32(duration.Round(time.Millisecond).Milliseconds()))
	}
}
