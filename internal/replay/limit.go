package replay

import (
	"encoding/json"
	"slices"
)

// limit is the most that one file holds.
type limit struct{ bytes, ticks int }

var fileLimit = limit{bytes: MaxSize, ticks: MaxTicks}

// Generous sizes for the JSON round a run's inputs and round a key frame's state, in bytes.
const (
	runOverhead      = 1024
	keyFrameOverhead = 32
)

// Trim cuts off the end of a recording that is past the limit of a file, at the last key frame
// that fits. It reports whether it had to.
func (r *Recording) Trim(playlist *Playlist) bool { return r.trim(playlist, fileLimit) }

func (r *Recording) trim(playlist *Playlist, room limit) bool {
	header, _ := json.Marshal(r.Header)
	room.bytes -= len(header)
	for i, run := range r.Runs {
		fitting, size := run.keyFramesWithin(room)
		if fitting < len(run.KeyFrames) {
			r.Runs = slices.Clip(r.Runs[:i])
			if fitting > 0 {
				r.Runs = append(r.Runs, playlist.cut(run, fitting))
			}
			return true
		}
		room.bytes -= size
		room.ticks -= run.Result.Ticks
	}
	return false
}

// keyFramesWithin returns how many of the run's key frames fit, with the inputs before them, and
// their size in bytes.
func (r *Run) keyFramesWithin(room limit) (count, size int) {
	size = runOverhead
	span := 0
	tick := 0
	for i, key := range r.KeyFrames {
		for tick < key.Tick {
			size += r.Inputs.storedSize(span)
			tick += int(r.Inputs.Ticks[span])
			span++
		}
		size += len(key.State) + keyFrameOverhead
		if size > room.bytes || key.Tick > room.ticks {
			return i, size
		}
	}
	return len(r.KeyFrames), size
}

// cut returns a run that ends with the first so many of its key frames.
func (p *Playlist) cut(run Run, keyFrames int) Run {
	end := run.KeyFrames[keyFrames-1].Tick
	player := p.Play(run)
	// The key frames are ones that this game has made, so they fit.
	_ = player.SkipTo(end)
	rest, held := run.Inputs.skip(end)
	inputs := run.Inputs.first(run.Inputs.Spans() - rest.Spans()).clone()
	for range held {
		inputs.addTick(rest.At(0))
	}
	return Run{
		Start:     run.Start,
		Inputs:    inputs,
		KeyFrames: run.KeyFrames[:keyFrames],
		Result:    p.Rules.Result(player.Game),
	}
}

// Gauge follows the size of a recording whose runs are played with no rewinding.
type Gauge struct {
	// room is what the ended runs have left.
	room limit
	run  runSize
}

// runSize is what has been counted of the run in play: so many of its inputs, and their bytes with its key frames'.
type runSize struct{ spans, bytes int }

// NewGauge begins to follow a new recording.
func NewGauge() Gauge { return Gauge{room: fileLimit} }

// Full is called after each tick, and reports whether the recording is past the limit of a file. It
// makes the key frames on the way, so the game need not be played again for them.
func (g *Gauge) Full(recorder *Recorder) bool {
	tick := recorder.Game.Status().Tick
	if tick >= nextKeyFrame(recorder.settled, recorder.Playlist.Rules.Hz) {
		state := recorder.Game.Snapshot()
		recorder.settled = append(recorder.settled, KeyFrame{Tick: tick, State: state})
		g.run.bytes += len(state)
	}
	// The last span may still grow.
	for ; g.run.spans < recorder.inputs.Spans()-1; g.run.spans++ {
		g.run.bytes += recorder.inputs.storedSize(g.run.spans)
	}
	return g.run.bytes > g.room.bytes || tick > g.room.ticks
}

// EndRun counts the run in play, with its last key frame, as part of the recording for good.
func (g *Gauge) EndRun(recorder *Recorder) {
	g.room.bytes -= g.run.bytes + len(recorder.Game.Snapshot())
	g.room.ticks -= recorder.Game.Status().Tick
}

// BeginRun goes on with a new run.
func (g *Gauge) BeginRun() { g.run = runSize{} }

// TakeRunOf goes on with the run that another gauge has followed.
func (g *Gauge) TakeRunOf(other Gauge) { g.run = other.run }
