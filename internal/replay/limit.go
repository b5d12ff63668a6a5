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

// Gauge follows the size of a recorder that is played with no rewinding.
type Gauge struct {
	recorder *Recorder
	room     limit
	// spansCounted is how many of the recorder's inputs have been taken from the room.
	spansCounted int
}

// NewGauge begins to follow a new recorder.
func NewGauge(recorder *Recorder) *Gauge { return &Gauge{recorder: recorder, room: fileLimit} }

// Full is called after each tick, and reports whether the recorder is past the limit of a file. It
// makes the key frames on the way, so the game need not be played again for them.
func (g *Gauge) Full() bool {
	recorder := g.recorder
	tick := recorder.Game.Status().Tick
	if tick >= nextKeyFrame(recorder.settled, recorder.Playlist.Rules.Hz) {
		state := recorder.Game.Snapshot()
		recorder.settled = append(recorder.settled, KeyFrame{Tick: tick, State: state})
		g.room.bytes -= len(state)
	}
	// The last span may still grow.
	for ; g.spansCounted < recorder.inputs.Spans()-1; g.spansCounted++ {
		g.room.bytes -= recorder.inputs.storedSize(g.spansCounted)
	}
	return g.room.bytes < 0 || tick > g.room.ticks
}
