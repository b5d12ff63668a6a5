package play

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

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

// autosaver saves one game as it is played, counts for the statistics, and enters its score.
type autosaver struct {
	profile  *store.Profile
	recorder *replay.Recorder
	slot     store.Slot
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

func newAutosaver(profile *store.Profile, setup Setup) *autosaver {
	a := &autosaver{
		profile:    profile,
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
	a.best = max(a.best, a.recorder.Game.Status().Score)
	for _, event := range a.recorder.Game.Events() {
		a.tally[string(event.Kind)]++
		if event.Stars > 0 {
			a.earn(event)
		}
		if event.Deed != "" {
			a.noteDeed(event.Deed)
		}
	}
	if a.recorder.Over() {
		a.finish()
	}
}

// earn keeps the stars of one of our own levels.
func (a *autosaver) earn(event game.Event) {
	board, _ := boardOf(a.recorder.Playlist)
	if board.Set == "" {
		a.profile.Earn(store.StarKey(board.Game, event.Subject), event.Stars, event.LevelScore)
	}
}

// noteDeed keeps a deed that was done on our own levels.
func (a *autosaver) noteDeed(deed string) {
	board, _ := boardOf(a.recorder.Playlist)
	if board.Set == "" {
		a.profile.NoteDeed(board.Game, deed)
	}
}

// noteRun adds a finished game to the history and to the streak, as far as its mode has those.
func (a *autosaver) noteRun(board store.Board, score store.Score) {
	start := a.recorder.Start
	mode := a.recorder.Playlist.Rules.Mode(board.Mode)
	builder, builds := a.recorder.Game.(game.Builder)
	if mode.KeepsHistory && builds {
		a.profile.NoteRun(store.Run{
			Score: score, Game: board.Game, Mode: board.Mode, Kit: start.Kit, Rank: start.Rank, Build: builder.Build(),
		})
	}
	// A run that was begun before midnight still counts, but not a seed from the command line.
	day := DateOf(start.Seed)
	isRecent := day == score.Date || day == time.Now().AddDate(0, 0, -1).Format(time.DateOnly)
	if mode.Daily && board.Set == "" && isRecent {
		a.profile.NoteDay(board.Game, board.Mode, day)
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

// finish enters the score, and only then lets go of the save.
func (a *autosaver) finish() {
	result := a.recorder.Result()
	if result.Outcome == game.Won && !a.won {
		a.tally[store.GamesWon] = 1
		a.won = true
	}
	board, setName := boardOf(a.recorder.Playlist)
	if a.recorder.Start.Alone {
		board.Level = a.recorder.Playlist.Levels.Name(result.Level)
	} else if a.recorder.Playlist.Rules.Mode(board.Mode).Daily && board.Set == "" {
		board.Level = DateOf(a.recorder.Start.Seed)
	}
	score := store.Score{
		ID: store.NewID(), Points: result.Score, Level: result.Level, Outcome: result.Outcome, Seconds: result.Seconds,
		Date: time.Now().Format(time.DateOnly), Assisted: a.recorder.Assists() != 0,
	}
	if a.recorder.Assists()&game.Rewound != 0 {
		// A game can be rewound and ended any number of times. They share an id, so only the best stays.
		hash := sha256.Sum256(fmt.Append(nil, board, a.recorder.Start))
		score.ID = hex.EncodeToString(hash[:8])
	}
	rank := 0
	if score.Points > 0 {
		rank = a.profile.AddScore(board, setName, score, a.recorder.Copy())
	}
	a.noteRun(board, score)
	a.verdict = verdict(rank, score.Assisted)
	a.profile.ClearSave(a.slot)
	a.changed = false
	a.handInTally()
}

func verdict(rank int, assisted bool) string {
	text := fmt.Sprintf("Number %d in your top ten", rank)
	switch rank {
	case 0:
		return ""
	case 1:
		text = "Your best yet"
	}
	if assisted {
		text += ", with assists"
	}
	return text
}
