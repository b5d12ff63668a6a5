package cutscene

import (
	"time"

	"breakout/assets"
	"breakout/internal/app"
	"breakout/internal/physics"
	"breakout/internal/sling/cutscene/story"
)

// Load reads one of the scenes that come with the game.
func Load(name string) (*story.Script, error) {
	file := "stories/" + name + ".story"
	data, err := assets.Files.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return story.Parse(file, data)
}

// Screen is the screen that plays a script.
type Screen struct {
	app.Still
	app     *app.App
	painter *Painter
	skip    skipButton
	seconds float64
	// next is the first cue whose time has not come.
	next int
	// away is set while the player has left the window.
	away bool
}

// New starts a scene.
func New(application *app.App, script *story.Script) *Screen {
	return &Screen{app: application, painter: NewPainter(application.UI, script)}
}

// Update moves the scene on, and plays the sounds that have come due.
func (s *Screen) Update(elapsed time.Duration) {
	s.away = (s.away || s.app.Controls.FocusLost) && !s.app.Controls.FocusGained && !s.app.Controls.Anything
	if !s.away {
		s.seconds += min(elapsed, physics.Stall).Seconds()
	}
	script := s.painter.script
	for ; s.next < len(script.Cues) && script.Cues[s.next].At <= s.seconds; s.next++ {
		if cue := script.Cues[s.next]; cue.Verb == story.Sound {
			s.app.UI.Sound(cue.Name)
		} else if cue.Verb == story.Music {
			s.app.UI.Speaker.PlaySong(cue.Name)
		}
	}
	skipped := s.skip.update(s.app.Controls, elapsed.Seconds())
	if skipped || s.seconds >= script.Seconds {
		s.finish()
	}
}

func (s *Screen) finish() {
	s.app.Controls.DropPresses()
	next, err := Load(s.painter.script.Next)
	if err == nil {
		s.app.Screens.Replace(New(s.app, next))
	} else {
		s.app.Screens.Pop()
	}
}

// Needs keeps the scene running.
func (s *Screen) Needs() app.FrameNeeds { return app.FrameNeeds{Busy: !s.away} }

// Draw draws the scene.
func (s *Screen) Draw(float64) {
	s.painter.Draw(s.seconds)
	s.skip.draw(s.app.UI)
}
