package view

import (
	"image"
	"io/fs"
	"slices"
	"testing"
	"time"

	"breakout/assets"
	"breakout/internal/alloctest"
	"breakout/internal/app"
	"breakout/internal/app/apptest"
	"breakout/internal/audio"
	"breakout/internal/audio/device"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/invaders/bot"
	"breakout/internal/invaders/rules"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

func newTestView(t testing.TB, speaker *audio.Speaker) *View {
	return viewOf(t, rules.OnePlayer, speaker)
}

func viewOf(t testing.TB, mode string, speaker *audio.Speaker) *View {
	canvas, err := render.NewOffscreen(image.Pt(render.Width, render.Height), assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(canvas.Close)
	waves, _ := rules.Rules.Load(mode, nil)
	start := game.Start{Level: 1, Seats: rules.Rules.Mode(mode).LeastSeats}
	return New(ui.NewContext(canvas.Canvas, speaker, &input.Controls{}),
		waves.Begin(start).(*rules.Game), app.Audience{}, new(int))
}

func draw(t testing.TB, v *View) {
	v.canvas.Begin()
	v.Draw(1)
	if err := v.canvas.End(); err != nil {
		t.Fatal(err)
	}
}

func TestEveryKindHasItsColourItsPageAndASpriteOfItsSize(t *testing.T) {
	v := newTestView(t, &audio.Speaker{})
	for _, kind := range rules.Kinds {
		const glow = 18
		want := physics.V(float64(pixel*kind.Box.Dx()+glow), float64(pixel*kind.Box.Dy()+glow))
		inGuide := slices.ContainsFunc(About.Guide, func(c app.Chapter) bool {
			return slices.ContainsFunc(c.Topics, func(topic app.Topic) bool { return topic.Sprite == kind.Name+"-1" })
		})
		poses := v.looks[kind.Name].poses
		if colors[kind] == 0 || !inGuide || poses[0].Size() != want || poses[1].Size() != want {
			t.Errorf("%s: %v; in the guide: %v; sized %v, want %v", kind.Name, colors[kind], inGuide, poses[0].Size(),
				want)
		}
	}
}

func TestEveryEventHasASound(t *testing.T) {
	mixer, out := audio.NewMixer(), make([]float32, 2*2*audio.SampleRate)
	speaker, err := device.Load(mixer, assets.Files)
	if err != nil {
		t.Fatal(err)
	}
	v := newTestView(t, speaker)
	for _, kind := range rules.EventKinds {
		v.sound(game.Event{Kind: kind, Subject: rules.Grub.Name})
		mixer.Mix(out)
		if slices.Max(out) < 0.03 {
			t.Errorf("%s peaks at %v", kind, slices.Max(out))
		}
	}
}

func TestShieldsAreDrawnAsTheyAreWorn(t *testing.T) {
	v := newTestView(t, &audio.Speaker{})
	v.game.Player().Shields[0][6] &^= 1 << 9
	draw(t, v)
	picture, _ := v.canvas.Screenshot()
	for x, want := range map[float64]bool{40.5: true, 41.5: false, 42.5: true} {
		place := toScreen(physics.V(x, 198.5))
		if lit := picture.RGBAAt(int(place.X), int(place.Y)).R > 170; lit != want {
			t.Errorf("the pixel at x %v: lit is %v", x, lit)
		}
	}
}

// botFrames returns a function that plays and draws one tick of a stretch that it has drawn before.
func botFrames(t testing.TB, mode string) func() {
	v := viewOf(t, mode, &audio.Speaker{})
	start := v.game.Twin()
	bots := game.SeatBots(v.game, v.game.Start, func(_ game.Game, seat int) game.Bot { return bot.New(v.game, seat) })
	frame := func() {
		if v.game.Tick == 500 {
			v.game.CopyFrom(start)
		}
		v.Animate(time.Second / rules.Hz)
		v.game.Step(bots.Inputs()...)
		v.Observe()
		draw(t, v)
	}
	for range 500 {
		frame()
	}
	return frame
}

func TestFramesDoNotAllocate(t *testing.T) {
	frame := botFrames(t, rules.OnePlayer)
	if allocations := alloctest.Count(func() {
		for range 240 {
			frame()
		}
	}); allocations > 0 {
		t.Errorf("%v allocations in 240 frames", allocations)
	}
}

func BenchmarkFrame(b *testing.B) {
	for _, mode := range []string{rules.OnePlayer, rules.Together} {
		b.Run(mode, func(b *testing.B) { apptest.BenchmarkFrames(b, botFrames(b, mode)) })
	}
}

func TestEverySoundExists(t *testing.T) {
	for _, name := range cues.Names() {
		_, err := fs.Stat(assets.Files, "sounds/"+name+".flac")
		if err != nil {
			t.Error(err)
		}
	}
}
