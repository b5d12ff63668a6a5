package editor

import (
	"context"
	"fmt"
	"runtime/debug"

	"breakout/internal/app/play"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/game"
	"breakout/internal/ui"
)

// trial is the bot's try at a level, which runs in the background.
type trial struct {
	// version and at say what it is of. It counts for nothing once that has changed.
	version, at int
	cancel      context.CancelFunc
	pending     chan model.Report
	report      *model.Report
	// faults carries a panic to the main loop, which saves the work before it ends.
	faults chan string
}

func (t *trial) stop() {
	if t.cancel != nil {
		t.cancel()
	}
	*t = trial{}
}

func (e *Editor) startTrial() {
	e.trial.stop()
	ctx, cancel := context.WithCancel(context.Background())
	l := *e.File.Level()
	pending := make(chan model.Report, 1)
	faults := make(chan string, 1)
	e.trial = trial{version: e.File.Version(), at: e.File.At, cancel: cancel, pending: pending, faults: faults}
	go func() {
		defer func() {
			cause := recover()
			if cause != nil {
				faults <- fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			}
		}()
		report, err := model.Try(ctx, l)
		if err == nil {
			pending <- report
		}
	}()
}

func (e *Editor) collectReport() {
	if e.trial.version != e.File.Version() || e.trial.at != e.File.At {
		e.trial.stop()
	}
	select {
	case report := <-e.trial.pending:
		e.trial.report = &report
		e.app.UI.Sound("help")
	case fault := <-e.trial.faults:
		panic(fault)
	default:
	}
}

// Verdict returns what the bot has to say of the level, if it has been asked.
func (e *Editor) Verdict() string {
	r := e.trial.report
	switch {
	case e.trial.pending == nil:
		return ""
	case r == nil:
		return "The bot is playing…"
	case r.Outcome != game.Won || r.Warped:
		return fmt.Sprintf("The bot gave up after %s. It never reached the %d marked ×", ui.Minutes(r.Seconds),
			len(r.Never))
	}
	verdict := fmt.Sprintf("The bot won in %s, an average player in %s", ui.Minutes(r.Seconds),
		ui.Minutes(r.Average.MedianSeconds()))
	if r.Last != nil && e.File.Level().Boss == "" {
		verdict += ". The last five took " + ui.Minutes(r.Tail)
	}
	return verdict
}

func (e *Editor) playLevel() {
	playlist, err := model.Playlist(*e.File.Level())
	if err != nil {
		e.files.Message = err.Error()
		return
	}
	e.files.KeepDraft()
	e.app.Screens.Push(play.Trial(e.app, e.module, playlist, "F5"))
}
