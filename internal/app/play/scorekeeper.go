package play

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"time"

	"breakout/internal/app"
	"breakout/internal/game"
	"breakout/internal/lang"
	"breakout/internal/replay"
	"breakout/internal/store"
	"breakout/internal/ui"
)

// scoreKeeper gives each player of a game the stars, the deeds and the score that they have earned.
type scoreKeeper struct {
	recorder *replay.Recorder
	mode     game.Mode
	board    store.Board
	setName  string
	// owner is the profile that the game was started from. It keeps the scores of friends who have none.
	owner *store.Profile
	// profiles has each player's profile, or nil for a friend or a bot.
	profiles []*store.Profile
	// turn is who had the first seat when the last tick began.
	turn int
}

func newScoreKeeper(application *app.App, recorder *replay.Recorder) scoreKeeper {
	k := scoreKeeper{recorder: recorder, owner: application.Profile, turn: playerAt(recorder.Game, 0)}
	k.mode = recorder.Playlist.Rules.Mode(recorder.Playlist.Header.Mode)
	k.board, k.setName = boardOf(recorder.Playlist)
	k.board.Together = recorder.Start.SeatCount() > max(k.mode.LeastSeats, 1)
	k.profiles = make([]*store.Profile, k.mode.Headcount(recorder.Start))
	for i, player := range recorder.Start.Party[:len(k.profiles)] {
		account, found := application.Home.AccountOf(player.Profile)
		if found {
			k.profiles[i] = application.Home.Profile(account)
		}
	}
	if recorder.Start.Party == (game.Party{}) {
		k.profiles[0] = k.owner
	}
	return k
}

// ownScore returns the owner's own score so far.
func (k *scoreKeeper) ownScore() int {
	for player, profile := range k.profiles {
		if profile == k.owner && !k.mode.IsMatch {
			return k.standing(player).Score
		}
	}
	return 0
}

// standing returns how one player's own game stands.
func (k *scoreKeeper) standing(player int) game.Standing {
	g := k.recorder.Game
	status := g.Status()
	standing := game.Standing{Score: status.Score, Level: status.Level, Outcome: status.Outcome}
	switch {
	case k.recorder.Start.SeatCount() > 1:
		standing.Score = game.SeatScores(g).Of[player]
	case len(k.profiles) > 1:
		standing = g.(game.TurnTaker).Standing(player + 1)
	}
	return standing
}

// reachedBy returns the level that a player has come to. One past the last means that all are won.
func reachedBy(standing game.Standing) int {
	if standing.Outcome == game.Won {
		return standing.Level + 1
	}
	return standing.Level
}

// observe keeps the stars and the deeds of the last tick on our own levels, and how far a player is in any others.
func (k *scoreKeeper) observe() {
	for player, profile := range k.profiles {
		played := player == k.turn || k.recorder.Start.SeatCount() > 1
		switch {
		case profile == nil || !played:
		case k.board.Set == "":
			k.reward(profile)
		case !k.mode.IsMatch && k.board.Set != ShuffleSet:
			profile.Reach(k.board.Set, reachedBy(k.standing(player)))
		}
	}
	k.turn = playerAt(k.recorder.Game, 0)
}

func (k *scoreKeeper) reward(profile *store.Profile) {
	for _, event := range k.recorder.Game.Events() {
		if event.Stars > 0 {
			profile.Earn(store.StarKey(k.board.Game, event.Subject), event.Stars, event.LevelScore)
		}
		if event.Deed != "" {
			profile.NoteDeed(k.board.Game, event.Deed)
		}
	}
}

// enterScores enters each person's score, and says how it has ranked for one who played alone.
func (k *scoreKeeper) enterScores() (verdict string) {
	for player := range k.profiles {
		if k.recorder.Start.Party[player].Bot == "" && !k.mode.IsMatch {
			verdict = k.enterScore(player)
		}
	}
	if len(k.profiles) > 1 {
		return ""
	}
	return verdict
}

func (k *scoreKeeper) enterScore(player int) (verdict string) {
	start := k.recorder.Start
	standing := k.standing(player)
	board := k.board
	if start.Alone {
		board.Level = k.recorder.Playlist.Levels.Name(standing.Level)
	} else if k.mode.Daily && board.Set == "" {
		board.Level = DateOf(start.Seed)
	}
	score := store.Score{
		ID: store.NewID(), Points: standing.Score, Level: standing.Level, Outcome: standing.Outcome,
		Seconds: k.recorder.Result().Seconds, Date: time.Now().Format(time.DateOnly),
		Assisted: k.recorder.Assists() != 0, Terms: store.TermsOf(k.mode, start),
	}
	if k.recorder.Assists()&game.Rewound != 0 {
		// A game can be rewound and ended any number of times. They share an id, so only the best stays.
		hash := sha256.Sum256(fmt.Append(nil, board, start, player))
		score.ID = hex.EncodeToString(hash[:8])
	}
	profile := k.profiles[player]
	if profile == nil {
		profile = k.owner
		board.Friends = true
		score.Name = ui.NamesOf(start.Party)[player]
	} else {
		k.noteRun(profile, score)
	}
	if score.Points == 0 {
		return ""
	}
	return describeRank(profile.AddScore(board, k.setName, score, k.recorder.Copy()), score.Assisted)
}

// noteRun adds a finished game to the history and to the streak, as far as its mode has those.
func (k *scoreKeeper) noteRun(profile *store.Profile, score store.Score) {
	start := k.recorder.Start
	board := k.board
	builder, builds := k.recorder.Game.(game.Builder)
	if k.mode.KeepsHistory && builds {
		profile.NoteRun(store.Run{
			Score: score, Game: board.Game, Mode: board.Mode, Kit: start.Kit, Rank: start.Rank, Build: builder.Build(),
		})
	}
	// A run that was begun before midnight still counts, but not a seed from the command line.
	day := DateOf(start.Seed)
	isRecent := day == score.Date || day == time.Now().AddDate(0, 0, -1).Format(time.DateOnly)
	if k.mode.Daily && board.Set == "" && isRecent {
		profile.NoteDay(board.Game, board.Mode, day)
	}
}

func describeRank(rank int, assisted bool) string {
	switch {
	case rank == 0:
		return ""
	case rank == 1 && assisted:
		return lang.Text("Your best yet, with assists")
	case rank == 1:
		return lang.Text("Your best yet")
	case assisted:
		return lang.Text("Number %d in your top ten, with assists", rank)
	}
	return lang.Text("Number %d in your top ten", rank)
}
