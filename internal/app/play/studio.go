package play

import (
	"cmp"
	"image"
	"time"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/audio"
	"breakout/internal/clip"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/ui"
)

// studio plays a recording in silence on a canvas of its own, to take pictures of it.
type studio struct {
	*Playback
	canvas *render.Offscreen
}

// newStudio sets one up at a position in what another playback shows. The caller closes its canvas.
func newStudio(shown *Playback, size image.Point, position int) (*studio, error) {
	canvas, err := render.NewOffscreen(size, assets.Files)
	if err != nil {
		return nil, err
	}
	gui := ui.NewContext(canvas.Canvas, &audio.Speaker{}, shown.gui.Hints)
	gui.ReducedMotion = shown.gui.ReducedMotion
	s := &studio{NewPlayback(gui, shown.module, shown.playlist, shown.recording), canvas}
	// It plays the last second, so that trails and sparks are in the air.
	s.Seek(position - s.playlist.Rules.Hz)
	for s.Position() < position && s.Err == nil {
		s.pass(1)
	}
	if position == s.Length {
		s.pass(2 * s.playlist.Rules.Hz)
	}
	return s, nil
}

// pass lets some ticks go by. After the last, only the effects go on.
func (s *studio) pass(ticks int) {
	for range ticks {
		s.Step()
		s.View.Animate(time.Second / time.Duration(s.playlist.Rules.Hz))
	}
}

func (s *studio) shoot() (*image.RGBA, error) {
	picture, err := s.canvas.Shoot(func() { s.View.Draw(1) })
	return picture, cmp.Or(err, s.Err)
}

// shootWithCaption takes a picture of the game, a little smaller, over a strip with our logo and a caption.
func (s *studio) shootWithCaption(caption string) (*image.RGBA, error) {
	const stripY = 692
	picture, err := s.canvas.Shoot(func() {
		s.gui.Veil(1)
		s.canvas.Inset(physics.BoxAt(physics.V(app.Middle, 338), physics.V(1152, 648)), func() { s.View.Draw(1) })
		logo := s.canvas.Atlas("menu").Sprite("logo")
		s.canvas.Fit(logo, physics.BoxAt(physics.V(154, stripY), logo.Size().Scale(180/logo.Size().X)), render.Style{})
		s.canvas.Text(caption, physics.V(1216, stripY), render.Font{Size: 22, Color: ui.Mist, Align: render.Right})
	})
	return picture, cmp.Or(err, s.Err)
}

// A clip shows clipSeconds in all. It ends tailSeconds after its moment.
const clipSeconds, tailSeconds = 6, 1

var clipSize = image.Pt(640, 360)

// filming is a clip in the making.
type filming struct {
	*studio
	clip clip.Clip
}

func startFilming(shown *Playback, position int) (*filming, error) {
	start := max(position-(clipSeconds-tailSeconds)*shown.playlist.Rules.Hz, 0)
	opened, err := newStudio(shown, clipSize, start)
	if err != nil {
		return nil, err
	}
	return &filming{studio: opened}, nil
}

// advance adds a picture.
func (f *filming) advance() error {
	picture, err := f.shoot()
	f.clip.Add(picture)
	f.pass(f.playlist.Rules.Hz / clip.FramesASecond)
	return err
}

// share returns how much of the clip is made, from 0 to 1.
func (f *filming) share() float64 {
	return float64(f.clip.Frames()) / (clipSeconds * clip.FramesASecond)
}
