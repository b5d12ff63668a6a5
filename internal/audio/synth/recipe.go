// Package synth makes sounds from short recipes: a few layers of waves or noise, each with an
// envelope and a filter. `go generate ./assets` runs it on assets/recipes.
package synth

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"breakout/internal/audio"
)

// Recipe describes one sound.
type Recipe struct {
	// Peak is the level of the loudest sample, in decibels below full scale.
	Peak float64 `toml:"peak"`
	// Room adds reverberation, from 0 to 1.
	Room   float64 `toml:"room"`
	Layers []Layer `toml:"layers"`
}

// Layer is one oscillator in a recipe. Times are in seconds and frequencies in hertz.
type Layer struct {
	// Wave is sine, triangle, saw, square or noise.
	Wave string `toml:"wave"`
	// Decibels is the level beside the other layers.
	Decibels float64 `toml:"db"`
	// The pitch slides from Hz to ToHz over Glide, or over the whole layer if Glide is 0.
	Hz    float64 `toml:"hz"`
	ToHz  float64 `toml:"to_hz"`
	Glide float64 `toml:"glide"`
	// The layer waits for Start, swells over Attack, stays for Hold and dies away over Decay.
	Start  float64 `toml:"start"`
	Attack float64 `toml:"attack"`
	Hold   float64 `toml:"hold"`
	Decay  float64 `toml:"decay"`
	// Vibrato wobbles the pitch by that many semitones, VibratoHz times a second.
	Vibrato   float64 `toml:"vibrato"`
	VibratoHz float64 `toml:"vibrato_hz"`
	// A second sine at FMRatio times the pitch bends the wave by FMDepth radians, less and less
	// as the layer fades. Whole ratios sound like strings and reeds, others like bells and metal.
	FMRatio float64 `toml:"fm_ratio"`
	FMDepth float64 `toml:"fm_depth"`
	// Filter is low, band or high: the part of the sound that passes. Its edge slides from Cutoff
	// to ToCutoff, and rings the more the further Resonance is above 0.7.
	Filter    string  `toml:"filter"`
	Cutoff    float64 `toml:"cutoff"`
	ToCutoff  float64 `toml:"to_cutoff"`
	Resonance float64 `toml:"resonance"`
	// Notes repeats the layer at each of these semitones, Gap apart: a melody, or with no gap a chord.
	Notes []float64 `toml:"notes"`
	Gap   float64   `toml:"gap"`
}

// Render makes the recipe's sound. It starts and ends at silence, so it never clicks.
func (r Recipe) Render() ([]float32, error) {
	var sum []float64
	for i, layer := range r.Layers {
		err := layer.check()
		if err != nil {
			return nil, fmt.Errorf("layer %d: %w", i+1, err)
		}
		notes := layer.Notes
		if len(notes) == 0 {
			notes = []float64{0}
		}
		for n, semitones := range notes {
			sum = addAt(sum, layer.render(semitones, uint64(i<<8+n)), frames(layer.Start+float64(n)*layer.Gap))
		}
	}
	if !slices.ContainsFunc(sum, func(s float64) bool { return s != 0 }) {
		return nil, errors.New("the sound is silent")
	}
	if r.Room > 0 {
		sum = reverberate(sum, r.Room)
	}
	return finish(sum, gain(r.Peak)), nil
}

// addAt mixes sound into sum from the given frame on, making sum longer if it must.
func addAt(sum, sound []float64, start int) []float64 {
	sum = append(sum, make([]float64, max(start+len(sound)-len(sum), 0))...)
	for i, sample := range sound {
		sum[start+i] += sample
	}
	return sum
}

// finish cuts off the inaudible tail, fades the new end and scales the sound to its peak.
func finish(sound []float64, peak float64) []float32 {
	loudest := max(slices.Max(sound), -slices.Min(sound))
	floor := loudest * gain(-54)
	for math.Abs(sound[len(sound)-1]) < floor {
		sound = sound[:len(sound)-1]
	}
	samples := make([]float32, len(sound))
	for i, sample := range sound {
		fade := min(float64(len(sound)-1-i)/float64(frames(0.005)), 1)
		samples[i] = float32(sample * fade * peak / loudest)
	}
	return samples
}

func frames(seconds float64) int { return int(seconds * audio.SampleRate) }

func gain(decibels float64) float64 { return math.Pow(10, decibels/20) }
