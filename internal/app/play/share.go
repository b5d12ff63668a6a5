package play

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"path/filepath"
	"time"

	"breakout/internal/app"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
	"breakout/internal/textfile"
	"breakout/internal/ui"
)

// sharePage saves a replay, or a picture or a clip of one of its moments.
type sharePage struct {
	*app.Page
	playback *Playback
	position int
	// filming is set while a clip is being made, and path is the last file that was written.
	filming *filming
	path    string
}

func newSharePage(application *app.App, playback *Playback, position int) app.Screen {
	s := &sharePage{playback: playback, position: position}
	s.Page = app.NewPage(application, "Share", s.build)
	s.Paint = s.paint
	s.Watch = s.film
	return s
}

func (s *sharePage) build(p *app.Page) {
	p.Menu.Column(physics.V(app.Middle, 190), physics.V(520, 56),
		ui.Item{
			Label: "Save the replay", Icon: p.Icon("save"), Choose: s.saveReplay,
			Hint: "Anybody who has the game can drop it on the window",
		},
		ui.Item{Label: "Save a picture", Icon: p.Icon("picture"), Choose: s.savePicture},
		ui.Item{
			Label: "Export a clip", Icon: p.Icon("film"), Choose: s.startFilming,
			Hint: "The seconds that lead up to this moment, as an animated GIF",
		})
}

// name returns a name such as bricks-campaign-12340-points-2026-12-29.
func (s *sharePage) name() string {
	rules := s.playback.module.Rules
	runs := s.playback.recording.Runs
	mode := rules.Mode(s.playback.playlist.Header.Mode)
	score := fmt.Sprint(runs[len(runs)-1].Result.Score, "-points")
	if mode.IsMatch {
		score = "match"
	}
	played := mode.Name
	if s.setName() != "" {
		// The set's own name is the player's text, and must not become a path.
		played = "set"
	}
	return fmt.Sprintf("%s-%s-%s-%s", rules.Name, played, score, time.Now().Format(time.DateOnly))
}

// caption says which game a picture is of, as in "Bricks · Campaign · 2026-12-29".
func (s *sharePage) caption() string {
	about := s.playback.module.About
	mode := about.Modes[s.playback.playlist.Header.Mode]
	played := cmp.Or(s.setName(), lang.Text(mode.Name))
	return lang.Text(about.Title) + "  ·  " + played + "  ·  " + time.Now().Format(time.DateOnly)
}

// setName returns the name of the first level file, or "" if the levels came with the game.
func (s *sharePage) setName() string {
	header := s.playback.playlist.Header
	if header.Own || len(header.Levels) == 0 {
		return ""
	}
	return textfile.Printable(fmt.Sprintf("%.40s", filepath.Base(header.Levels[0].Name)))
}

// save writes a file, unless making it has failed.
func (s *sharePage) save(ending string, data []byte, err error) {
	if err == nil {
		s.path, err = s.App.Home.Export(s.name(), ending, data)
	}
	if err != nil {
		s.path = ""
		s.App.Report(store.Notice{Text: lang.Say("That file cannot be written."), Detail: err.Error()})
	}
}

func (s *sharePage) saveReplay() {
	data, err := s.playback.recording.Encode()
	s.save(".replay", data, err)
}

func (s *sharePage) savePicture() {
	data, err := s.takePicture()
	s.save(".png", data, err)
}

func (s *sharePage) takePicture() ([]byte, error) {
	still, err := newStudio(s.playback, image.Pt(render.Width, render.Height), s.position)
	if err != nil {
		return nil, err
	}
	defer still.canvas.Close()
	picture, err := still.shootWithCaption(s.caption())
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}

func (s *sharePage) startFilming() {
	var err error
	s.filming, err = startFilming(s.playback, s.position)
	if err != nil {
		s.save("", nil, err)
	}
}

// film makes one picture of a clip in each frame, so that the window stays alive.
func (s *sharePage) film(time.Duration) bool {
	if s.filming == nil {
		return false
	}
	if s.Controls.Pressed(keymap.Back) || s.Controls.Clicked {
		s.UI.Sound("ui-back")
		s.Leave()
		return true
	}
	err := s.filming.advance()
	if err != nil || s.filming.share() == 1 {
		data, encodingErr := s.filming.clip.Encode()
		s.save(".gif", data, cmp.Or(err, encodingErr))
		s.Leave()
	}
	return true
}

// Leave gives up a clip that is not finished.
func (s *sharePage) Leave() {
	if s.filming != nil {
		s.filming.canvas.Close()
		s.filming = nil
	}
}

// Needs keeps a clip going while the window is out of focus.
func (s *sharePage) Needs() app.FrameNeeds {
	return app.FrameNeeds{Busy: s.filming != nil, Hushed: true}
}

func (s *sharePage) paint() {
	const width = 1000
	s.UI.Panel(physics.BoxAt(physics.V(app.Middle, 256), physics.V(584, 244)), 0)
	panel := physics.BoxAt(physics.V(app.Middle, 500), physics.V(width+48, 200))
	at := func(y float64) physics.Vec { return physics.V(app.Middle, panel.Min.Y+y) }
	switch {
	case s.filming != nil:
		s.UI.Panel(panel, 0)
		s.UI.Canvas.Message("Making the clip…", at(70), ui.Heading)
		s.UI.Bar(physics.BoxAt(at(124), physics.V(520, 16)), s.filming.share(), ui.Gold)
	case s.path != "":
		s.UI.Panel(panel, 0)
		name := render.Font{Size: 26, Bold: true, Color: ui.Gold}
		s.UI.Canvas.Text(filepath.Base(s.path), at(42), name)
		s.UI.Canvas.Message("It is saved in this folder:", at(88), render.Font{Size: 22, Color: ui.Mist})
		s.UI.Paragraph(textfile.Printable(filepath.Dir(s.path)), at(126), width, 2, render.Font{Size: 22})
	}
}
