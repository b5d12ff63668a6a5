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

// Scene is the screen that plays a script.
type Scene struct {
	app.Still
	*app.House
	stage   *Stage
	skip    skipButton
	seconds float64
	// next is the first cue whose time has not come.
	next int
	// away is set while the player has left the window.
	away bool
}

// NewScene starts a scene.
func NewScene(house *app.House, script *story.Script) *Scene {
	return &Scene{House: house, stage: NewStage(house.Kit, script)}
}

// Update moves the scene on, and plays the sounds that have come due.
func (s *Scene) Update(elapsed time.Duration) {
	s.away = (s.away || s.Controls.FocusLost) && !s.Controls.FocusGained && !s.Controls.Anything
	if !s.away {
		s.seconds += min(elapsed, physics.Stall).Seconds()
	}
	script := s.stage.script
	for ; s.next < len(script.Cues) && script.Cues[s.next].At <= s.seconds; s.next++ {
		if cue := script.Cues[s.next]; cue.Verb == story.Sound {
			s.Sound(cue.Name)
		} else if cue.Verb == story.Music {
			s.Speaker.PlaySong(cue.Name)
		}
	}
	skipped := s.skip.update(s.Kit, elapsed.Seconds())
	if skipped || s.seconds >= script.Seconds {
		s.finish()
	}
}

func (s *Scene) finish() {
	s.Controls.DropPresses()
	if next, err := Load(s.stage.script.Next); err == nil {
		s.Replace(NewScene(s.House, next))
	} else {
		s.Pop()
	}
}

// Pace keeps the scene running.
func (s *Scene) Pace() app.Pace { return app.Pace{Busy: !s.away} }

// Draw draws the scene.
func (s *Scene) Draw(float64) {
	s.stage.Draw(s.seconds)
	s.skip.draw(s.Kit)
}
