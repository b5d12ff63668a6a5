package device

import (
	"bytes"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/veandco/go-sdl2/sdl"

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

func TestSongStartsWhenACardComesLater(t *testing.T) {
	output := filepath.Join(t.TempDir(), "sound.raw")
	t.Setenv("SDL_DISKAUDIOFILE", output)
	t.Setenv("SDL_AUDIODRIVER", "absent")
	var card Card
	defer card.Close()
	speaker, err := card.Open(assets.Files)
	if err == nil {
		t.Fatal("a card that is not there has opened")
	}
	speaker.PlaySong("title")

	t.Setenv("SDL_AUDIODRIVER", "disk")
	card.nextTry = time.Time{}
	card.Rest(false)
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		raw, _ := os.ReadFile(output)
		if len(bytes.Trim(raw, "\x00")) > 0 {
			return
		}
	}
	t.Error("the card that came stays silent")
}

func TestOnlyTheLossOfTheOutputInUseStopsTheCard(t *testing.T) {
	t.Setenv("SDL_AUDIODRIVER", "dummy")
	var card Card
	defer card.Close()
	_, err := card.Open(assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	card.Handle(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED})
	if !card.Running() {
		t.Error("another output's leaving has stopped the card")
	}
	card.Handle(&sdl.AudioDeviceEvent{Type: sdl.AUDIODEVICEREMOVED, Which: 2})
	if card.Running() {
		t.Error("the card runs on without its output")
	}
}
