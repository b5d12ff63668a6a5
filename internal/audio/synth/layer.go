package synth

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"breakout/internal/audio"
)

func (l Layer) check() error {
	switch {
	case !slices.Contains([]string{"sine", "triangle", "saw", "square", "noise"}, l.Wave):
		return fmt.Errorf("there is no wave called %q", l.Wave)
	case !slices.Contains([]string{"", "low", "band", "high"}, l.Filter):
		return fmt.Errorf("there is no filter called %q", l.Filter)
	case l.Decay <= 0 || min(l.Start, l.Attack, l.Hold, l.Gap) < 0:
		return errors.New("decay must be above 0, and no time below 0")
	case l.Wave != "noise" && l.Hz <= 0, l.Filter != "" && l.Cutoff <= 0:
		return errors.New("a wave needs hz, and a filter a cutoff")
	}
	return nil
}

func (l Layer) render(semitones float64, seed uint64) []float64 {
	l.Attack = max(l.Attack, 0.001)
	length := l.Attack + l.Hold + l.Decay
	noise := rand.New(rand.NewPCG(seed, 1))
	sound := make([]float64, frames(length))
	var phase, fmPhase float64
	var f filter
	for i := range sound {
		t := float64(i) / audio.SampleRate
		level := l.envelope(t)
		bend := semitones + l.Vibrato*math.Sin(2*math.Pi*l.VibratoHz*t)
		step := slide(l.Hz, l.ToHz, t/cmp.Or(l.Glide, length)) * math.Exp2(bend/12) / audio.SampleRate
		sample := 2*noise.Float64() - 1
		if l.Wave != "noise" {
			bent := phase + l.FMDepth*math.Sqrt(level)*math.Sin(2*math.Pi*fmPhase)/(2*math.Pi)
			sample = wave(l.Wave, bent-math.Floor(bent), step)
		}
		phase += step
		fmPhase += step * l.FMRatio
		if l.Filter != "" {
			sample = f.pass(l.Filter, sample, slide(l.Cutoff, l.ToCutoff, t/length), cmp.Or(l.Resonance, 0.7))
		}
		sound[i] = sample * level * gain(l.Decibels)
	}
	return sound
}

// envelope returns the layer's level, from 0 to 1, t seconds after it began.
func (l Layer) envelope(t float64) float64 {
	if t < l.Attack {
		return t / l.Attack
	}
	fallen := max(t-l.Attack-l.Hold, 0) / l.Decay
	return math.Exp(-4*fallen) * (1 - fallen)
}

// slide moves between two frequencies at an even pace to the ear. A target of 0 means no slide.
func slide(from, to, share float64) float64 {
	if to <= 0 || from <= 0 {
		return from
	}
	return from * math.Pow(to/from, min(share, 1))
}

// wave returns a waveform's value at a phase from 0 to 1, which moves on by step each sample.
func wave(name string, phase, step float64) float64 {
	switch name {
	case "triangle":
		return 2 / math.Pi * math.Asin(math.Sin(2*math.Pi*phase))
	case "saw":
		return saw(phase, step)
	case "square":
		return saw(math.Mod(phase+0.5, 1), step) - saw(phase, step)
	}
	return math.Sin(2 * math.Pi * phase)
}

// saw rounds off the sawtooth's jump over two samples (the PolyBLEP method). A sharp jump holds
// frequencies too high for the sample rate, which fold back as a rasp.
func saw(phase, step float64) float64 {
	value := 2*phase - 1
	if near := 1 - phase/step; near > 0 {
		return value + near*near
	}
	if near := 1 - (1-phase)/step; near > 0 {
		return value - near*near
	}
	return value
}
