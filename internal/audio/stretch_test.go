package audio

import (
	"math"
	"testing"

	"pgregory.net/rapid"
)

func TestWholeStretchSoundsLikeThePlainOne(t *testing.T) {
	samples := sine(5000, 1, 0.1).Samples
	rapid.Check(t, func(t *rapid.T) {
		gains := func(most float32) frame {
			return frame{
				rapid.Float32Range(-most, most).Draw(t, "left"), rapid.Float32Range(-most, most).Draw(t, "right"),
			}
		}
		s := stretch{
			rapid.Uint64Range(0, 2000<<32).Draw(t, "position"),
			rapid.Uint64Range(1<<27, 32<<32).Draw(t, "step"),
			gains(1.0 / FullScale),
			gains(0.01 / FullScale),
		}
		var plain, whole chunk
		for range 2 {
			s.addTo(&plain, samples)
			s.addWholeTo(&whole, samples)
		}
		for i := range plain {
			if math.Hypot(float64(plain[i].left-whole[i].left), float64(plain[i].right-whole[i].right)) > 1e-5 {
				t.Fatalf("frame %d is %v, and plainly %v", i, whole[i], plain[i])
			}
		}
	})
}
