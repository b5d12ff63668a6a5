package synth

import (
	"math"
	"slices"
	"testing"

	"breakout/internal/audio"
)

func TestEveryWaveHasItsPitchAndPeakAndSilentEnds(t *testing.T) {
	for _, wave := range []string{"sine", "triangle", "saw", "square"} {
		samples, err := Recipe{
			Peak:   -6.02,
			Layers: []Layer{{Wave: wave, Hz: 220, Notes: []float64{12}, Hold: 1, Decay: 0.1}},
		}.Render()
		if err != nil {
			t.Fatal(err)
		}
		cycles := 0
		for i := 1; i < audio.SampleRate; i++ {
			if samples[i-1] < 0 && samples[i] >= 0 {
				cycles++
			}
		}
		peak := float64(max(slices.Max(samples), -slices.Min(samples)))
		if cycles < 439 || cycles > 441 || math.Abs(peak-0.5) > 0.001 || samples[0] != 0 ||
			samples[len(samples)-1] != 0 {
			t.Errorf("%s: %d cycles a second with a peak of %v", wave, cycles, peak)
		}
	}
}

func TestBadRecipesAreRefused(t *testing.T) {
	for want, layers := range map[string][]Layer{
		"the sound is silent":                                 nil,
		`layer 1: there is no wave called "organ"`:            {{Wave: "organ"}},
		"layer 1: decay must be above 0, and no time below 0": {{Wave: "noise"}},
		"layer 1: a wave needs hz, and a filter a cutoff":     {{Wave: "sine", Decay: 1}},
	} {
		if _, err := (Recipe{Layers: layers}).Render(); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
