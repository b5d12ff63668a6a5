package main

import (
	"flag"
	"image"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/app/play"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/ui"
)

var absurdTries = flag.Int("absurd", 6, "how many absurd values are tried in each field of a saved state")

// A fuzzer seldom keeps JSON whole, and never draws. This spoils one value at a time in real states.
func TestAbsurdValueInASaveIsRefusedOrHarmless(t *testing.T) {
	canvas, err := render.NewOffscreen(image.Pt(160, 90), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	defer canvas.Close()
	gui, dice := ui.NewContext(canvas.Canvas, &audio.Speaker{}, &input.Controls{}), rand.New(rand.NewPCG(1, 0))
	// The groups are a field's name, if it is next to it, and its value.
	leaf := regexp.MustCompile(`("\w+":)?\[*(-?\d[\d.e+-]*|"[\w-]*"|true|false)[,\]}]`)
	numbers := []string{"-1", "0", "7", "250", "99999", "-99999", "2000000000", "1e300", "-1e300", "1e-300"}
	refused, taken := 0, 0
	for _, at := range []struct {
		module, mode, level int
	}{{0, 0, 8}, {0, 0, 11}, {1, 1, 2}, {2, 0, 4}, {2, 0, 12}, {2, 0, 13}} {
		module := games[at.module]
		playlist := play.OwnPlaylist(module, module.Rules.Modes[at.mode].Name)
		start := game.Start{Seed: 1, Level: at.level}
		g := playlist.Levels.Begin(start)
		for bot := module.NewBot(g, 0); g.Status().Tick < 6*module.Rules.Hz; {
			g.Step(bot.Input())
		}
		state := g.Snapshot()
		view := module.NewView(gui, g, app.Audience{})
		tried := map[string]int{}
		places, field := leaf.FindAllSubmatchIndex(state, -1), ""
		words := []string{`""`, `"odd"`}
		for _, word := range regexp.MustCompile(`:("[\w-]+")`).FindAllSubmatch(state, -1) {
			words = append(words, string(word[1]))
		}
		words = slices.Compact(slices.Sorted(slices.Values(words)))
		for _, place := range places {
			if place[2] >= 0 {
				field = string(state[place[2]:place[3]])
			}
			tried[field]++
			if tried[field] > 4*(*absurdTries) {
				continue
			}
			for range *absurdTries {
				values := numbers
				if others, ok := map[byte][]string{'"': words, 't': {"false"}, 'f': {"true"}}[state[place[4]]]; ok {
					values = others
				}
				value := values[dice.IntN(len(values))]
				if g.Restore(slices.Concat(state[:place[4]], []byte(value), state[place[5]:])) != nil {
					refused++
					continue
				}
				taken++
				if !attempt(func() {
					view.Jump()
					for tick := range 40 {
						g.Step(game.Input{Fire: tick%2 == 0})
						view.Observe()
						view.Animate(time.Second / 60)
						if tick%20 == 0 {
							canvas.Begin()
							view.Draw(1)
							_ = canvas.End()
						}
					}
					g.Snapshot()
				}) {
					t.Errorf("%s, level %d: a panic with %s%s after %s", module.Rules.Name, at.level, field, value,
						state[max(place[0]-40, 0):place[0]])
				}
			}
		}
	}
	if refused < 100 || taken < 100 {
		t.Errorf("%d were refused and %d taken", refused, taken)
	}
}
