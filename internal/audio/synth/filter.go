package synth

import (
	"math"

	"breakout/internal/audio"
)

// filter is a state-variable filter, which stays stable while its cutoff slides.
type filter struct{ band, low float64 }

func (f *filter) pass(part string, sample, cutoff, resonance float64) float64 {
	g := math.Tan(math.Pi * min(cutoff/audio.SampleRate, 0.45))
	high := (sample - (1/resonance+g)*f.band - f.low) / (1 + g*(g+1/resonance))
	band := f.band + g*high
	low := f.low + g*band
	f.band = band + g*high
	f.low = low + g*band
	switch part {
	case "low":
		return low
	case "band":
		return band
	}
	return high
}

// reverberate adds the sound of a small hall: echoes from several walls, each duller than the last.
func reverberate(dry []float64, amount float64) []float64 {
	const tailSeconds, dulling = 0.9, 0.45
	// Prime numbers of samples, so that the echoes of two walls seldom fall together.
	walls := []int{887, 1123, 1409, 1627, 1867, 2137, 2411, 2741}
	sum := addAt(make([]float64, len(dry)+frames(tailSeconds)), dry, 0)
	echoes := make([]float64, len(sum))
	for n, delay := range walls {
		feedback := gain(-60 * float64(delay) / float64(frames(tailSeconds)))
		sign := float64(1 - n%2*2)
		clear(echoes)
		copy(echoes, dry)
		dull := 0.0
		for i := delay; i < len(sum); i++ {
			dull += (echoes[i-delay] - dull) * dulling
			echoes[i] += dull * feedback
			sum[i] += sign * dull * amount / 4
		}
	}
	return sum
}
