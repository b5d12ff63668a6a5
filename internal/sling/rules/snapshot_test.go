package rules

import (
	"bytes"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"breakout/internal/alloctest"
	"breakout/internal/game"
)

const tower = "birds blue white black yellow\nwood plank 7.3 upright\nice plank 8.7 upright\npig small 8\nstone " +
	"beam 8\ntnt 8\nwood roof 8\nice wheel 10"

const toys = "birds red black\nweight 5 at 1\nhang 2\nwindmill 3 60 9\nwood beam 5 at 4\nfloat 1\n" +
	"pig small helmet 5\n" +
	"bridge 11 2 13 2\nseesaw 3 15\ngolden-egg 15\nwood cube 3 at 1\nhang 1 spring\nearth 17 0 20 0 20 3"

var allKinds = []string{
	tower,
	toys,
	duel + "\nwood frame 9",
	rockets + "\ncopter 0 3\nblimp 0 10\nbiplane 1 4\nballoon 0 8",
}

func TestRestoredGameGoesOnAlike(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		g := begin(t, game.Start{Attended: true}, rapid.SampledFrom(allKinds).Draw(r, "level"))
		for range 3 {
			in := throw(rapid.Float64Range(0, 40).Draw(r, "degrees"), rapid.Float64Range(0.6, 1).Draw(r, "power"))
			restored, copied := g.Twin(), g.Twin()
			copied.CopyFrom(g)
			if restored.Restore(g.Snapshot()) != nil {
				r.Fatalf("its own snapshot is refused: %s", g.Snapshot())
			}
			ticks := rapid.IntRange(1, 60).Draw(r, "ticks")
			for _, each := range []*Game{g, restored, copied} {
				hold(each, in, ticks)
				hold(each, game.Input{Fire: true, MoveY: game.One}, ticks)
			}
			if !bytes.Equal(restored.Snapshot(), g.Snapshot()) || !bytes.Equal(copied.Snapshot(), g.Snapshot()) {
				r.Fatal("they have come apart")
			}
		}
	})
}

func TestAbsurdSnapshotsAreRefused(t *testing.T) {
	g := stage(t, tower)
	for old, absurd := range map[string]string{
		`"level":1`:        `"level":2`,
		`"phase":"aiming"`: `"phase":"soaring"`,
		`"power":0.8`:      `"power":9`,
		`"life":5`:         `"life":50`,
		`"bird":11`:        `"bird":0`,
		`"duel":{`:         `"duel":{"round":7,`,
		`"hearts":3`:       `"hearts":-1`,
		`"speed":[0,`:      `"speed":[1e30,`,
	} {
		if spoilt := strings.Replace(string(g.Snapshot()), old, absurd, 1); g.Restore([]byte(spoilt)) == nil {
			t.Errorf("%s is taken", absurd)
		}
	}
}

func FuzzRestore(f *testing.F) {
	g := begin(f, game.Start{Attended: true}, allKinds...)
	for number := range allKinds {
		g.beginLevel(number + 1)
		hold(g, throw(20, 1), 90)
		f.Add(g.Snapshot())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if g.Restore(data) == nil {
			hold(g, game.Input{Fire: true}, 5)
			if len(g.Snapshot()) == 0 || g.Observation().Field[0] <= 0 {
				t.Error("the game is broken")
			}
		}
	})
}

func TestTickAllocatesNothing(t *testing.T) {
	for _, text := range allKinds {
		g := begin(t, game.Start{Attended: true}, text)
		if count := alloctest.Count(func() {
			for tick := range 10 * Hz {
				in := game.Input{Buttons: ThrowButton, Values: [2]game.Fixed{12 * game.One, game.One}}
				in.Fire = tick%40 == 0
				in.Press(RetryButton, tick == 0)
				g.Step(in)
			}
		}); count > 0 {
			t.Errorf("%v allocations in %s", count, text)
		}
	}
}
