package editor

import (
	"context"
	"math"
	"time"

	"breakout/internal/app/play"
	"breakout/internal/lang"
	"breakout/internal/physics"
	"breakout/internal/sling/balance"
	"breakout/internal/sling/editor/model"
	"breakout/internal/sling/level"
	"breakout/internal/sling/rules"
)

// This file has the three ways to try a level: to let it settle, to play it, and to ask the bot.

// settling is the level left untouched, before the player's eyes. Its zero value is none.
type settling struct {
	*balance.Settling
	// version is the version of the level that it is of.
	version int
	clock   physics.Clock
}

// toggleSettling begins to let the level settle, or goes back to it as it was.
func (e *Editor) toggleSettling() {
	if e.settling.Settling != nil {
		e.settling = settling{}
		return
	}
	playlist, err := model.Playlist(e.File.Level())
	e.files.Tell(err)
	if err == nil {
		e.settling = settling{Settling: balance.BeginSettling(playlist.Levels, 1), version: e.File.Version()}
	}
}

func (e *Editor) settle(elapsed time.Duration) {
	// Ten seconds are a long wait, so they pass this many times as fast.
	const haste = 2
	s := &e.settling
	if s.version != e.File.Version() {
		*s = settling{}
	}
	if s.Settling == nil {
		return
	}
	for range s.clock.Advance(elapsed, haste*rules.Hz) {
		if !s.Done() {
			s.Step()
		}
	}
}

func (e *Editor) keepSettled() {
	for !e.settling.Done() {
		e.settling.Step()
	}
	e.files.Tell(e.File.KeepSettled(e.settling.Settling))
	e.settling = settling{}
}

func (s settling) verdict() string {
	moved := 0
	for _, movement := range s.Movements {
		if movement.TooFar() {
			moved++
		}
	}
	switch {
	case moved > 0:
		return lang.Text("Moved: %d, under arrows. Enter keeps all where it lands, and Esc goes back", moved)
	case s.Done():
		return lang.Text("It stands: nothing has moved in ten seconds. Esc goes back")
	}
	return lang.Text("Settling…")
}

func (e *Editor) playLevel() {
	playlist, err := model.Playlist(e.File.Level())
	e.files.Tell(err)
	if err == nil {
		e.files.KeepDraft()
		e.app.Screens.Push(play.Trial(e.app, e.module, playlist, "F5"))
	}
}

func (e *Editor) startTrial() {
	l := *e.File.Level()
	e.settling = settling{}
	e.trial.Start(e.File.Version(), 0, func(ctx context.Context) (model.Report, error) { return model.Try(ctx, &l) })
}

// Verdict returns what settling or the bot has to say of the level, if either has been asked.
func (e *Editor) Verdict() string {
	r := e.trial.Report
	switch {
	case e.settling.Settling != nil:
		return e.settling.verdict()
	case !e.trial.Asked():
		return ""
	case r == nil:
		return lang.Text("The bot is playing…")
	case !r.Won:
		return lang.Text("The bot found no way to win. Are there pigs, and enough birds?")
	}
	return lang.Text("The bot won. Birds used: %d of %d. An average player wins %d%%. Suggested par: %d (B takes it)",
		r.Birds, len(e.File.Level().Birds), int(math.Round(100*r.AverageWins)), r.Par)
}

func (e *Editor) takeSuggestedPar() error {
	r := e.trial.Report
	if r == nil || r.Par == 0 {
		return lang.Error("have the bot win this level first")
	}
	return e.File.Edit(func(l *level.Level) { l.Par = r.Par })
}
