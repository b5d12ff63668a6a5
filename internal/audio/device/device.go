// Package device connects the mixer to the sound card, through SDL_mixer.
package device

import (
	"cmp"
	"io/fs"
	"math"
	"os"
	"runtime"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/mix"
	"github.com/veandco/go-sdl2/sdl"

	"breakout/internal/audio"
	"breakout/internal/console"
)

// BufferFrames is how much sound the card asks for at a time: 11 ms.
const BufferFrames = 512

const (
	// fadeOut is how long the card plays on when it is no longer needed.
	fadeOut = 300 * time.Millisecond
	// retryAfter is how often a missing card is looked for.
	retryAfter = 5 * time.Second
)

// Card is the sound card. The zero value is one that is not open, and on which nothing happens.
type Card struct {
	mixer   *audio.Mixer
	speaker *audio.Speaker
	running bool
	// wanted is when the card was last known to be needed, and nextTry when a lost card is looked for.
	wanted, nextTry time.Time
}

// Open starts the card and plays a new mixer on it until Close. It returns a speaker for the
// sounds and music in files. With an error that speaker is silent, until Rest finds a card.
func (c *Card) Open(files fs.FS) (*audio.Speaker, error) {
	c.mixer = audio.NewMixer()
	c.speaker = audio.NewSpeaker(c.mixer, files, decode)
	return c.speaker, c.start()
}

func (c *Card) start() error {
	var err error
	// ALSA prints many lines about a card that is not there.
	console.Hush(func() { err = openDevice(c.mixer.Mix) })
	c.running = err == nil
	c.speaker.SetConnected(c.running)
	if err != nil {
		c.nextTry = time.Now().Add(retryAfter)
	}
	return err
}

// Handle lets go of a card that has gone away, so that Rest takes whichever there is now.
func (c *Card) Handle(event sdl.Event) {
	e, ok := event.(*sdl.AudioDeviceEvent)
	if !ok || e.Type != sdl.AUDIODEVICEREMOVED || e.IsCapture != 0 {
		return
	}
	// Which is 0 for an output that is not in use.
	if e.Which != 0 {
		c.Close()
	}
}

// Rest lets go of the card while it is not needed, and takes it again when it is. Even silence
// wakes the program a hundred times a second.
func (c *Card) Rest(resting bool) {
	if resting {
		if time.Since(c.wanted) > fadeOut {
			c.Close()
		}
		return
	}
	c.wanted = time.Now()
	if !c.running && c.mixer != nil && c.wanted.After(c.nextTry) {
		// The player was told when the first try failed.
		_ = c.start()
	}
}

// Running reports whether sound is being played.
func (c *Card) Running() bool { return c.running }

// Close stops the card.
func (c *Card) Close() {
	if c.running {
		c.running = false
		c.speaker.SetConnected(false)
		closeDevice()
	}
}

// openDevice starts the card. SDL calls fill on its own thread, with memory that is only ours for the call.
func openDevice(fill func(out []float32)) error {
	err := sdl.InitSubSystem(sdl.INIT_AUDIO)
	if err != nil {
		return err
	}
	// The hook outlasts a device, so it can safely be replaced only before that thread starts.
	mix.HookMusic(func(buffer []byte) {
		fill(unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(buffer))), len(buffer)/4))
	})
	// Allowing no changes makes SDL convert to what the card wants, so the mixer has one format.
	const channels, allowedChanges = 2, 0
	err = mix.OpenAudioDevice(audio.SampleRate, sdl.AUDIO_F32SYS, channels, BufferFrames, "", allowedChanges)
	if err != nil {
		sdl.QuitSubSystem(sdl.INIT_AUDIO)
	}
	return err
}

func closeDevice() {
	mix.CloseAudio()
	sdl.QuitSubSystem(sdl.INIT_AUDIO)
}

// Load returns a speaker without touching the sound card. The caller runs the mixer itself.
func Load(mixer *audio.Mixer, files fs.FS) (*audio.Speaker, error) {
	// SDL_mixer decodes only while a device is open, so it gets one that plays nothing.
	const setting = "SDL_AUDIODRIVER"
	// A hint would not do: SDL before 2.0.22 lacks it, and one that overrides cannot be taken back.
	before, set := os.LookupEnv(setting)
	if set {
		defer func() { _ = os.Setenv(setting, before) }()
	} else {
		defer func() { _ = os.Unsetenv(setting) }()
	}
	err := os.Setenv(setting, "dummy")
	if err != nil {
		return nil, err
	}
	err = openDevice(func([]float32) {})
	if err != nil {
		return nil, err
	}
	defer closeDevice()
	speaker := audio.NewSpeaker(mixer, files, decode)
	return speaker, speaker.LoadAll()
}

// chunkLayout mirrors Mix_Chunk, whose fields the Go binding hides.
type chunkLayout struct {
	_      int32
	frames *[2]float32
	bytes  uint32
}

// decode has SDL_mixer read a FLAC file into the device's format, and keeps one channel of that.
func decode(file []byte) (*audio.Sound, error) {
	defer runtime.KeepAlive(file)
	source, err := sdl.RWFromMem(file)
	if err != nil {
		return nil, err
	}
	chunk, err := mix.LoadWAVRW(source, true)
	if chunk == nil {
		return nil, cmp.Or(err, sdl.ErrInvalidParameters)
	}
	defer chunk.Free()
	layout := (*chunkLayout)(unsafe.Pointer(chunk))
	sound := &audio.Sound{Samples: make([]int16, layout.bytes/8)}
	for i, frame := range unsafe.Slice(layout.frames, len(sound.Samples)) {
		sound.Samples[i] = int16(min(frame[0]*audio.FullScale, math.MaxInt16))
	}
	return sound, nil
}
