package audio

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"breakout/internal/audio/tune"
)

// Speaker plays sounds and songs by name. The zero value is silent, which is what the game uses
// when there is no sound device.
type Speaker struct {
	mixer   *Mixer
	sounds  map[string]*Sound
	songs   map[string]*Song
	playing string
	volumes [2]float64
}

// Decoder turns the bytes of a WAV file into a sound.
type Decoder func(wav []byte) (*Sound, error)

// NewSpeaker loads sounds/*.wav and music/*.tune. Each is known by its file name less the ending.
func NewSpeaker(mixer *Mixer, files fs.FS, decode Decoder) (*Speaker, error) {
	sounds, err := loadAll(files, "sounds/*.wav", func(_ string, data []byte) (*Sound, error) {
		return decode(data)
	})
	if err != nil {
		return nil, err
	}
	songs, err := loadAll(files, "music/*.tune", func(file string, data []byte) (*Song, error) {
		return loadSong(file, data, sounds)
	})
	return &Speaker{mixer: mixer, sounds: sounds, songs: songs, volumes: [2]float64{1, 1}}, err
}

func loadAll[T any](files fs.FS, pattern string, load func(file string, data []byte) (T, error)) (map[string]T, error) {
	names, err := fs.Glob(files, pattern)
	if err != nil {
		return nil, err
	}
	loaded := map[string]T{}
	for _, file := range names {
		data, err := fs.ReadFile(files, file)
		if err != nil {
			return nil, err
		}
		name := strings.TrimSuffix(path.Base(file), path.Ext(file))
		if loaded[name], err = load(file, data); err != nil {
			return nil, err
		}
	}
	return loaded, nil
}

func loadSong(file string, data []byte, sounds map[string]*Sound) (*Song, error) {
	t, err := tune.Parse(file, data)
	if err != nil {
		return nil, err
	}
	song := &Song{Tune: t}
	for _, track := range t.Tracks {
		if sounds[track.Sound] == nil {
			return nil, fmt.Errorf("%s: there is no sound called %q", file, track.Sound)
		}
		song.Instruments = append(song.Instruments, sounds[track.Sound])
	}
	return song, nil
}

// Play starts the named sound effect.
func (s *Speaker) Play(name string, style Style) {
	if sound := s.sounds[name]; sound != nil {
		s.mixer.Play(sound, style)
	}
}

// PlaySong changes to the named song, unless it is already playing. "" stops the music.
func (s *Speaker) PlaySong(name string) {
	if s.mixer != nil && name != s.playing {
		s.playing = name
		s.mixer.PlaySong(s.songs[name])
	}
}

// SetVolume moves a bus smoothly to a volume from 0 to 1.
func (s *Speaker) SetVolume(b Bus, volume float64) {
	if s.mixer != nil && volume != s.volumes[b] {
		s.volumes[b] = volume
		s.mixer.SetVolume(b, volume)
	}
}
