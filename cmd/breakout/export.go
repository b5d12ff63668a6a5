package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/audio"
	"breakout/internal/audio/device"
	"breakout/internal/input"
	"breakout/internal/lang"
	"breakout/internal/lang/catalog"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/ui"
)

const (
	// settleSeconds lets the opening and closing animations finish, and the last sound ring out.
	settleSeconds = 2
	// longestWAVSeconds keeps the file, which is made in memory, under 700 MB.
	longestWAVSeconds = 60 * 60
)

// exportFlags ask for pictures and sound from a replay.
type exportFlags struct {
	shots []shot
	wav   string
}

type shot struct {
	tick int
	path string
}

func (f *exportFlags) addTo(command *cobra.Command) {
	command.Flags().Func("shot", "save the picture at a tick, as `TICK:FILE.png`; may be repeated",
		func(text string) error {
			number, path, _ := strings.Cut(text, ":")
			tick, err := strconv.Atoi(number)
			if err != nil || tick < 0 || path == "" {
				return errors.New("expected TICK:FILE.png")
			}
			f.shots = append(f.shots, shot{tick, path})
			return nil
		})
	command.Flags().StringVar(&f.wav, "wav", "", "save the sound to this `FILE`")
}

func (f *exportFlags) wanted() bool { return len(f.shots) > 0 || f.wav != "" }

// check refuses what cannot be exported before any of the work is done.
func (f *exportFlags) check(t *tape) (err error) {
	for _, s := range f.shots {
		if s.tick > t.Ticks() {
			return t.blame(fmt.Errorf("there is no tick %d; the last is %d", s.tick, t.Ticks()))
		}
		err = cmp.Or(err, checkOutput(s.path, t.path))
	}
	if f.wav == "" {
		return err
	}
	if t.Ticks() > longestWAVSeconds*t.playlist.Rules.Hz {
		return t.blame(fmt.Errorf("longer than the limit of %d minutes for --wav", longestWAVSeconds/60))
	}
	return cmp.Or(err, checkOutput(f.wav, t.path))
}

// studio plays a replay with no window and no sound card, one frame for each tick.
type studio struct {
	canvas   *render.Offscreen
	playback *play.Playback
	hz       int
	shots    []shot
	// mixer is nil unless sound is wanted. block holds one tick of it, and pcm all so far.
	mixer *audio.Mixer
	block []float32
	pcm   []byte
}

func (t *tape) export(ctx context.Context, flags exportFlags, window windowFlags) (err error) {
	err = cmp.Or(flags.check(t), window.useLanguageForPictures())
	if err != nil {
		return err
	}
	s := studio{hz: t.playlist.Rules.Hz, shots: flags.shots}
	speaker := &audio.Speaker{}
	slices.SortStableFunc(s.shots, func(a, b shot) int { return cmp.Compare(a.tick, b.tick) })
	if flags.wav != "" {
		s.mixer = audio.NewMixer()
		s.block = make([]float32, 2*audio.SampleRate/s.hz)
		speaker, err = device.Load(s.mixer, assets.Files)
		if err != nil {
			return err
		}
	}
	size := cmp.Or(image.Point(window.size), image.Pt(render.Width, render.Height))
	s.canvas, err = render.NewOffscreen(size, assets.Files)
	if err != nil {
		return err
	}
	defer s.canvas.Close()
	s.playback = play.NewPlayback(ui.NewContext(s.canvas.Canvas, speaker, &input.Controls{}), t.module, t.playlist,
		t.Recording)
	err = cmp.Or(s.play(ctx, t.Ticks()), t.blame(s.playback.Err))
	if err != nil || flags.wav == "" {
		return err
	}
	return store.WriteFile(flags.wav, append(audio.WAVHeader(2, len(s.pcm)/4), s.pcm...))
}

// useLanguageForPictures takes the language from the flag or the system, and leaves the player's data alone.
func (f *windowFlags) useLanguageForPictures() error {
	languages := catalog.Catalog{Shipped: assets.Files}
	language, err := languages.Load(app.WantedLanguage(languages, f.language))
	lang.Use(language)
	return cmp.Or(f.checkLanguage(languages), err)
}

func (s *studio) play(ctx context.Context, lastTick int) error {
	for range settleSeconds * s.hz {
		s.playback.View.Animate(time.Second / time.Duration(s.hz))
	}
	for tick := 0; tick < lastTick; tick++ {
		err := cmp.Or(s.shoot(tick), context.Cause(ctx))
		if err != nil {
			return err
		}
		if len(s.shots) == 0 && s.mixer == nil || !s.playback.Step() {
			return nil
		}
		s.passTick()
	}
	for range settleSeconds * s.hz {
		s.passTick()
	}
	return s.shoot(lastTick)
}

func (s *studio) passTick() {
	s.playback.View.Animate(time.Second / time.Duration(s.hz))
	if s.mixer != nil {
		s.mixer.Mix(s.block)
		s.pcm = audio.AppendPCM(s.pcm, s.block)
	}
}

// shoot saves the pictures that are wanted of this tick.
func (s *studio) shoot(tick int) error {
	for ; len(s.shots) > 0 && s.shots[0].tick == tick; s.shots = s.shots[1:] {
		err := writePicture(s.canvas, s.playback.View, s.shots[0].path)
		if err != nil {
			return err
		}
	}
	return nil
}

// writePicture draws a view, and saves it as a PNG file.
func writePicture(canvas *render.Offscreen, view app.View, path string) error {
	picture, err := canvas.Shoot(func() { view.Draw(1) })
	if err != nil {
		return err
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	err = encoder.Encode(&file, picture)
	if err != nil {
		return err
	}
	return store.WriteFile(path, file.Bytes())
}
