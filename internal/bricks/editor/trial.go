package editor

import (
	"context"

	"breakout/internal/app/play"
	"breakout/internal/bricks/editor/model"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/ui"
)

func (e *Editor) startTrial() {
	l := *e.File.Level()
	try := func(ctx context.Context) (model.Report, error) { return model.Try(ctx, l) }
	e.trial.Start(e.File.Version(), e.File.At, try)
}

// Verdict returns what the bot has to say of the level, if it has been asked.
func (e *Editor) Verdict() string {
	r := e.trial.Report
	switch {
	case !e.trial.Asked():
		return ""
	case r == nil:
		return lang.Text("The bot is playing…")
	case r.Duels != nil:
		return lang.Text("Between average players, a round takes %s", ui.Minutes(r.Duels.RoundSeconds(0.5)))
	case r.Outcome != game.Won || r.Warped:
		return lang.Text("The bot gave up after %s. Bricks that it never reached, marked ×: %d", ui.Minutes(r.Seconds),
			len(r.Never))
	}
	verdict := lang.Message("The bot won in %s, an average player in %s")
	if r.Last != nil && e.File.Level().Boss == "" {
		verdict = "The bot won in %s, an average player in %s. The last five took %s"
	}
	return lang.Text(verdict, ui.Minutes(r.Seconds), ui.Minutes(r.Average.MedianSeconds()), ui.Minutes(r.Tail))
}

func (e *Editor) playLevel() {
	playlist, err := model.Playlist(*e.File.Level())
	if err != nil {
		e.files.Tell(err)
		return
	}
	e.files.KeepDraft()
	e.app.Screens.Push(play.Trial(e.app, e.module, playlist, "F5"))
}
