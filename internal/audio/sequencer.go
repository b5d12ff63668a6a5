package audio

// songFadeSeconds is how long the notes of a song that was replaced take to die away.
const songFadeSeconds = 0.25

// sequencer plays a song by starting a voice for each note when its time comes.
type sequencer struct {
	song   *Song
	frames float64 // since the song last began
	next   int     // the first note that is not yet played
	echo   echo
}

func (s *sequencer) begin(song *Song, b *bus) {
	b.releaseAll(songFadeSeconds)
	s.song = song
	s.frames = 0
	s.next = 0
	if song != nil {
		t := song.Tune
		s.echo.set(int(float64(t.EchoSteps)*t.StepSeconds*SampleRate), float32(t.EchoLevel))
	}
}

// advance starts the notes that are due in the next chunk.
func (s *sequencer) advance(b *bus) {
	if s.song == nil {
		return
	}
	t := s.song.Tune
	stepFrames := t.StepSeconds * SampleRate
	length := float64(t.Steps) * stepFrames
	if s.frames >= length {
		s.frames -= length
		s.next = 0
	}
	for ; s.next < len(t.Notes) && float64(t.Notes[s.next].Step)*stepFrames <= s.frames; s.next++ {
		note := t.Notes[s.next]
		track := t.Tracks[note.Track]
		style := Style{Decibels: track.Decibels + note.Decibels, Pan: track.Pan, Semitones: float64(note.Semitones)}
		v := newVoice(s.song.Instruments[note.Track], style)
		v.release(float64(note.Steps)*t.StepSeconds, track.Release)
		b.start(v)
	}
	s.frames += chunkFrames
}
