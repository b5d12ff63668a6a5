package replay

import (
	"slices"

	"breakout/internal/game"
)

const (
	keyFrameSeconds = 10
	// keyFrameBytesPerTick spaces out the key frames of a huge level, to keep the file small.
	keyFrameBytesPerTick = 16
	// spansAtFirst is room for half a minute of a moving mouse, and spansToSpare for more than comes
	// between two saves. So a tick need not allocate.
	spansAtFirst, spansToSpare = 1 << 11, 1 << 10
)

// Recorder is a game that is being played, with a note of every input.
type Recorder struct {
	Game     game.Game
	Playlist *Playlist
	Start    game.Start
	// SaveFile is where the game was last saved. Once there is a twin, it is the twin's that counts.
	SaveFile SaveFile
	inputs   InputLog
	// played has the inputs of the last tick, as the rules got them.
	played []game.Input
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
func (p *Playlist) Begin(start game.Start) *Recorder {
	r := p.BeginSmall(start)
	r.inputs.grow(spansAtFirst, start.SeatCount())
	return r
}

// BeginSmall is Begin for a game whose ticks may allocate. It keeps no room for inputs in advance.
func (p *Playlist) BeginSmall(start game.Start) *Recorder {
	played := make([]game.Input, start.SeatCount())
	return &Recorder{Game: p.Levels.Begin(start), Playlist: p, Start: start, played: played}
}

// Spans returns how many times the input has changed.
func (r *Recorder) Spans() int { return r.inputs.Spans() }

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
	r := playlist.Begin(run.Start)
	err = player.SkipTo(run.Result.Ticks)
	r.Game = player.Game
	r.inputs = r.inputs.append(run.Inputs)
	r.settled = slices.DeleteFunc(run.KeyFrames, func(key KeyFrame) bool { return key.Tick == 0 })
	r.twinInputs = r.lasting().Inputs
	if takesAdditions(text) && !torn {
		r.SaveFile = SaveFile{}.grown(file, len(text), r.lasting())
	}
	return r, err
}

// Over reports whether the game is won or lost.
func (r *Recorder) Over() bool { return r.Game.Status().Outcome != game.Unfinished }

// Assists returns all that were in use at any time.
func (r *Recorder) Assists() (used game.Assists) {
	for _, in := range r.inputs.Inputs {
		used |= in.Assists
	}
	return used
}

// Step plays one tick, with an input for each seat.
func (r *Recorder) Step(inputs ...game.Input) {
	copy(r.played, inputs)
	if r.memory.used {
		r.played[0].Assists |= game.Rewound
	}
	if !r.Over() {
		r.inputs.addTick(r.played)
	}
	r.stepping = true
	r.Game.Step(r.played...)
	r.stepping = false
}

// Salvage is for after a panic. If that came in the middle of a tick, it goes back to the tick
// before, by playing the game again. It returns the last inputs.
func (r *Recorder) Salvage() []game.Input {
	if r.stepping && r.inputs.Spans() > 0 {
		r.dropLastTick()
		player := r.Playlist.Play(Run{Start: r.Start, Inputs: r.inputs, KeyFrames: r.settled})
		// The key frames are ones that this game has made or has been opened from, so they fit.
		_ = player.SkipTo(MaxTicks)
		r.Game = player.Game
		r.stepping = false
	}
	return r.played
}

func (r *Recorder) dropLastTick() {
	r.inputs.dropLastTick()
	r.twinInputs = min(r.twinInputs, r.lasting().Inputs)
}

// Result sums up the game so far.
func (r *Recorder) Result() game.Result { return r.Playlist.Rules.Result(r.Game) }

// Copy returns a copy of the game as it is now, for another goroutine to keep.
func (r *Recorder) Copy() *Recorder {
	other := r.Playlist.BeginSmall(r.Start)
	other.Game.CopyFrom(r.Game)
	other.inputs = other.inputs.append(r.inputs)
	other.settled = slices.Clone(r.settled)
	return other
}

// Twin brings the game's one lasting copy up to date, and returns it. Another goroutine may save the
// twin while the game plays on, but must be done before the next call. Only what is new is copied,
// and only now and then does that allocate.
func (r *Recorder) Twin() *Recorder {
	if r.twin == nil {
		r.twin = r.Playlist.Begin(r.Start)
		r.twin.settled = slices.Clone(r.settled)
		r.twin.inputs = r.twin.inputs.append(r.inputs.first(r.twinInputs))
		r.twin.SaveFile = r.SaveFile
	}
	twin := r.twin
	twin.Game.CopyFrom(r.Game)
	twin.inputs = twin.inputs.first(r.twinInputs).append(r.inputs.from(r.twinInputs))
	twin.SaveFile.keeps.Inputs = min(twin.SaveFile.keeps.Inputs, r.twinInputs)
	r.twinInputs = r.lasting().Inputs
	r.inputs.grow(spansToSpare, r.Start.SeatCount())
	return twin
}

// Encode returns the game so far as the bytes of a replay file.
func (r *Recorder) Encode() ([]byte, error) {
	recording := Recording{Header: r.Playlist.Header, Runs: []Run{r.Run()}}
	return recording.Encode()
}

// Run returns the game so far, ready for a file. The key frames come from playing it again, which
// spares the live game from stopping for snapshots.
func (r *Recorder) Run() Run {
	run := r.sharedRun()
	run.Inputs = run.Inputs.clone()
	return run
}

// sharedRun is Run with inputs that are good only until the next tick.
func (r *Recorder) sharedRun() Run {
	run := Run{Start: r.Start, Inputs: r.inputs, Result: r.Result()}
	end := run.Result.Ticks
	hz := r.Playlist.Rules.Hz
	run.KeyFrames = slices.DeleteFunc(slices.Clone(r.settled), func(key KeyFrame) bool {
		return key.Tick == 0 || key.Tick >= end
	})
	player := r.Playlist.Play(run)
	for {
		due := nextKeyFrame(run.KeyFrames, hz)
		if due >= end {
			break
		}
		err := player.SkipTo(due)
		if err != nil {
			break
		}
		run.KeyFrames = append(run.KeyFrames, KeyFrame{due, player.Game.Snapshot()})
		if due <= end-RewindSeconds*hz {
			r.settled = slices.Clip(run.KeyFrames)
		}
	}
	run.KeyFrames = append(run.KeyFrames, KeyFrame{end, r.Game.Snapshot()})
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
