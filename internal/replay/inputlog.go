package replay

import (
	"slices"

	"breakout/internal/game"
)

// InputLog holds every input of a run, run-length encoded. It is a list of spans, and in a span each
// seat holds one input for some ticks.
type InputLog struct {
	// Ticks has the length of each span.
	Ticks []int32
	// Inputs has the first span's input for each seat, then the second span's, and so on.
	Inputs []game.Input
}

// Spans returns the number of spans.
func (l InputLog) Spans() int { return len(l.Ticks) }

// Seats returns how many inputs a span has, or 0 if there is no span.
func (l InputLog) Seats() int { return len(l.Inputs) / max(len(l.Ticks), 1) }

// At returns the inputs of a span, one for each seat.
func (l InputLog) At(span int) []game.Input { return l.slice(span, span+1).Inputs }

// EachTick goes through the inputs tick by tick.
func (l InputLog) EachTick(yield func([]game.Input) bool) {
	for span, ticks := range l.Ticks {
		for range ticks {
			if !yield(l.At(span)) {
				return
			}
		}
	}
}

// slice returns some of the spans. Like a slice, the result shares its memory with the log.
func (l InputLog) slice(from, to int) InputLog {
	seats := l.Seats()
	return InputLog{l.Ticks[from:to], l.Inputs[from*seats : to*seats]}
}

func (l InputLog) first(spans int) InputLog { return l.slice(0, spans) }
func (l InputLog) from(span int) InputLog   { return l.slice(span, l.Spans()) }

// append works as Go's own append does.
func (l InputLog) append(more InputLog) InputLog {
	return InputLog{append(l.Ticks, more.Ticks...), append(l.Inputs, more.Inputs...)}
}

func (l InputLog) clone() InputLog { return InputLog{}.append(l) }

// grow makes room for more spans.
func (l *InputLog) grow(spans, seats int) {
	l.Ticks = slices.Grow(l.Ticks, spans)
	l.Inputs = slices.Grow(l.Inputs, spans*seats)
}

// last returns the inputs of the last span, if there is one.
func (l InputLog) last() []game.Input { return l.Inputs[len(l.Inputs)-l.Seats():] }

func (l *InputLog) addTick(inputs []game.Input) {
	if slices.Equal(l.last(), inputs) {
		l.Ticks[l.Spans()-1]++
		return
	}
	l.Ticks = append(l.Ticks, 1)
	l.Inputs = append(l.Inputs, inputs...)
}

func (l *InputLog) dropLastTick() {
	last := l.Spans() - 1
	l.Ticks[last]--
	if l.Ticks[last] == 0 {
		*l = l.first(last)
	}
}

// skip returns the spans that are left after some ticks, and how far into the first of them that is.
func (l InputLog) skip(ticks int) (rest InputLog, held int) {
	span := 0
	for span < l.Spans() && ticks >= int(l.Ticks[span]) {
		ticks -= int(l.Ticks[span])
		span++
	}
	return l.from(span), ticks
}
