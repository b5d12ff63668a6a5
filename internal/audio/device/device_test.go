package device

import (
	"io/fs"
	"math"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/audio"
)

func TestMusicIsLevelAndLeavesRoomForEffects(t *testing.T) {
	tunes, _ := fs.Glob(assets.Files, "music/*.tune")
	if len(tunes) == 0 {
		t.Fatal("there is no music")
	}
	for _, file := range tunes {
		mixer, out := audio.NewMixer(), make([]float32, 2*80*audio.SampleRate)
		speaker, err := Load(mixer, assets.Files)
		if err != nil {
			t.Fatal(err)
		}
		speaker.PlaySong(strings.TrimSuffix(strings.TrimPrefix(file, "music/"), ".tune"))
		mixer.Mix(out)
		var power, peak float64
		for _, sample := range out {
			power, peak = power+float64(sample*sample)/float64(len(out)), max(peak, math.Abs(float64(sample)))
		}
		if rms := 10 * math.Log10(power); math.Abs(rms+27) > 1.5 || peak > 0.36 {
			t.Errorf("%s: %.1f dB RMS with a peak of %.2f; want about -27 and at most 0.36", file, rms, peak)
		}
	}
}
