package replay

import (
	"context"
	"encoding/json"
	"testing"

	"breakout/internal/game"
)

// race is a game for several seats, in which each seat's Move adds up.
type race struct {
	Tick   int
	Places [game.MostSeats]game.Fixed
}

func (r *race) Step(inputs ...game.Input) {
	r.Tick++
	for seat, in := range inputs {
		r.Places[seat] += in.Move
	}
}
func (r *race) Events() []game.Event          { return nil }
func (r *race) Status() game.Status           { return game.Status{Tick: r.Tick, Outcome: game.Unfinished} }
func (r *race) Observation() game.Observation { return game.Observation{} }
func (r *race) Snapshot() []byte              { return game.EncodeState(r) }
func (r *race) Restore(state []byte) error    { return json.Unmarshal(state, r) }
func (r *race) CopyFrom(other game.Game)      { *r = *other.(*race) }

type track struct{}

func (track) Count() int                 { return 1 }
func (track) Name(int) string            { return "" }
func (track) ID(int) string              { return "" }
func (track) Begin(game.Start) game.Game { return &race{} }

// runner moves by its seat's number on some ticks, and rests on the others.
type runner struct {
	race *race
	seat int
}

func (r runner) Input() game.Input {
	return game.Input{Move: game.Fixed((r.seat + 1) * (r.race.Tick / 5 % 2))}
}

func TestEverySeatsInputIsPlayedRewoundSavedAndVerified(t *testing.T) {
	rules := game.Rules{
		Hz: 10, Version: 1, Modes: []game.Mode{{MostSeats: game.MostSeats}},
		Load: func(string, []game.File) (game.Levels, error) { return track{}, nil },
	}
	playlist, _ := NewPlaylist(rules, "", nil)
	newBot := func(g game.Game, seat int) game.Bot { return runner{g.(*race), seat} }
	recorder := playlist.Solve(context.Background(), game.Start{Level: 1, Seats: 4}, newBot, nil)
	file := save(t, recorder, nil)
	for tick := range 30 {
		recorder.Remember()
		recorder.Step(game.Input{}, game.Input{}, game.Input{}, game.Input{Move: game.Fixed(tick % 2)})
	}
	for range 10 {
		recorder.Rewind()
	}
	file = save(t, recorder, file)
	resumed, err := Resume(rules, file)
	if err != nil {
		t.Fatal(err)
	}
	if got := *resumed.Game.(*race); got != (race{12020, [4]game.Fixed{6000, 12000, 18000, 24010}}) {
		t.Errorf("got %+v", got)
	}
	if err := verify(file, rules); err != nil {
		t.Error(err)
	}
}
