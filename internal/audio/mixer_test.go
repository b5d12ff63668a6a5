package audio

import (
	"math"
	"runtime"
	"slices"
	"testing"
	"testing/fstest"

	"breakout/internal/alloctest"

	"pgregory.net/rapid"
)

func sine(hz, level, seconds float64) *Sound {
	sound := &Sound{Samples: make([]int16, int(seconds*SampleRate))}
	for i := range sound.Samples {
		sound.Samples[i] = int16(math.Round(math.MaxInt16 * level * math.Sin(2*math.Pi*hz*float64(i)/SampleRate)))
	}
	return sound
}

// listen mixes for a while, and returns the two channels.
func listen(m *Mixer, seconds float64) (left, right []float64) {
	out := make([]float32, 2*int(seconds*SampleRate))
	m.Mix(out)
	for frame := range slices.Chunk(out, 2) {
		left, right = append(left, float64(frame[0])), append(right, float64(frame[1]))
	}
	return left, right
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

// levelAt returns how strong one frequency is in a sound.
func levelAt(samples []float64, hz float64) float64 {
	var re, im float64
	for i, sample := range samples {
		sin, cos := math.Sincos(2 * math.Pi * hz * float64(i) / SampleRate)
		re, im = re+sample*cos, im+sample*sin
	}
	return 2 * math.Hypot(re, im) / float64(len(samples))
}

func TestVolumePanAndPitch(t *testing.T) {
	for _, c := range []struct {
		style           Style
		hz, left, right float64
	}{
		{Style{}, 400, 0.354, 0.354},
		{Style{Pan: -1}, 400, 0.5, 0},
		{Style{Pan: 0.5}, 400, 0.191, 0.462},
		{Style{Pan: 1, Decibels: -6.02}, 400, 0, 0.25},
		{Style{Pan: 1, Semitones: 12}, 800, 0, 0.5},
		{Style{Pan: 1, Semitones: -12}, 200, 0, 0.5},
	} {
		m := NewMixer()
		m.Play(sine(400, 0.5, 2), c.style)
		left, right := listen(m, 0.5)
		l, r := levelAt(left, c.hz), levelAt(right, c.hz)
		if math.Abs(l-c.left) > 0.005 || math.Abs(r-c.right) > 0.005 {
			t.Errorf("%+v: %.3f and %.3f at %v Hz, want %v and %v", c.style, l, r, c.hz, c.left, c.right)
		}
	}
}

func TestAllVoicesSoundAndTheOldestGivesWay(t *testing.T) {
	m := NewMixer()
	for n := range Voices + 1 {
		m.Play(sine(float64(200+100*n), 0.01, 1), Style{Pan: -1})
	}
	listen(m, 0.05)
	left, _ := listen(m, 0.2)
	for n := range Voices + 1 {
		if heard := levelAt(left, float64(200+100*n)) > 0.009; heard != (n > 0) {
			t.Errorf("voice %d: heard is %v", n, heard)
		}
	}
}

func TestStealingDoesNotClick(t *testing.T) {
	// This wave changes by at most 0.0013 a sample. Cut off at its crest, it would jump by 0.2.
	hum := sine(50, 0.2, 1)
	for name, thief := range map[string]func() *Sound{
		"by other sounds":   func() *Sound { return sine(50, 0, 1) },
		"by its own copies": func() *Sound { return hum },
	} {
		m := NewMixer()
		m.Play(hum, Style{Pan: -1})
		before, _ := listen(m, 0.004)
		for range 200 {
			m.Play(thief(), Style{Decibels: -200})
		}
		after, _ := listen(m, 0.1)
		all := slices.Concat(before, after)
		for i := 1; i < len(all); i++ {
			if jump := math.Abs(all[i] - all[i-1]); jump > 0.002 {
				t.Fatalf("%s: a jump of %.3f at frame %d", name, jump, i)
			}
		}
		if peak(after[len(after)/2:]) > 1e-6 {
			t.Errorf("%s: the voice was not stolen", name)
		}
	}
}

func TestNothingClips(t *testing.T) {
	sounds := []*Sound{
		sine(40, 1, 0.1),
		sine(700, 1, 0.01),
		sine(9000, 1, 0.05),
		{Samples: []int16{0, math.MaxInt16, math.MinInt16, 0}},
	}
	rapid.Check(t, func(t *rapid.T) {
		m := NewMixer()
		for range 20 {
			for range rapid.IntRange(0, 30).Draw(t, "sounds") {
				m.Play(rapid.SampledFrom(sounds).Draw(t, "sound"),
					Style{Decibels: rapid.Float64Range(-10, 30).Draw(t, "volume")})
			}
			if left, _ := listen(m, rapid.Float64Range(0.001, 0.02).Draw(t, "seconds")); !(peak(left) <= Ceiling) {
				t.Fatalf("a peak of %v", peak(left))
			}
		}
	})
}

func TestLimiterKeepsTheWaveAndRecovers(t *testing.T) {
	m := NewMixer()
	m.Play(sine(1000, 1, 0.3), Style{Pan: -1, Decibels: 20 * math.Log10(4)})
	listen(m, 0.05)
	if loud, _ := listen(m, 0.2); levelAt(loud, 1000) < 0.85 || levelAt(loud, 3000) > 0.001 {
		t.Errorf("%.3f of the tone with %.4f of distortion", levelAt(loud, 1000), levelAt(loud, 3000))
	}
	listen(m, 0.5)
	m.Play(sine(1000, 0.5, 1), Style{Pan: -1})
	if quiet, _ := listen(m, 0.5); math.Abs(peak(quiet)-0.5) > 0.001 {
		t.Errorf("afterwards a tone of 0.5 came out at %v", peak(quiet))
	}
}

// testSpeaker has a sound "tone" of 440 Hz, and a song "two" that plays it, then an octave up, in one second.
func testSpeaker(t testing.TB, m *Mixer) *Speaker {
	files := fstest.MapFS{
		"sounds/tone.flac": {},
		"music/two.tune":   {Data: []byte("tempo 60\ntrack a tone A4 0 -1 0.01\npattern p\na A4 - A5 -\nplay p")},
	}
	speaker := NewSpeaker(m, files, func([]byte) (*Sound, error) { return sine(440, 0.3, 2), nil })
	if err := speaker.LoadAll(); err != nil {
		t.Fatal(err)
	}
	return speaker
}

func TestSongPlaysItsNotesRepeatsAndStops(t *testing.T) {
	m := NewMixer()
	speaker := testSpeaker(t, m)
	speaker.PlaySong("two")
	for _, hz := range []float64{440, 880, 440, 880} {
		speaker.PlaySong("two")
		if left, _ := listen(m, 0.5); levelAt(left, hz) < 0.28 || levelAt(left, 1320-hz) > 0.02 {
			t.Errorf("%.3f at %v Hz", levelAt(left, hz), hz)
		}
	}
	speaker.PlaySong("")
	listen(m, 0.3)
	if left, _ := listen(m, 0.5); peak(left) > 1e-6 {
		t.Error("the music plays on")
	}
}

func TestBusesHaveTheirOwnVolume(t *testing.T) {
	m := NewMixer()
	speaker := testSpeaker(t, m)
	speaker.SetVolume(Music, 0.5)
	speaker.PlaySong("two")
	speaker.Play("tone", Style{Pan: 1})
	listen(m, 0.2)
	if music, effect := listen(m, 0.2); math.Abs(peak(music)-0.15) > 0.001 || math.Abs(peak(effect)-0.3) > 0.001 {
		t.Errorf("music at %v and the effect at %v", peak(music), peak(effect))
	}
}

func TestQueueKeepsOrderBetweenThreads(t *testing.T) {
	const count = 20_000
	var q queue
	go func() {
		for n := uint32(0); n < count; n = q.pushed.Load() {
			q.push(command{volume: float32(n)})
			runtime.Gosched()
		}
	}()
	for n := 0; n < count; runtime.Gosched() {
		if c, ok := q.pop(); ok {
			if c.volume != float32(n) {
				t.Fatalf("command %d came as number %d", int(c.volume), n)
			}
			n++
		}
	}
}

func TestFloodOfSoundsCannotCrowdOutTheMusic(t *testing.T) {
	m := NewMixer()
	speaker := testSpeaker(t, m)
	for range 10 * queueSize {
		speaker.Play("tone", Style{Decibels: -200})
	}
	speaker.PlaySong("two")
	if left, _ := listen(m, 0.2); peak(left) < 0.29 {
		t.Error("the song never started")
	}
}

// busyBlock returns a function that mixes 512 frames with music and every effect voice playing.
func busyBlock(t testing.TB) func() {
	m, out := NewMixer(), make([]float32, 2*512)
	testSpeaker(t, m).PlaySong("two")
	var sounds [Voices]*Sound
	for i := range sounds {
		sounds[i] = sine(300, 0.1, 1)
	}
	n := 0
	return func() {
		n++
		m.Play(sounds[n%Voices], Style{Semitones: 1})
		m.Mix(out)
	}
}

func TestMixingDoesNotAllocate(t *testing.T) {
	mix := busyBlock(t)
	if allocations := alloctest.Count(func() {
		for range 200 {
			mix()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func BenchmarkBlock(b *testing.B) {
	mix := busyBlock(b)
	b.ReportAllocs()
	for b.Loop() {
		mix()
	}
	b.ReportMetric(100*b.Elapsed().Seconds()/(float64(b.N)*512/SampleRate), "%core")
}
