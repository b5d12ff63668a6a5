package render

import (
	"testing"
	"testing/synctest"
	"time"
)

// These run on synctest's clock, which moves only while the code sleeps.
func TestPacerSleepsToItsRateAndDoesNotRushAfterAStall(t *testing.T) {
	for _, fps := range []time.Duration{30, 60, 144, 240} {
		synctest.Test(t, func(t *testing.T) {
			limiter := FrameLimiter{Period: time.Second / fps, sleep: time.Sleep}
			limiter.Wait()
			for range 10 {
				time.Sleep(time.Millisecond)
				if elapsed := limiter.Wait(); elapsed != limiter.Period {
					t.Fatalf("at %d a second, a frame took %v", fps, elapsed)
				}
			}
			time.Sleep(5 * time.Second)
			limiter.Wait()
			if two := limiter.Wait() + limiter.Wait(); two < limiter.Period {
				t.Errorf("after a stall, two frames took %v", two)
			}
		})
	}
}

func TestPacerDoesNotHoldBackVsync(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const refresh = time.Second / 60
		limiter := FrameLimiter{Period: refresh * 98 / 100, sleep: time.Sleep}
		limiter.Wait()
		for range 100 {
			time.Sleep(refresh)
			if elapsed := limiter.Wait(); elapsed != refresh {
				t.Fatalf("a frame took %v", elapsed)
			}
		}
	})
}

func TestSpringRestsOnceItSwingsByLessThanAPixel(t *testing.T) {
	var s Spring
	s.Kick(at(5, 0))
	s.Update(0.1)
	if s.Offset().Len() < 1 {
		t.Errorf("after 0.1 s it is at %v", s.Offset())
	}
	s.Update(0.15)
	if s.Offset() != at(0, 0) {
		t.Errorf("after 0.25 s it is at %v", s.Offset())
	}
}

func TestSpringSwingsAlikeAtAnyFrameRateWithinItsReach(t *testing.T) {
	var slow, fast Spring
	slow.Kick(at(30, 0))
	fast.Kick(at(30, 0))
	furthest := 0.0
	for range 30 {
		slow.Update(1.0 / 30)
		for range 8 {
			fast.Update(1.0 / 240)
			furthest = max(furthest, fast.Offset().Len())
		}
		if slow.Offset().Sub(fast.Offset()).Len() > 1e-9 {
			t.Fatalf("%v at 30 frames a second, %v at 240", slow.Offset(), fast.Offset())
		}
	}
	if furthest < 7.99 || furthest > 8.01 || fast.Offset().Len() > 0.01 {
		t.Errorf("it swung %v far, and is at %v after a second", furthest, fast.Offset())
	}
}
