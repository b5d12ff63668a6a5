package play

import (
	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/input"
	"breakout/internal/input/keymap"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/render"
	"breakout/internal/store"
)

// rewindButton is where a finger, or the pointer once the game is over, holds to rewind.
var rewindButton = physics.BoxAt(physics.V(1192, 580), physics.V(80, 80))

// rewindSpeed is how many ticks are taken back in the time of one.
const rewindSpeed = 2

// assistsIn returns the assists that are switched on in some settings.
func assistsIn(s *store.Settings) game.Assists {
	var assists game.Assists
	for _, assist := range [...]struct {
		on  bool
		bit game.Assists
	}{
		{s.EndlessLives, game.EndlessLives},
		{s.Speed < 100, game.Slowed},
		{s.AimPreview, game.AimPreview},
		{s.AutoFire, game.AutoFire},
		{s.ReducedMotion, game.ReducedMotion},
	} {
		if assist.on {
			assists |= assist.bit
		}
	}
	return assists
}

func (p *Play) updateRewind() {
	held := p.app.Controls.Held(keymap.Rewind) || p.app.Controls.Touching(rewindButton)
	if p.rewinding {
		// The tap that ends a hold must not also fire.
		p.app.Controls.DropPresses()
	}
	p.rewinding = held && p.app.Profile.Settings.Rewind && !p.pause.stopped()
}

func (p *Play) rewind() {
	for range rewindSpeed {
		p.rewound = p.Recorder.Rewind()
		if p.rewound {
			p.view.Jump()
			p.autosaver.changed = true
		}
	}
}

func (p *Play) drawRewind() {
	if !p.app.Profile.Settings.Rewind {
		return
	}
	if p.rewinding && p.rewound {
		p.app.UI.Note(lang.Text("Rewinding"), physics.V(app.Middle, p.messageY(400)), 0)
	} else if p.rewinding {
		p.app.UI.Note(lang.Text("It goes no further back"), physics.V(app.Middle, p.messageY(400)), 0)
	}
	if p.app.Controls.Device == input.Touch || p.Recorder.Over() {
		p.app.UI.Key(rewindButton.Grow(physics.V(-12, -12)), p.rewinding)
		p.app.UI.Canvas.Draw(p.app.UI.Art.Sprite("icon-rewind"), rewindButton.Center(), render.Style{})
	}
}
