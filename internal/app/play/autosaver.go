package play

import (
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/store"
)

// saveEvery leaves a slow disk time to keep the promise that a crash costs ten seconds at most.
const saveEvery = 4 * time.Second

// tallyEvery is how often the statistics are written, which rewrites the whole of progress.json.
const tallyEvery = time.Minute

// firstSave keeps the disk out of the way of the first frames.
const firstSave = time.Second / 2

// autosaver saves one game as it is played, and counts for the statistics.
type autosaver struct {
	profile  *store.Profile
	recorder *replay.Recorder
	slot     store.Slot
	keeper   scoreKeeper
	changed  bool
	// due is the time until the next save.
	due time.Duration
	// sinceTally is the time since the statistics were handed in.
	sinceTally time.Duration
	tally      store.Tally
	best       int
	// idle is set for a game of which nothing is kept.
	won, idle bool
	// verdict says how the score has ranked.
	verdict string
}

func newAutosaver(application *app.App, setup Setup) *autosaver {
	a := &autosaver{
		profile:    application.Profile,
		keeper:     newScoreKeeper(application, setup.Recorder),
		recorder:   setup.Recorder,
		slot:       setup.Slot,
		idle:       setup.TrialKey != "",
		changed:    true,
		due:        firstSave,
		sinceTally: tallyEvery,
		tally:      store.Tally{},
	}
	if !setup.Resumed {
		a.tally[store.GamesBegun] = 1
	}
	return a
}

// observe takes in the tick that has just been played.
func (a *autosaver) observe() {
	if a.idle {
		return
	}
	a.changed = true
	a.tally[store.TicksPlayed]++
	a.best = max(a.best, a.keeper.ownScore())
	a.keeper.observe()
	for _, event := range a.recorder.Game.Events() {
		a.tally[string(event.Kind)]++
	}
	if a.recorder.Over() {
		a.finish()
	}
}

func (a *autosaver) update(elapsed time.Duration) {
	a.due -= elapsed
	a.sinceTally += elapsed
	if a.due > 0 || !a.changed || a.idle || a.profile.Saving() {
		return
	}
	a.save()
	if a.sinceTally >= tallyEvery {
		a.handInTally()
	}
}

func (a *autosaver) leave() {
	if !a.recorder.Over() && !a.idle {
		a.save()
		a.handInTally()
	}
}

func (a *autosaver) save() {
	a.profile.Save(a.slot, a.recorder)
	a.due = saveEvery
	a.changed = false
}

func (a *autosaver) handInTally() {
	a.profile.Count(a.slot.Rules.Name, a.tally, a.best)
	clear(a.tally)
	a.sinceTally = 0
}

// finish enters the scores, and only then lets go of the save.
func (a *autosaver) finish() {
	if a.recorder.Game.Status().Outcome == game.Won && !a.won {
		a.tally[store.GamesWon] = 1
		a.won = true
	}
	a.verdict = a.keeper.enterScores()
	a.profile.ClearSave(a.slot)
	a.changed = false
	a.handInTally()
}
