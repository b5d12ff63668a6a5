package view

import (
	"image"
	"io/fs"
	"maps"
	"slices"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/alloctest"
	"breakout/internal/app"
	"breakout/internal/app/apptest"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/sling/bot"
	"breakout/internal/sling/cutscene"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

func storyLevels(t testing.TB) *rules.LevelSet {
	files, _ := assets.Levels("sling", rules.Story)
	levels, err := rules.Rules.Load(rules.Story, files)
	if err != nil {
		t.Fatal(err)
	}
	return levels.(*rules.LevelSet)
}

// botFrames returns a function that plays and draws the next tick of the bot's first seconds on a
// level. They have all been drawn once already.
func botFrames(t testing.TB, size image.Point, level, ticks int) func() {
	canvas, err := render.NewOffscreen(size, assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	g := storyLevels(t).Begin(game.Start{Level: level, Attended: true}).(*rules.Game)
	start, player := g.Twin(), bot.New(g, 0)
	var inputs []game.Input
	for range ticks {
		inputs = append(inputs, player.Input())
		g.Step(inputs[len(inputs)-1])
	}
	g.CopyFrom(start)
	v := New(ui.NewContext(canvas.Canvas, &audio.Speaker{}, &input.Controls{}), g, app.Audience{})
	frame := func() {
		if g.Tick == ticks {
			g.CopyFrom(start)
			v.Clock += 1000
			v.Rand = 0
			v.stage = nil
			v.beginStage()
		}
		v.Animate(time.Second / rules.Hz)
		g.Step(inputs[g.Tick])
		v.Observe()
		canvas.Begin()
		v.Draw(1)
		if canvas.End() != nil {
			t.Fatal(canvas.End())
		}
	}
	for range ticks {
		frame()
	}
	return frame
}

// The busiest siege, the flight and the duel.
var busyLevels = map[string]int{"siege": 11, "flight": 12, "duel": 13}

func TestFramesDoNotAllocate(t *testing.T) {
	for name, level := range busyLevels {
		const ticks = 360
		frame := botFrames(t, image.Pt(320, 180), level, ticks)
		// The first frame starts the level over. Count then plays one stretch, and counts the next.
		frame()
		allocations := alloctest.Count(func() {
			for range ticks/2 - 1 {
				frame()
			}
		})
		if allocations > 0 {
			t.Errorf("%s: %v allocations", name, allocations)
		}
	}
}

func BenchmarkFrame(b *testing.B) {
	for name, level := range busyLevels {
		b.Run(name, func(b *testing.B) {
			apptest.BenchmarkFrames(b, botFrames(b, image.Pt(render.Width, render.Height), level, 600))
		})
	}
}

func TestEverySoundAndSceneExists(t *testing.T) {
	for _, name := range slices.Concat(cues.Names(), pigChatter[:], slices.Collect(maps.Values(birdChatter))) {
		if _, err := fs.Stat(assets.Files, "sounds/"+name+".flac"); err != nil {
			t.Error(err)
		}
	}
	scenes := 0
	for _, stage := range storyLevels(t).Stages {
		for _, name := range []string{stage.Before, stage.After} {
			if _, err := cutscene.Load(name); err == nil {
				scenes++
			} else if name != "" {
				t.Error(err)
			}
		}
	}
	if scenes != 7 {
		t.Errorf("%d scenes for four chapters, the wall's fall, the town and an ending", scenes)
	}
	for _, song := range songsOfSettings {
		if _, err := fs.Stat(assets.Files, "music/"+song+".tune"); err != nil {
			t.Error(err)
		}
	}
}
