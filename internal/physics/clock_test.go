package physics

import (
	"testing"
	"time"
)

func TestClockGivesTheSameTicksAtAnyFrameRate(t *testing.T) {
	for _, fps := range []int{5, 30, 60, 144, 240, 1000} {
		var clock Clock
		ticks, last := 0, time.Duration(0)
		for frame := 1; frame <= 60*fps; frame++ {
			now := time.Duration(frame) * time.Second / time.Duration(fps)
			ticks += clock.Advance(now-last, 120)
			last = now
		}
		if ticks != 7200 {
			t.Errorf("a minute at %d frames a second gave %d ticks, want 7200", fps, ticks)
		}
	}
}

func TestClockDropsAStall(t *testing.T) {
	var clock Clock
	if ticks := clock.Advance(5*time.Second, 120); ticks != 1 {
		t.Errorf("a stall gave %d ticks, want 1", ticks)
	}
	if ticks := clock.Advance(25*time.Millisecond, 120); ticks != 3 {
		t.Errorf("the frame after a stall gave %d ticks, want 3", ticks)
	}
}

func TestClockTellsHowFarBetweenTicks(t *testing.T) {
	var clock Clock
	if ticks := clock.Advance(25*time.Millisecond, 50); ticks != 1 || clock.Between() != 0.25 {
		t.Errorf("got %d ticks and %v, want 1 and 0.25", ticks, clock.Between())
	}
}
