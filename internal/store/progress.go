package store

import (
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"slices"
	"sync"

	"breakout/internal/game"
	"breakout/internal/replay"
	"breakout/internal/textfile"
)

// TopScores is the length of a table of scores.
const TopScores = 10

// Progress is what a player has done.
type Progress struct {
	// LastGame is the game that was played last, and Modes has the last mode of each game.
	LastGame string            `json:"last_game,omitempty"`
	Modes    map[string]string `json:"modes,omitempty"`
	Tables   []Table           `json:"tables,omitempty"`
	// Best has the highest score of each game, also of a game that was not finished.
	Best map[string]int `json:"best,omitempty"`
	// Tallies has the statistics of each game.
	Tallies map[string]Tally `json:"tallies,omitempty"`
	// Choices has what the player last chose for a new game, and Files the level files that they
	// have opened, the latest first.
	Choices map[string]int `json:"choices,omitempty"`
	Files   []string       `json:"files,omitempty"`
	// Stars has the best grade of each of our own levels that has been won, by StarKey.
	Stars map[string]int `json:"stars,omitempty"`
	// LevelBest has the most points that each of those levels has earned, by the same keys.
	LevelBest map[string]int `json:"level_best,omitempty"`
	// Deeds has the deeds that are done in each game, and History the latest runs, the newest first.
	Deeds   map[string][]string `json:"deeds,omitempty"`
	History []Run               `json:"history,omitempty"`
	// Streaks has an entry for each daily mode, by "game/mode".
	Streaks map[string]Streak `json:"streaks,omitempty"`
	// Party is who played the last game for several.
	Party game.Party `json:"party,omitzero"`
	// Favourites has the paths of the level sets that the player likes best.
	Favourites []string `json:"favourites,omitempty"`
	// Reached has the furthest level that they have come to in each set, by a Board's Set.
	Reached map[string]int `json:"reached,omitempty"`
}

// Tally counts things by name: a game's events, and the three below.
type Tally map[string]int

// What a tally counts beside events.
const (
	GamesBegun  = "games-begun"
	GamesWon    = "games-won"
	TicksPlayed = "ticks-played"
)

// Board says which scores compete with each other.
type Board struct {
	Game string `json:"game"`
	Mode string `json:"mode"`
	// Set is a hash of the level files, or "" for the levels that come with the mode.
	Set string `json:"set,omitempty"`
	// Level is the name of the level, where one is played alone.
	Level string `json:"stage,omitempty"`
	// Rules is the version of the rules that last changed the mode before these games, or 0 if none had.
	Rules int `json:"rules,omitempty"`
	// Together is set for games that two have played at once.
	Together bool `json:"together,omitempty"`
	// Friends is set for the scores of players who have no profile.
	Friends bool `json:"friends,omitempty"`
}

// Table is the top ten of a board, best first.
type Table struct {
	Board
	// SetName is the name of the level file, if there is one.
	SetName string  `json:"set_name,omitempty"`
	Scores  []Score `json:"scores"`
}

// Score is a finished game.
type Score struct {
	// ID names its replay.
	ID      string       `json:"id"`
	Points  int          `json:"points"`
	Level   int          `json:"level"`
	Outcome game.Outcome `json:"outcome"`
	Seconds float64      `json:"seconds"`
	// Date is written 2006-01-02.
	Date     string `json:"date"`
	Assisted bool   `json:"assisted,omitempty"`
	// Name is the name of a player who has no profile.
	Name string `json:"name,omitempty"`
	// Terms is missing from a score of version 0.1, whose replay has them.
	Terms Terms `json:"terms,omitzero"`
}

// Terms are what a game was begun with.
type Terms struct {
	Difficulty string `json:"difficulty,omitempty"`
	FirstLevel int    `json:"first_level"`
	Players    int    `json:"players"`
	Rank       int    `json:"rank,omitempty"`
}

// TermsOf returns the terms of a game of some mode.
func TermsOf(mode game.Mode, start game.Start) Terms {
	terms := Terms{FirstLevel: start.Level, Players: mode.Headcount(start)}
	terms.Difficulty = cmp.Or(start.Difficulty, mode.UsualDifficulty)
	if mode.Ranks != nil {
		terms.Rank = max(start.Rank, 1)
	}
	return terms
}

func (p Progress) check() error {
	for _, table := range p.Tables {
		if len(table.Scores) > TopScores ||
			slices.ContainsFunc(table.Scores, func(s Score) bool { return !isID(s.ID) }) {
			return errors.New("it holds an impossible score")
		}
	}
	return nil
}

// HiScore returns the highest score of a game, by the player or a friend of theirs.
func (p *Progress) HiScore(gameName string) int {
	best := p.Best[gameName]
	for _, table := range p.Tables {
		if table.Game == gameName && table.Friends && len(table.Scores) > 0 {
			best = max(best, table.Scores[0].Points)
		}
	}
	return best
}

// Scores returns a board's top ten.
func (p *Progress) Scores(board Board) []Score {
	at := p.tableOf(board)
	if at >= 0 {
		return p.Tables[at].Scores
	}
	return nil
}

func (p *Progress) tableOf(board Board) int {
	return slices.IndexFunc(p.Tables, func(t Table) bool { return t.Board == board })
}

// enter puts a score in its table, in place of a worse one with its id. It returns the score's rank from
// 1, or 0 if it is not among the best, and those that have dropped out.
func (p *Progress) enter(board Board, setName string, score Score) (rank int, dropped []Score) {
	if p.tableOf(board) < 0 {
		p.Tables = append(p.Tables, Table{Board: board, SetName: setName})
	}
	table := &p.Tables[p.tableOf(board)]
	same := func(s Score) bool { return s.ID == score.ID }
	at := slices.IndexFunc(table.Scores, same)
	if at >= 0 && table.Scores[at].Points >= score.Points {
		return 0, nil
	}
	scores := append(slices.DeleteFunc(table.Scores, same), score)
	// Of equal scores, the one without assists is better, and then the quicker one.
	slices.SortStableFunc(scores, func(a, b Score) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), cmp.Compare(a.handicap(), b.handicap()),
			cmp.Compare(a.Seconds, b.Seconds))
	})
	kept := min(len(scores), TopScores)
	table.Scores = scores[:kept]
	return slices.IndexFunc(table.Scores, same) + 1, scores[kept:]
}

func (s Score) handicap() int {
	if s.Assisted {
		return 1
	}
	return 0
}

func (p *Profile) progressFile() file[Progress] {
	return jsonFile[Progress](p.home, p.fileName("progress.json"), "Your scores and stars")
}

// editProgress makes a change twice: now in memory, and later to the file as it is by then.
func (p *Profile) editProgress(change func(*Progress)) {
	change(&p.Progress)
	p.home.later(job{file: p.progressFile().name, run: func() error { return p.writeProgress(change) }})
}

// Choose remembers the game and the mode that the player has picked.
func (p *Profile) Choose(gameName, mode string) {
	p.editProgress(func(progress *Progress) {
		if progress.Modes == nil {
			progress.Modes = map[string]string{}
		}
		progress.LastGame = gameName
		progress.Modes[gameName] = mode
	})
}

// Prefer remembers one of the choices for a new game.
func (p *Profile) Prefer(choice string, value int) {
	p.editProgress(func(progress *Progress) {
		if progress.Choices == nil {
			progress.Choices = map[string]int{}
		}
		progress.Choices[choice] = value
	})
}

// NoteParty remembers who plays a game for several.
func (p *Profile) NoteParty(party game.Party) {
	p.editProgress(func(progress *Progress) { progress.Party = party })
}

// NoteFile remembers a level file that the player has opened.
func (p *Profile) NoteFile(path string) {
	const mostFiles = 100
	path, err := filepath.Abs(path)
	if err != nil {
		return
	}
	p.editProgress(func(progress *Progress) {
		files := slices.Insert(slices.DeleteFunc(progress.Files, func(other string) bool { return other == path }), 0,
			path)
		progress.Files = files[:min(len(files), mostFiles)]
	})
}

// Count adds to a game's statistics, and keeps the score if it is the highest so far.
func (p *Profile) Count(gameName string, more Tally, score int) {
	more = maps.Clone(more)
	p.editProgress(func(progress *Progress) {
		keepMost(&progress.Best, gameName, score)
		if progress.Tallies == nil {
			progress.Tallies = map[string]Tally{}
		}
		if progress.Tallies[gameName] == nil {
			progress.Tallies[gameName] = Tally{}
		}
		for name, count := range more {
			progress.Tallies[gameName][name] += count
		}
	})
}

// StarKey returns the key that a level's stars are kept by.
func StarKey(gameName, levelID string) string { return gameName + "/" + levelID }

// Earn keeps the stars and the points of a level, each if they are the most so far.
func (p *Profile) Earn(key string, stars, points int) {
	p.editProgress(func(progress *Progress) {
		keepMost(&progress.Stars, key, stars)
		if points > 0 {
			keepMost(&progress.LevelBest, key, points)
		}
	})
}

func keepMost(most *map[string]int, key string, value int) {
	if *most == nil {
		*most = map[string]int{}
	}
	(*most)[key] = max((*most)[key], value)
}

func (p *Profile) replayName(score Score) string {
	return p.fileName("replays/" + score.ID + ".replay")
}

// AddScore enters a finished game with its replay, and returns its rank from 1, or 0 if it is not
// in the top ten. Nothing else may touch twin, a copy of that game.
func (p *Profile) AddScore(board Board, setName string, score Score, twin *replay.Recorder) int {
	rank, _ := p.Progress.enter(board, setName, score)
	if rank == 0 {
		return 0
	}
	// The replay goes first, so that no score is without one. But the score does not wait for it, as
	// a score is worth keeping even if there is no room for its replay.
	p.keepReplay(score, twin)
	p.home.later(job{file: p.progressFile().name, score: true, run: func() error {
		var dropped []Score
		err := p.writeProgress(func(progress *Progress) { _, dropped = progress.enter(board, setName, score) })
		if err == nil {
			p.dropReplays(dropped)
		}
		return err
	}})
	return rank
}

func (p *Profile) keepReplay(score Score, twin *replay.Recorder) {
	name := p.replayName(score)
	encode := sync.OnceValues(twin.Encode)
	p.home.later(job{file: name, whole: true, run: func() error {
		data, err := encode()
		if err != nil {
			return hopeless{err}
		}
		return p.home.write(name, data)
	}})
}

func (p *Profile) dropReplays(scores []Score) {
	for _, score := range scores {
		name := p.replayName(score)
		p.home.later(job{file: name, run: func() error { return p.home.remove(name) }})
	}
}

// Replay reads the recording of a score.
func (p *Profile) Replay(score Score) (*replay.Recording, error) {
	p.home.Flush()
	data, err := textfile.Read(p.home.path(p.replayName(score)), replay.MaxSize)
	if err != nil {
		return nil, err
	}
	return replay.Decode(data)
}
