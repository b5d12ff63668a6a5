package cutscene

import (
	"image"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"breakout/assets"
	"breakout/internal/audio"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/sling/cutscene/story"
	"breakout/internal/ui"
)

// shortScenes come in the middle of a chapter.
var shortScenes = []string{"2b-the-breach.story", "2c-the-town.story"}

func TestEverySceneIsWhole(t *testing.T) {
	canvas, err := render.NewOffscreen(image.Pt(320, 180), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	defer canvas.Close()
	gui := ui.NewContext(canvas.Canvas, &audio.Speaker{}, &input.Controls{})
	files, _ := fs.Glob(assets.Files, "stories/*")
	if len(files) < 6 {
		t.Errorf("only %v", files)
	}
	for _, file := range files {
		script, err := Load(strings.TrimSuffix(path.Base(file), ".story"))
		if err != nil {
			t.Fatal(err)
		}
		shortest, longest := 20.0, 40.0
		if slices.Contains(shortScenes, path.Base(file)) {
			shortest, longest = 10, 15
		}
		_, err = Load(script.Next)
		if script.Next != "" && err != nil || script.Seconds < shortest || script.Seconds > longest {
			t.Errorf("%s lasts %v seconds, and leads to %q", file, script.Seconds, script.Next)
		}
		painter, verbs := NewPainter(gui, script), map[story.Verb]bool{}
		for _, cue := range script.Cues {
			verbs[cue.Verb] = true
			needs := map[story.Verb]string{
				story.Sound: "sounds/" + cue.Name + ".flac",
				story.Music: "music/" + cue.Name + ".tune",
			}[cue.Verb]
			if _, err := fs.Stat(assets.Files, needs); needs != "" && cue.Name != "silence" && err != nil {
				t.Errorf("%s: %v", file, err)
			}
		}
		for seconds := 0.0; seconds < script.Seconds; seconds += 2 {
			canvas.Begin()
			painter.Draw(seconds)
			err = canvas.End()
		}
		if err != nil || !verbs[story.Move] || !verbs[story.Camera] || !verbs[story.Say] || !verbs[story.Music] {
			t.Errorf("%s: %v, with the verbs %v", file, err, verbs)
		}
	}
}
