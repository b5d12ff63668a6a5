package view

import (
	"image"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/render"
	"breakout/internal/sling/rules"
	"breakout/internal/ui"
)

func newContext(t *testing.T) *ui.Context {
	canvas, err := render.NewOffscreen(image.Pt(320, 180), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	return ui.NewContext(canvas.Canvas, &audio.Speaker{}, &input.Controls{})
}

// thrownAt returns the view of a small level, just as a bird is thrown at full power.
func thrownAt(t *testing.T, degrees float64) *View {
	file := game.File{Data: []byte("sling 2\nbirds red red\nwood frame 12\npig small 12")}
	levels, _ := rules.Rules.Load(rules.Sieges, []game.File{file})
	v := New(newContext(t), levels.Begin(game.Start{Level: 1}).(*rules.Game), app.Audience{})
	for range 3 * rules.Hz {
		v.play(game.Input{})
	}
	v.play(game.Input{Buttons: rules.ThrowButton, Values: [2]game.Fixed{game.Quantise(degrees), game.One}})
	return v
}

func (v *View) play(in game.Input) {
	v.game.Step(in)
	v.Observe()
	v.Animate(time.Second / rules.Hz)
}

func TestCameraKeepsALobAndItsTargetInView(t *testing.T) {
	for _, degrees := range []float64{60, 73, 85} {
		v := thrownAt(t, degrees)
		for {
			bird, airborne := v.game.Airborne()
			if !airborne || bird.Pos.X > v.stage.Built.Max.X+2 {
				break
			}
			if !render.Screen.Contains(v.ToScreen(bird.Pos)) || !render.Screen.Contains(v.ToScreen(v.stage.Built.Max)) {
				t.Fatalf("at %v°, the bird is at %v", degrees, v.ToScreen(bird.Pos))
			}
			v.play(game.Input{})
		}
	}
}

func TestCameraComesBackAtOnceAfterAMiss(t *testing.T) {
	v := thrownAt(t, 45)
	home := v.ToScreen(v.stage.Rest)
	for v.game.Turn.Landed < rules.Hz/2 && v.game.Phase == rules.Flying {
		v.play(game.Input{})
	}
	if now := v.ToScreen(v.stage.Rest); now.Sub(home).Len() > 30 {
		t.Errorf("the slingshot is at %v, and was at %v", now, home)
	}
}

func TestEverySiegeIsDrawn(t *testing.T) {
	gui := newContext(t)
	files, _ := assets.Levels("sling", rules.Sieges)
	levels, err := rules.Rules.Load(rules.Sieges, files)
	if err != nil {
		t.Fatal(err)
	}
	thumbnail := NewThumbnails(gui, levels)
	for number := 1; number <= levels.Count(); number++ {
		gui.Canvas.Begin()
		New(gui, levels.Begin(game.Start{Level: number}).(*rules.Game), app.Audience{}).Draw(1)
		thumbnail(number, render.Screen)
		if err := gui.Canvas.End(); err != nil {
			t.Errorf("%s: %v", levels.Name(number), err)
		}
	}
}
