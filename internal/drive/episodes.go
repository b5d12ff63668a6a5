package drive

import (
	"fmt"

	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

// The limits of the saved states: how many there may be, and the bytes of a name. While a recording is made, each
// holds the inputs that led to it, and mostSavedSpans is the limit of those in all the states together.
const (
	MostStates     = 1000
	longestName    = 200
	mostSavedSpans = 4_000_000
)

// Episodes is the game in play, the states that have been saved, and the recording of them.
type Episodes struct {
	playlist *replay.Playlist
	start    game.Start
	current  episode
	states   map[string]episode
	// savedSpans counts the inputs that the states hold.
	savedSpans int
	// ended has the episodes of the recording that a reset has ended.
	ended []*replay.Recorder
	// keep takes the recording when it is over. It is nil if none is being made.
	keep func([]*replay.Recorder)
}

// episode is one game from its start, with the measure of its recording.
type episode struct {
	recorder *replay.Recorder
	gauge    replay.Gauge
}

// NewEpisodes begins the first. If keep is set, it is given the recording: at Close, or as soon as that is full.
func NewEpisodes(playlist *replay.Playlist, start game.Start, keep func([]*replay.Recorder)) *Episodes {
	first := episode{playlist.BeginSmall(start), replay.NewGauge()}
	return &Episodes{playlist: playlist, start: start, current: first, states: map[string]episode{}, keep: keep}
}

// Game returns the game in play, which is another after each reset or load.
func (e *Episodes) Game() game.Game { return e.current.recorder.Game }

// Close ends the recording, if one is being made.
func (e *Episodes) Close() {
	if e.keep != nil {
		e.keep(append(e.ended, e.current.recorder))
		e.keep = nil
		e.ended = nil
	}
}

func (e *Episodes) step(inputs []game.Input) {
	if e.keep == nil {
		e.Game().Step(inputs...)
		return
	}
	e.current.recorder.Step(inputs...)
	if e.current.gauge.Full(e.current.recorder) {
		e.Close()
	}
}

// resetFields are those of "reset". What is left out is as on the command line.
type resetFields struct {
	Seed  *int64 `json:"seed"`
	Level *int   `json:"level"`
}

func (e *Episodes) reset(fields resetFields) error {
	start := e.start
	if fields.Seed != nil {
		start.Seed = uint64(*fields.Seed)
	}
	if fields.Level != nil {
		start.Level = *fields.Level
	}
	if start.Level < 1 || start.Level > e.playlist.Levels.Count() {
		return fmt.Errorf("there is no level %d; the last is %d", start.Level, e.playlist.Levels.Count())
	}
	if e.keep != nil && e.Game().Status().Tick > 0 {
		e.ended = append(e.ended, e.current.recorder)
		e.current.gauge.EndRun(e.current.recorder)
	}
	e.current.recorder = e.playlist.BeginSmall(start)
	e.current.gauge.BeginRun()
	return nil
}

func (e *Episodes) save(name string) error {
	old, replaces := e.states[name]
	if replaces {
		e.savedSpans -= old.recorder.Spans()
	}
	e.savedSpans += e.current.recorder.Spans()
	switch {
	case len(name) > longestName:
		return fmt.Errorf("the name of a state is longer than the limit of %d bytes", longestName)
	case !replaces && len(e.states) == MostStates:
		return fmt.Errorf("more than the limit of %d saved states; save under an old name to replace one", MostStates)
	case e.savedSpans > mostSavedSpans:
		return fmt.Errorf("with --record, the saved states hold more than the limit of %d inputs", mostSavedSpans)
	}
	e.states[name] = episode{e.current.recorder.Copy(), e.current.gauge}
	return nil
}

// load puts a saved state in place of the game in play, whose ticks leave the recording.
func (e *Episodes) load(name string) error {
	state, found := e.states[name]
	if !found {
		return fmt.Errorf("no state has been saved as %s", textfile.Quote(name))
	}
	e.current.recorder = state.recorder.Copy()
	e.current.gauge.TakeRunOf(state.gauge)
	return nil
}
