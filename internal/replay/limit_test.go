package replay

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
)

func TestTrimmedRecordingFitsAndVerifies(t *testing.T) {
	take := newTake(t)
	for tick := range 4000 {
		take.Step(game.Input{Move: game.Fixed(tick / 7)})
	}
	run := take.Run()
	whole := len(unpack(t, encode(t, &Recording{Header: take.Course.Header, Runs: []Run{run, run}})))
	rapid.Check(t, func(rt *rapid.T) {
		room := limit{rapid.IntRange(whole/2, 2*whole).Draw(rt, "bytes"), rapid.IntRange(1200, 9000).Draw(rt, "ticks")}
		r := &Recording{Header: take.Course.Header, Runs: []Run{run, run}}
		trimmed := r.trim(take.Course, room)
		file := encode(t, r)
		if size := len(unpack(t, file)); size > room.bytes || r.Ticks() > room.ticks || trimmed != (r.Ticks() < 8000) {
			rt.Fatalf("%d bytes and %d ticks, trimmed: %v", size, r.Ticks(), trimmed)
		}
		if room.bytes > whole+4096 && r.Ticks() < min(room.ticks, 8000)-1200 {
			rt.Fatalf("only %d ticks are kept", r.Ticks())
		}
		if err := verify(file, take.Course.Rules); err != nil {
			rt.Fatal(err)
		}
	})
}

func TestGaugeIsFullJustPastEitherLimitAndChangesNoFile(t *testing.T) {
	for _, room := range []limit{{50_000, MaxTicks}, {MaxSize, 5000}} {
		take, plain := newTake(t), newTake(t)
		gauge := &Gauge{take: take, room: room}
		for tick := 0; !gauge.Full(); tick++ {
			take.Step(game.Input{Move: game.Fixed(tick % 9)})
			plain.Step(game.Input{Move: game.Fixed(tick % 9)})
		}
		file, _ := take.Encode()
		want, _ := plain.Encode()
		size, ticks := len(unpack(t, file)), take.Result().Ticks
		if string(file) != string(want) || ticks != room.ticks+1 && (size < room.bytes || size > 2*room.bytes) {
			t.Errorf("with room for %v, it is full at %d bytes and %d ticks", room, size, ticks)
		}
	}
}
