package audio

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"breakout/internal/audio/tune"
)

// Speaker plays sounds and songs by name. The zero value is silent.
type Speaker struct {
	mixer  *Mixer
	files  fs.FS
	decode Decoder
	sounds map[string]*Sound
	songs  map[string]*Song
	// playing is the song that the mixer has, and wanted the song that was asked for last.
	playing, wanted string
	// disconnected is set while there is no sound device.
	disconnected bool
	volumes      [2]float64
}

// Decoder turns the bytes of a FLAC file into a sound.
type Decoder func(file []byte) (*Sound, error)

// NewSpeaker makes a speaker for sounds/*.flac and music/*.tune. Each is known by its file name less
// the ending, and is loaded when it is first played.
func NewSpeaker(mixer *Mixer, files fs.FS, decode Decoder) *Speaker {
	return &Speaker{
		mixer:   mixer,
		files:   files,
		decode:  decode,
		sounds:  map[string]*Sound{},
		songs:   map[string]*Song{},
		volumes: [2]float64{1, 1},
	}
}

// LoadAll loads every sound and song now.
func (s *Speaker) LoadAll() error {
	files, err := fs.Glob(s.files, "*/*")
	for _, file := range files {
		name := strings.TrimSuffix(path.Base(file), path.Ext(file))
		switch {
		case err != nil:
		case path.Ext(file) == ".flac":
			_, err = s.sound(name)
		case path.Ext(file) == ".tune":
			_, err = s.song(name)
		}
	}
	return err
}

func (s *Speaker) sound(name string) (*Sound, error) {
	if sound := s.sounds[name]; sound != nil {
		return sound, nil
	}
	data, err := fs.ReadFile(s.files, "sounds/"+name+".flac")
	if err == nil {
		s.sounds[name], err = s.decode(data)
	}
	return s.sounds[name], err
}

func (s *Speaker) song(name string) (*Song, error) {
	if song := s.songs[name]; song != nil || name == "" {
		return song, nil
	}
	file := "music/" + name + ".tune"
	song := &Song{}
	data, err := fs.ReadFile(s.files, file)
	if err != nil {
		return nil, err
	}
	song.Tune, err = tune.Parse(file, data)
	if err != nil {
		return nil, err
	}
	for _, track := range song.Tune.Tracks {
		sound, err := s.sound(track.Sound)
		if err != nil {
			return nil, fmt.Errorf("%s: there is no sound called %q: %w", file, track.Sound, err)
		}
		song.Instruments = append(song.Instruments, sound)
	}
	s.songs[name] = song
	return song, nil
}

// Play starts the named sound effect. One that cannot be loaded is silent.
func (s *Speaker) Play(name string, style Style) {
	if s.mixer == nil || s.disconnected || name == "" {
		return
	}
	sound, err := s.sound(name)
	if err == nil {
		s.mixer.Play(sound, style)
	}
}

// PlaySong changes to the named song, unless it is already playing. "" stops the music.
func (s *Speaker) PlaySong(name string) {
	s.wanted = name
	if s.mixer != nil && !s.disconnected && name != s.playing {
		song, _ := s.song(name)
		s.playing = name
		s.mixer.PlaySong(song)
	}
}

// SetConnected says whether there is a sound device. Without one, effects are dropped and the song waits.
func (s *Speaker) SetConnected(connected bool) {
	s.disconnected = !connected
	s.PlaySong(s.wanted)
}

// SetVolume moves a bus smoothly to a volume from 0 to 1.
func (s *Speaker) SetVolume(b Bus, volume float64) {
	if s.mixer != nil && volume != s.volumes[b] {
		s.volumes[b] = volume
		s.mixer.SetVolume(b, volume)
	}
}
