package replay

import "breakout/internal/game"

const (
	keyFrameSeconds = 10
	// keyFrameBytesPerTick spaces out the key frames of a huge level, to keep the file small.
	keyFrameBytesPerTick = 16
	// spansAtFirst is room for some minutes of a moving mouse, so that play need not allocate.
	spansAtFirst = 1 << 15
)

// Take is a game that is being played, with a note of every input.
type Take struct {
	Game   game.Game
	course *Course
	start  game.Start
	inputs []Span
}

// Begin starts a game on the course.
func (c *Course) Begin(start game.Start) *Take {
	return &Take{Game: c.Levels.Begin(start), course: c, start: start, inputs: make([]Span, 0, spansAtFirst)}
}

// Over reports whether the game is won or lost.
func (t *Take) Over() bool { return t.Game.Status().Outcome != game.Unfinished }

// Step plays one tick.
func (t *Take) Step(in game.Input) {
	switch last := len(t.inputs) - 1; {
	case t.Over():
	case last >= 0 && t.inputs[last].Input == in:
		t.inputs[last].Ticks++
	default:
		t.inputs = append(t.inputs, Span{1, in})
	}
	t.Game.Step(in)
}

// Result sums up the game so far.
func (t *Take) Result() game.Result { return t.course.Rules.Result(t.Game) }

// Run returns the game so far, ready for a file. The key frames come from playing it again, which
// takes milliseconds and spares the live game from stopping for snapshots.
func (t *Take) Run() Run {
	run := Run{Start: t.start, Inputs: append([]Span{}, t.inputs...), Result: t.Result()}
	again := t.course.Levels.Begin(t.start)
	interval := keyFrameSeconds * t.course.Rules.Hz
	tick, due := 0, interval
	for _, span := range t.inputs {
		for range span.Ticks {
			again.Step(span.Input)
			if tick++; tick == due && tick < run.Result.Ticks {
				state := again.Snapshot()
				run.KeyFrames = append(run.KeyFrames, KeyFrame{tick, state})
				due += max(interval, len(state)/keyFrameBytesPerTick)
			}
		}
	}
	run.KeyFrames = append(run.KeyFrames, KeyFrame{tick, t.Game.Snapshot()})
	return run
}
