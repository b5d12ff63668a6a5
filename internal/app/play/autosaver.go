package play

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"time"

	"breakout/assets"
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

// autosaver saves one game as it is played, counts for the statistics, and enters its score.
type autosaver struct {
	app      *app.App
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

func newAutosaver(application *app.App, setup Setup) *autosaver {
	k := &autosaver{
		app:        application,
		recorder:   setup.Recorder,
		slot:       setup.Slot,
		idle:       setup.TrialKey != "",
		changed:    true,
		due:        firstSave,
		sinceTally: tallyEvery,
		tally:      store.Tally{},
	}
	if !setup.Resumed {
		k.tally[store.GamesBegun] = 1
	}
	return k
}

// observe takes in the tick that has just been played.
func (k *autosaver) observe() {
	if k.idle {
		return
	}
	k.changed = true
	k.tally[store.TicksPlayed]++
	k.best = max(k.best, k.recorder.Game.Status().Score)
	for _, event := range k.recorder.Game.Events() {
		k.tally[string(event.Kind)]++
		if event.Stars > 0 {
			k.earn(event)
		}
	}
	if k.recorder.Over() {
		k.finish()
	}
}

// earn keeps the stars of one of our own levels.
func (k *autosaver) earn(event game.Event) {
	board, _ := boardOf(k.recorder.Playlist.Header)
	if board.Set == "" {
		k.app.Profile.Earn(store.StarKey(board.Game, event.Subject), event.Stars)
	}
}

func (k *autosaver) update(elapsed time.Duration) {
	k.due -= elapsed
	k.sinceTally += elapsed
	if k.due > 0 || !k.changed || k.idle || k.app.Profile.Saving() {
		return
	}
	k.save()
	if k.sinceTally >= tallyEvery {
		k.handInTally()
	}
}

func (k *autosaver) leave() {
	if !k.recorder.Over() && !k.idle {
		k.save()
		k.handInTally()
	}
}

func (k *autosaver) save() {
	k.app.Profile.Save(k.slot, k.recorder)
	k.due = saveEvery
	k.changed = false
}

func (k *autosaver) handInTally() {
	k.app.Profile.Count(k.slot.Rules.Name, k.tally, k.best)
	clear(k.tally)
	k.sinceTally = 0
}

// finish enters the score, and only then lets go of the save.
func (k *autosaver) finish() {
	result := k.recorder.Result()
	profile := k.app.Profile
	if result.Outcome == game.Won && !k.won {
		k.tally[store.GamesWon] = 1
		k.won = true
	}
	board, setName := boardOf(k.recorder.Playlist.Header)
	if k.recorder.Start.Alone {
		board.Level = k.recorder.Playlist.Levels.Name(result.Level)
	} else if k.recorder.Playlist.Rules.Mode(board.Mode).Daily && board.Set == "" {
		board.Level = DateOf(k.recorder.Start.Seed)
	}
	score := store.Score{
		ID: store.NewID(), Points: result.Score, Level: result.Level, Outcome: result.Outcome, Seconds: result.Seconds,
		Date: time.Now().Format(time.DateOnly), Assisted: k.recorder.Assists() != 0,
	}
	if k.recorder.Assists()&game.Rewound != 0 {
		// A game can be rewound and ended any number of times. They share an id, so only the best stays.
		hash := sha256.Sum256(fmt.Append(nil, board, k.recorder.Start))
		score.ID = hex.EncodeToString(hash[:8])
	}
	rank := 0
	if score.Points > 0 {
		rank = profile.AddScore(board, setName, score, k.recorder.Copy())
	}
	k.verdict = verdict(rank, score.Assisted)
	profile.ClearSave(k.slot)
	k.changed = false
	k.handInTally()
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

// boardOf returns the table of scores for a playlist. Levels are known by their bytes, so a file
// keeps its scores when it is moved or renamed.
func boardOf(header replay.Header) (board store.Board, setName string) {
	board = store.Board{Game: header.Game, Mode: header.Mode}
	own, _ := assets.Levels(header.Game, header.Mode)
	sameBytes := func(a, b game.File) bool { return bytes.Equal(a.Data, b.Data) }
	if header.Own || slices.EqualFunc(own, header.Levels, sameBytes) {
		return board, ""
	}
	board.Set = SetID(header.Levels...)
	return board, header.Levels[0].Name
}

// SetID returns the name that scores and saves know some level files by.
func SetID(files ...game.File) string {
	hash := sha256.New()
	for _, file := range files {
		hash.Write(file.Data)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}
