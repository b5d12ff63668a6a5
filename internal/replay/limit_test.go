package replay

import (
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/game"
)

func TestTrimmedRecordingFitsAndVerifies(t *testing.T) {
	recorder := newRecorder(t)
	for tick := range 4000 {
		recorder.Step(game.Input{Move: game.Fixed(tick / 7)})
	}
	run := recorder.Run()
	whole := len(unpack(t, encode(t, &Recording{Header: recorder.Playlist.Header, Runs: []Run{run, run}})))
	rapid.Check(t, func(rt *rapid.T) {
		room := limit{rapid.IntRange(whole/2, 2*whole).Draw(rt, "bytes"), rapid.IntRange(1200, 9000).Draw(rt, "ticks")}
		r := &Recording{Header: recorder.Playlist.Header, Runs: []Run{run, run}}
		trimmed := r.trim(recorder.Playlist, room)
		file := encode(t, r)
		if size := len(unpack(t, file)); size > room.bytes || r.Ticks() > room.ticks || trimmed != (r.Ticks() < 8000) {
			rt.Fatalf("%d bytes and %d ticks, trimmed: %v", size, r.Ticks(), trimmed)
		}
		if room.bytes > whole+4096 && r.Ticks() < min(room.ticks, 8000)-1200 {
			rt.Fatalf("only %d ticks are kept", r.Ticks())
		}
		if err := verify(file, recorder.Playlist.Rules); err != nil {
			rt.Fatal(err)
		}
	})
}

func TestGaugeIsFullJustPastEitherLimitAndChangesNoFile(t *testing.T) {
	for _, room := range []limit{{50_000, MaxTicks}, {MaxSize, 5000}} {
		recorder, plain := newRecorder(t), newRecorder(t)
		gauge := Gauge{room: room}
		for tick := 0; !gauge.Full(recorder); tick++ {
			recorder.Step(game.Input{Move: game.Fixed(tick % 9)})
			plain.Step(game.Input{Move: game.Fixed(tick % 9)})
		}
		file, _ := recorder.Encode()
		want, _ := plain.Encode()
		size, ticks := len(unpack(t, file)), recorder.Result().Ticks
		if string(file) != string(want) || ticks != room.ticks+1 && (size < room.bytes || size > 2*room.bytes) {
			t.Errorf("with room for %v, it is full at %d bytes and %d ticks", room, size, ticks)
		}
	}
}
