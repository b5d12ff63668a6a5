package drive

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"breakout/assets"
	bricksrules "breakout/internal/bricks/rules"
	"breakout/internal/game"
	invadersrules "breakout/internal/invaders/rules"
	"breakout/internal/replay"
	slingrules "breakout/internal/sling/rules"
)

// eachMode goes through every mode of every game, with its own levels.
func eachMode(t testing.TB, visit func(name string, playlist *replay.Playlist, start game.Start)) {
	for _, rules := range []game.Rules{bricksrules.Rules, invadersrules.Rules, slingrules.Rules} {
		for _, mode := range rules.Modes {
			files, _ := assets.Levels(rules.Name, rules.LevelFolder(mode.Name))
			playlist, err := replay.NewPlaylist(rules, mode.Name, files)
			if err != nil {
				t.Fatal(err)
			}
			visit(rules.Name+"-"+mode.Name, playlist, game.Start{Seed: 1, Level: 1, Seats: mode.LeastSeats})
		}
	}
}

// serve returns the states that some lines lead to, after the first state.
func serve(t *testing.T, episodes *Episodes, lines ...string) ([]string, error) {
	var out strings.Builder
	driven := Driven{Episodes: episodes, Actions: episodes.playlist.Rules.Actions}
	err := Serve(t.Context(), driven, strings.NewReader(strings.Join(lines, "\n")), &out)
	return strings.Split(strings.TrimSpace(out.String()), "\n")[1:], err
}

func TestLoadAndResetGoOnExactly(t *testing.T) {
	const play = `{"ticks":300,"fire":true,"move":0.2}`
	eachMode(t, func(name string, playlist *replay.Playlist, start game.Start) {
		other := fmt.Sprintf(`{"reset":{"seed":9,"level":%d},"ticks":50}`, playlist.Levels.Count())
		states, err := serve(t, NewEpisodes(playlist, start, nil),
			`{"ticks":200,"save":"a"}`, play, other, `{"load":"a","ticks":0}`, play, `{"reset":{},"ticks":200}`)
		if err != nil || states[1] != states[4] || states[0] != states[5] || states[0] == states[1] {
			t.Errorf("%s: %v", name, err)
		}
	})
}

func TestRecordingStaysTrueAcrossResetsAndLoads(t *testing.T) {
	eachMode(t, func(name string, playlist *replay.Playlist, start game.Start) {
		if name != "bricks-campaign" && name != "sling-story" {
			return
		}
		orders := rapid.SampledFrom([]string{
			`{"ticks":70,"fire":true,"move":1}`, `{"ticks":40,"move":-1}`, `{"save":"a"}`, `{"load":"a"}`,
			`{"reset":{"seed":4,"level":2}}`, `{"load":"a","ticks":0,"save":"a"}`,
		})
		rapid.Check(t, func(r *rapid.T) {
			var recorded []*replay.Recorder
			episodes := NewEpisodes(playlist, start, func(all []*replay.Recorder) { recorded = all })
			lines := append([]string{`{"save":"a"}`}, rapid.SliceOfN(orders, 0, 8).Draw(r, "lines")...)
			_, err := serve(t, episodes, lines...)
			episodes.Close()
			var verdict replay.Verdict
			for i := 0; i < len(recorded) && err == nil; i++ {
				verdict, err = playlist.Verify(t.Context(), recorded[i].Run())
			}
			if err != nil || verdict.Hash != playlist.Rules.Result(episodes.Game()).Hash {
				r.Fatalf("%s ends as %+v, %v", name, verdict, err)
			}
		})
	})
}

func classic(t *testing.T) *Episodes {
	files, _ := assets.Levels("bricks", "classic")
	playlist, err := replay.NewPlaylist(bricksrules.Rules, "classic", files)
	if err != nil {
		t.Fatal(err)
	}
	return NewEpisodes(playlist, game.Start{Seed: 1, Level: 1}, nil)
}

func TestUntilEndsTheHoldOnTheTickOfItsEvent(t *testing.T) {
	episodes := classic(t)
	states, err := serve(t, episodes, `{"ticks":9999,"fire":true,"until":["paddle-hit","brick-broken"]}`)
	events := episodes.Game().Events()
	if err != nil || strings.Count(states[0], "brick-broken") != 1 || events[0].Kind != bricksrules.BrickBroken {
		t.Errorf("got %s, %v", states, err)
	}
}

func TestWrongOrdersAreRefusedByTheirLines(t *testing.T) {
	var tooMany []string
	for i := range MostStates + 1 {
		tooMany = append(tooMany, fmt.Sprintf(`{"ticks":0,"save":"%d"}`, i))
	}
	for lines, want := range map[string]string{
		`{"load":"x"}`:              `stdin:1: no state has been saved as "x"`,
		`{"reset":{"level":2}}`:     "stdin:1: there is no level 2",
		`{"reset":{"sead":2}}`:      `stdin:1: "reset" must be an object`,
		`{"reset":true}`:            `stdin:1: "reset" must be an object`,
		`{"reset":{},"load":"a"}`:   "stdin:1: a line cannot have both",
		`{"until":"ball-lost"}`:     `stdin:1: "until" must be a list of events`,
		`{"until":["padle-hit"]}`:   `stdin:1: "until" names "padle-hit", which is no event of bricks`,
		strings.Join(tooMany, "\n"): "stdin:1001: more than the limit of 1000 saved states",
	} {
		_, err := serve(t, classic(t), lines)
		if err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40s gives %v, want %s", lines, err, want)
		}
	}
}

// BenchmarkSlowestLevel gives the time of a reset, a save and a load, each in the level where it takes longest.
func BenchmarkSlowestLevel(b *testing.B) {
	eachMode(b, func(name string, playlist *replay.Playlist, start game.Start) {
		b.Run(name, func(b *testing.B) {
			e := NewEpisodes(playlist, start, nil)
			totals := make([][3]time.Duration, playlist.Levels.Count())
			for b.Loop() {
				for level := range totals {
					reset := func(string) error { return e.reset(resetFields{Level: new(level + 1)}) }
					for i, act := range []func(string) error{reset, e.save, e.load} {
						began := time.Now()
						_ = act("a")
						totals[level][i] += time.Since(began)
					}
				}
			}
			for i, unit := range []string{"reset-µs", "save-µs", "load-µs"} {
				slowest := slices.MaxFunc(totals, func(a, b [3]time.Duration) int { return cmp.Compare(a[i], b[i]) })
				b.ReportMetric(float64(slowest[i].Microseconds())/float64(b.N), unit)
			}
		})
	})
}
