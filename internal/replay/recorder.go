package replay

import (
	"slices"

	"breakout/internal/game"
)

const (
	keyFrameSeconds = 10
	// keyFrameBytesPerTick spaces out the key frames of a huge level, to keep the file small.
	keyFrameBytesPerTick = 16
	// spansAtFirst is room for two minutes of a moving mouse, and spansToSpare for more than comes
	// between two saves. So a tick need not allocate.
	spansAtFirst, spansToSpare = 1 << 13, 1 << 10
)

// Recorder is a game that is being played, with a note of every input.
type Recorder struct {
	Game     game.Game
	Playlist *Playlist
	Start    game.Start
	// SaveFile is where the game was last saved. Once there is a twin, it is the twin's that counts.
	SaveFile SaveFile
	inputs   []Span
	// settled are the key frames that are too old for a rewind to undo.
	settled []KeyFrame
	memory  memory
	// twin is the copy that is saved, and twinInputs how many of its inputs are still the same as ours.
	twin       *Recorder
	twinInputs int
	// stepping is set during a tick, and so stays set if that panics.
	stepping bool
}

// Begin starts a game on the playlist.
func (c *Playlist) Begin(start game.Start) *Recorder {
	return &Recorder{Game: c.Levels.Begin(start), Playlist: c, Start: start, inputs: make([]Span, 0, spansAtFirst)}
}

// Resume opens a save, which is a replay file of a game that is not finished, at its last tick.
func Resume(rules game.Rules, file []byte) (*Recorder, error) {
	text, torn, err := unpackMembers(file)
	if err != nil {
		return nil, err
	}
	recording, err := decodeText(text)
	if err != nil {
		return nil, err
	}
	playlist, err := recording.Playlist(rules)
	if err != nil {
		return nil, err
	}
	run := recording.Runs[len(recording.Runs)-1]
	player := playlist.Play(run)
	t := playlist.Begin(run.Start)
	err = player.SkipTo(run.Result.Ticks)
	t.Game = player.Game
	t.inputs = append(t.inputs, run.Inputs...)
	t.settled = slices.DeleteFunc(run.KeyFrames, func(key KeyFrame) bool { return key.Tick == 0 })
	t.twinInputs = t.lasting().Inputs
	if takesAdditions(text) && !torn {
		t.SaveFile = SaveFile{}.grown(file, len(text), t.lasting())
	}
	return t, err
}

// Over reports whether the game is won or lost.
func (t *Recorder) Over() bool { return t.Game.Status().Outcome != game.Unfinished }

// Assists returns all that were in use at any time.
func (t *Recorder) Assists() (used game.Assists) {
	for _, span := range t.inputs {
		used |= span.Input.Assists
	}
	return used
}

// Step plays one tick.
func (t *Recorder) Step(in game.Input) {
	if t.memory.used {
		in.Assists |= game.Rewound
	}
	last := len(t.inputs) - 1
	switch {
	case t.Over():
	case last >= 0 && t.inputs[last].Input == in:
		t.inputs[last].Ticks++
	default:
		t.inputs = append(t.inputs, Span{1, in})
	}
	t.stepping = true
	t.Game.Step(in)
	t.stepping = false
}

// Salvage is for after a panic. If that came in the middle of a tick, it goes back to the tick
// before, by playing the game again. It returns the last input.
func (t *Recorder) Salvage() (last game.Input) {
	if len(t.inputs) == 0 {
		return last
	}
	last = t.inputs[len(t.inputs)-1].Input
	if t.stepping {
		t.dropLastTick()
		player := t.Playlist.Play(Run{Start: t.Start, Inputs: t.inputs, KeyFrames: t.settled})
		// The key frames are ones that this game has made or has been opened from, so they fit.
		_ = player.SkipTo(MaxTicks)
		t.Game = player.Game
		t.stepping = false
	}
	return last
}

func (t *Recorder) dropLastTick() {
	last := len(t.inputs) - 1
	t.inputs[last].Ticks--
	if t.inputs[last].Ticks == 0 {
		t.inputs = t.inputs[:last]
	}
	t.twinInputs = min(t.twinInputs, t.lasting().Inputs)
}

// Result sums up the game so far.
func (t *Recorder) Result() game.Result { return t.Playlist.Rules.Result(t.Game) }

// Copy returns a copy of the game as it is now, for another goroutine to keep.
func (t *Recorder) Copy() *Recorder {
	other := t.Playlist.Begin(t.Start)
	other.Game.CopyFrom(t.Game)
	other.inputs = append(other.inputs, t.inputs...)
	other.settled = slices.Clone(t.settled)
	return other
}

// Twin brings the game's one lasting copy up to date, and returns it. Another goroutine may save the
// twin while the game plays on, but must be done before the next call. Only what is new is copied,
// and only now and then does that allocate.
func (t *Recorder) Twin() *Recorder {
	if t.twin == nil {
		t.twin = t.Playlist.Begin(t.Start)
		t.twin.settled = slices.Clone(t.settled)
		t.twin.inputs = append(t.twin.inputs, t.inputs[:t.twinInputs]...)
		t.twin.SaveFile = t.SaveFile
	}
	twin := t.twin
	twin.Game.CopyFrom(t.Game)
	twin.inputs = append(twin.inputs[:t.twinInputs], t.inputs[t.twinInputs:]...)
	twin.SaveFile.keeps.Inputs = min(twin.SaveFile.keeps.Inputs, t.twinInputs)
	t.twinInputs = t.lasting().Inputs
	t.inputs = slices.Grow(t.inputs, spansToSpare)
	return twin
}

// Encode returns the game so far as the bytes of a replay file.
func (t *Recorder) Encode() ([]byte, error) {
	recording := Recording{Header: t.Playlist.Header, Runs: []Run{t.Run()}}
	return recording.Encode()
}

// Run returns the game so far, ready for a file. The key frames come from playing it again, which
// spares the live game from stopping for snapshots.
func (t *Recorder) Run() Run {
	run := t.sharedRun()
	run.Inputs = append([]Span{}, run.Inputs...)
	return run
}

// sharedRun is Run with inputs that are good only until the next tick.
func (t *Recorder) sharedRun() Run {
	run := Run{Start: t.Start, Inputs: t.inputs, Result: t.Result()}
	end := run.Result.Ticks
	hz := t.Playlist.Rules.Hz
	run.KeyFrames = slices.DeleteFunc(slices.Clone(t.settled), func(key KeyFrame) bool {
		return key.Tick == 0 ||
			key.Tick >= end
	})
	player := t.Playlist.Play(run)
	for due := nextKeyFrame(run.KeyFrames, hz); due < end &&
		player.SkipTo(due) == nil; due = nextKeyFrame(run.KeyFrames, hz) {
		run.KeyFrames = append(run.KeyFrames, KeyFrame{due, player.Game.Snapshot()})
		if due <= end-RewindSeconds*hz {
			t.settled = slices.Clip(run.KeyFrames)
		}
	}
	run.KeyFrames = append(run.KeyFrames, KeyFrame{end, t.Game.Snapshot()})
	return run
}

// nextKeyFrame returns the tick at which the one after these is due.
func nextKeyFrame(keys []KeyFrame, hz int) int {
	var last KeyFrame
	if len(keys) > 0 {
		last = keys[len(keys)-1]
	}
	return last.Tick + max(keyFrameSeconds*hz, len(last.State)/keyFrameBytesPerTick)
}
