package app

import (
	"time"

	"breakout/internal/lang"
	"breakout/internal/ui"
)

// Finished reports whether the player has left, and the program may end. If a score could not be
// written, the player is asked first, once.
func (a *App) Finished() bool {
	if !a.Screens.Empty() && !a.Controls.Quit {
		return false
	}
	a.Screens.Quit()
	a.Home.Flush()
	scoreUnsaved := a.Home.ScoreUnsaved()
	if !scoreUnsaved || a.askedToStay {
		return true
	}
	a.askedToStay = true
	a.Screens.Push(unsavedScorePage(a))
	return false
}

// unsavedScorePage stays until the score is written or given up.
func unsavedScorePage(application *App) Screen {
	const text lang.Message = "The game cannot write to its folder, and keeps trying. Make room on the disk, " +
		"and it will save your score and close by itself."
	return NewPage(application, "Your score is not saved", func(p *Page) {
		p.NoBack = true
		p.Paint = func() { p.DrawWarning(lang.Text(text)) }
		p.Watch = func(time.Duration) bool {
			scoreUnsaved := application.Home.ScoreUnsaved()
			if !scoreUnsaved {
				application.Screens.Quit()
			}
			return !scoreUnsaved
		}
		p.Menu.Row(WarningRow, ui.ButtonSize,
			ui.Item{Label: "Try now", Choose: application.Home.Flush},
			ui.Item{Label: "Quit anyway", Choose: application.Screens.Quit})
	})
}

// Close leaves every screen, which saves any game, and waits for the disk.
func (a *App) Close() {
	a.Screens.Quit()
	a.Home.Flush()
	a.collectNotices()
	scoreUnsaved := a.Home.ScoreUnsaved()
	if scoreUnsaved {
		a.Tell("The latest score could not be saved. The saved game that led to it is kept.")
	}
}
